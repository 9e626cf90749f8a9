"""The compiler's process: a pickled `Program` on standard input, object code on standard output."""

import contextlib
import dataclasses
import pickle
import sys
from typing import Any

import numba
from numba.core.errors import NumbaError
from numba.extending import register_jitable

from plotroom.kernel.errors import CompileError
from plotroom.kernel.native import intrinsics, lowering
from plotroom.kernel.native.machine import ENTRY, llvm, target_machine
from plotroom.kernel.native.program import Program, Reach

# Without Numba's runtime there is no reference counting, and a rule that allocates is refused.
OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
INLINING_THRESHOLD = 1000
_NUMBA_HELPERS = ("numba_", "NRT_", "Py", "_Py")


def compile_program(program: Program) -> bytes:
    entry = program.make_entry()
    reach = Reach(entry, program.arguments)
    lowering.Access.checked = program.checked
    intrinsics.register(OPTIONS)
    for function in reach.functions:
        register_jitable(**OPTIONS)(function)
    for (owner, name), member in reach.members.items():
        lowering.register_member(owner, name, member, OPTIONS | {"forceinline": True})

    signature = tuple(lowering.numba_type(kind) for kind in program.arguments)
    dispatcher = numba.njit(signature, no_cpython_wrapper=True, **OPTIONS)(entry)
    module = llvm().parse_assembly(dispatcher.inspect_llvm(signature))
    module.get_function(dispatcher.overloads[signature].fndesc.mangled_name).name = ENTRY
    machine = target_machine()
    _optimise(module, machine)
    for function in module.functions:
        if function.is_declaration and function.name.startswith(_NUMBA_HELPERS):
            raise CompileError(f"they need {function.name}, which is part of Numba's runtime.")
    return bytes(machine.emit_object(module))


def _optimise(module: Any, machine: Any) -> None:
    for symbol in [*module.functions, *module.global_variables]:
        if not symbol.is_declaration and symbol.name != ENTRY:
            symbol.linkage = "internal"
    tuning = llvm().create_pipeline_tuning_options(speed_level=3)
    tuning.inlining_threshold = INLINING_THRESHOLD
    tuning.loop_vectorization = tuning.loop_interleaving = False  # rules' loops are short
    builder = llvm().create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)


def main() -> None:
    output = sys.stdout.buffer
    with contextlib.redirect_stdout(sys.stderr):
        program = pickle.load(sys.stdin.buffer)
        if dataclasses.replace(program).fingerprint != program.fingerprint:
            sys.exit("The rules on disk differ from those in memory. Start the program again.")
        try:
            output.write(compile_program(program))
        except (NumbaError, CompileError) as error:
            sys.exit(f"The rules cannot be compiled: {error}")


if __name__ == "__main__":
    main()
