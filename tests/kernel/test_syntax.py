import gc
import time
from concurrent.futures import ThreadPoolExecutor

from plotroom.kernel.syntax import parse_expression, parse_module


def test_threads_that_take_turns_in_the_middle_of_a_parse_all_finish():
    source = f"max({'a + 1, ' * 1000})"

    def parse_at(depth):
        if depth:
            return parse_at(depth - 1)
        return len(parse_expression(source).args), len(parse_module(source).body)

    def give_way(*_):
        time.sleep(0.001)

    gc.callbacks.append(give_way)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert set(pool.map(parse_at, range(8))) == {(1000, 1)}
    finally:
        gc.callbacks.remove(give_way)
