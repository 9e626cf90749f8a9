"""The benchmark: `python -m benchmarks [TOPIC ...]`. It prints Markdown."""

import argparse
import importlib
import pkgutil
import platform

import benchmarks
from plotroom.kernel.cores import usable_cores


def main() -> None:
    names = (module.name for module in pkgutil.iter_modules(benchmarks.__path__))
    modules = {n: importlib.import_module(f"benchmarks.{n}") for n in names if n != "__main__"}
    topics = {name: module for name, module in modules.items() if hasattr(module, "rows")}
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("topic", nargs="*", help=f"any of {', '.join(topics)}; all by default")
    chosen = parser.parse_args().topic or list(topics)
    if unknown := set(chosen) - set(topics):
        parser.error(f"no such topic: {', '.join(unknown)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {usable_cores()} cores\n")
    print("| Topic | Case | Measured | Ratio |\n|---|---|---|---|")
    for name in chosen:
        for row in topics[name].rows():
            print(f"| {name} | {row.case} | {row.measured} | {row.ratio} |", flush=True)


main()
