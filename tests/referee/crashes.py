"""Play a saved game in child processes, and kill each at a random moment: `crashes.py SAVE N`."""

import os
import random
import signal
import sys
import time

import plotroom

SCENARIO = plotroom.load("squadrons/even", set={"rounds": 10_000, "repair_needs": 1})


def play_until_killed(path, acknowledgements):
    with plotroom.resume(path, referee=True) as session:
        os.write(acknowledgements, b"!")
        while True:
            if session.show().outcome:
                session.rule("cancel")
            else:
                session.answer("doctrine phase")
            os.write(acknowledgements, b".")


def main(path, kills):
    plotroom.start(SCENARIO, path).close()
    rng, inputs, interrupted_writes = random.Random(1), 0, 0
    for _ in range(kills):
        listen, speak = os.pipe()
        if not (child := os.fork()):
            try:
                play_until_killed(path, speak)
            finally:
                os._exit(1)
        os.close(speak)
        with os.fdopen(listen, "rb", buffering=0) as pipe:
            assert pipe.read(1) == b"!"
            time.sleep(rng.uniform(0, 0.03))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            acknowledged = inputs + len(pipe.read())
        interrupted_writes += os.path.exists(f"{path}-journal")  # noqa: PTH110
        inputs = plotroom.show(path, referee=True).inputs
        assert inputs in (acknowledged, acknowledged + 1)
    print(inputs, interrupted_writes)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
