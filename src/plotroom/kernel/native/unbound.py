"""Fail, as Python does, on reading a variable that has no value yet. Numba would read zero."""

from typing import Any

from numba.core import analysis, ir
from numba.core.compiler_machinery import FunctionPass, register_pass
from numba.core.ir_utils import build_definitions
from numba.extending import register_jitable


@register_jitable(_nrt=False, no_cfunc_wrapper=True)
def _require_bound(is_bound: bool) -> None:
    if not is_bound:
        raise UnboundLocalError


@register_pass(mutates_CFG=False, analysis_only=False)
class GuardUnbound(FunctionPass):
    """Gives a flag to each variable that some path reads before it is assigned."""

    _name = "guard_unbound"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        blocks = state.func_ir.blocks
        first = blocks[min(blocks)]
        scope, place = first.scope, first.loc
        flags = {name: scope.make_temp(place) for name in sorted(_live_at_entry(blocks))}
        if not flags:
            return False
        guard = scope.make_temp(place)

        def mark(name: str, is_bound: bool) -> Any:
            return ir.Assign(ir.Const(is_bound, place), flags[name], place)

        for block in blocks.values():
            body = []
            for statement in block.body:
                is_assignment = isinstance(statement, ir.Assign)
                target = statement.target if is_assignment else None
                for each in statement.list_vars():
                    if each.name in flags and (each is not target or _reads_target(statement)):
                        call = ir.Expr.call(guard, [flags[each.name]], (), statement.loc)
                        body.append(ir.Assign(call, scope.make_temp(place), statement.loc))
                body.append(statement)
                if target and target.name in flags:
                    body.append(mark(target.name, True))
            block.body = body
        load_guard = ir.Assign(ir.Global("_require_bound", _require_bound, place), guard, place)
        first.body[:0] = [load_guard, *(mark(name, False) for name in flags)]
        state.func_ir._definitions = build_definitions(blocks)
        return True


def _live_at_entry(blocks: dict[int, Any]) -> set[str]:
    """Numba's own `compute_live_map` leaves out just these."""
    uses = analysis.compute_use_defs(blocks)
    graph = analysis.compute_cfg_from_blocks(blocks)
    live = {label: set(uses.usemap[label]) for label in blocks}
    changed = True
    while changed:
        changed = False
        for label in reversed(blocks):
            later = set().union(*(live[after] for after, _ in graph.successors(label)))
            if new := later - uses.defmap[label] - live[label]:
                live[label] |= new
                changed = True
    return live[min(blocks)]


def _reads_target(assignment: Any) -> bool:
    value = assignment.value
    return isinstance(value, ir.Inst) and assignment.target in value.list_vars()
