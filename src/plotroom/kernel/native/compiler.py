"""The compiler's process: a pickled `Program` on standard input, object code on standard output."""

import contextlib
import dataclasses
import gc
import linecache
import re
import sys
from pathlib import Path
from types import FunctionType
from typing import Any, NoReturn

import numba
from numba.core import event
from numba.core.cpu import CPUContext
from numba.core.errors import TypingError
from numba.extending import register_jitable

from plotroom.kernel import editions
from plotroom.kernel.errors import CompileError
from plotroom.kernel.native import cursors, intrinsics, linker, lowering
from plotroom.kernel.native.build import PLUGIN_AT_FAULT
from plotroom.kernel.native.machine import ENTRY, llvm, target_machine
from plotroom.kernel.native.pipeline import Pipeline
from plotroom.kernel.native.program import Checks, Program, Reach

# Without Numba's runtime there is no reference counting, and a rule that allocates is refused.
OPTIONS = {
    "_nrt": False,
    "error_model": "python",
    "no_cfunc_wrapper": True,
    "pipeline_class": Pipeline,
}
LLVM_OPTIONS = (
    "-inline-threshold=1000",
    "-cold-callsite-rel-freq=0",  # or a call behind several `if`s is taken to be rare
    "-gvn-max-num-deps=10",  # looking further for a known value takes seconds, and finds little
    "-memdep-block-number-limit=30",
)
WHAT_COMPILES = (
    "Rules may use numbers, tuples, records, range, min, max, abs and math. They may not make "
    "lists, dicts or strings, import, or use `:=`."
)
_NUMBA_HELPERS = ("numba_", "NRT_", "Py", "_Py")


def compile_program(program: Program) -> bytes:
    entry = program.make_entry()
    reach = Reach(entry, program.arguments)
    options = OPTIONS | {"boundscheck": program.checks is not Checks.NONE}
    lowering.Access.checks = program.checks
    Pipeline.is_guarded = program.checks is Checks.PYTHON
    CPUContext.add_dynamic_addr = _refuse_address
    linker.collect_parts()
    intrinsics.register(options)
    cursors.register()
    for function in reach.functions:
        register_jitable(**options)(function)
    for (owner, name), member in reach.members.items():
        lowering.register_member(owner, name, member, options)

    signature = tuple(lowering.numba_type(kind) for kind in program.arguments)
    dispatcher = numba.njit(signature, no_cpython_wrapper=True, **options)(entry)
    compiled = dispatcher.overloads[signature]
    module = linker.link(compiled.library)
    module.get_function(compiled.fndesc.mangled_name).name = ENTRY
    machine = target_machine()
    _optimise(module, machine)
    for function in module.functions:
        if function.is_declaration and function.name.startswith(_NUMBA_HELPERS):
            raise CompileError(f"they need {function.name}, which is part of Numba's runtime.")
    return bytes(machine.emit_object(module))


def _refuse_address(*_: Any, **__: Any) -> NoReturn:
    """Numba would point into this process for what it does not copy into the code."""
    raise TypingError("It uses a C function, or an array that is over 1 MB or not contiguous")


def _optimise(module: Any, machine: Any) -> None:
    for symbol in [*module.functions, *module.global_variables]:
        if not symbol.is_declaration and symbol.name != ENTRY:
            symbol.linkage = "internal"
    for option in LLVM_OPTIONS:
        llvm().set_option("", option)
    tuning = llvm().create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.loop_interleaving = False  # rules' loops are short
    builder = llvm().create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)


class Culprit(event.Listener):
    """Notes the innermost rule that fails. Numba wraps its complaint once for each caller."""

    def __init__(self) -> None:
        self.rule: FunctionType | None = None
        self._error: Any = None

    def on_start(self, compilation: Any) -> None:
        pass

    def on_end(self, compilation: Any) -> None:
        function = compilation.data["dispatcher"].py_func
        failure = compilation._exc_details  # the public `is_failed` gives the opposite answer
        if not failure:
            if function is self.rule:  # Numba tried it again with other types
                self.rule = None
        elif self.rule is None and not function.__module__.startswith("numba."):
            self.rule, self._error = function, failure[1]

    def explain(self, rule: FunctionType) -> str:
        file, line = rule.__code__.co_filename, rule.__code__.co_firstlineno
        text = str(self._error)
        if place := re.search(rf'{re.escape(Path(file).name)}(?:", line | \()(\d+)', text):
            line = int(place[1])
        complaint = re.sub(r"^Failed in .*\n", "", text.strip()).strip().partition("\n")[0]
        if call := re.search(r">>> (.*)", text) if "No implementation" in complaint else None:
            complaint = f"There is no compiled form of {call[1]}"
        complaint = complaint.replace("NRT required but not enabled", "It allocates memory (NRT)")
        complaint = re.sub(rf"{editions.STANDARD}\w*(\.\w+)*\.", "", complaint)
        return (
            f"{file}, line {line}: {rule.__name__} cannot be compiled. {complaint.rstrip('.')}.\n"
            f"    {linecache.getline(file, line).strip()}\n{WHAT_COMPILES}"
        )


def main() -> None:
    gc.disable()  # nearly all that Numba makes, it keeps
    output, culprit = sys.stdout.buffer, Culprit()
    with contextlib.redirect_stdout(sys.stderr), event.install_listener("numba:compile", culprit):
        program = editions.loads(sys.stdin.buffer.read())
        if dataclasses.replace(program).fingerprint != program.fingerprint:
            sys.exit("The rules on disk differ from those in memory. Start the program again.")
        try:
            output.write(compile_program(program))
        except Exception as error:  # not all that Numba raises is a NumbaError
            if not (rule := culprit.rule):
                sys.exit(f"The rules cannot be compiled: {error}")
            print(culprit.explain(rule))
            sys.exit(PLUGIN_AT_FAULT if editions.edition_of(rule.__module__) else 1)


if __name__ == "__main__":
    main()
