"""Numba's passes, less those for what rules cannot use and those that LLVM does better."""

from types import CodeType
from typing import Any

from numba.core import typed_passes, untyped_passes
from numba.core.compiler import CompilerBase, DefaultPassBuilder

from plotroom.kernel.native.arithmetic import GuardedLowering
from plotroom.kernel.native.unbound import GuardUnbound

_NEEDLESS = {
    untyped_passes.InlineInlinables,
    untyped_passes.FindLiterallyCalls,
    untyped_passes.LiteralUnroll,
    untyped_passes.LiteralPropagationSubPipelinePass,
    typed_passes.NopythonRewrites,
    typed_passes.DumpParforDiagnostics,
}
_FOR_INNER_FUNCTIONS = {untyped_passes.InlineClosureLikes, untyped_passes.MakeFunctionToJitFunction}


class Pipeline(CompilerBase):
    is_guarded = False  # whether to add the tests of `Checks.PYTHON`

    def define_pipelines(self) -> list[Any]:
        constants = self.state.func_id.code.co_consts
        has_inner_function = any(isinstance(each, CodeType) for each in constants)
        skipped = _NEEDLESS if has_inner_function else _NEEDLESS | _FOR_INNER_FUNCTIONS
        manager = DefaultPassBuilder.define_nopython_pipeline(self.state)
        manager.passes = [each for each in manager.passes if each[0] not in skipped]
        if self.is_guarded:
            guarded = {typed_passes.NativeLowering: GuardedLowering}
            manager.passes = [(guarded.get(step, step), title) for step, title in manager.passes]
            manager.add_pass_after(GuardUnbound, untyped_passes.IRProcessing)
        manager.finalize()
        return [manager]
