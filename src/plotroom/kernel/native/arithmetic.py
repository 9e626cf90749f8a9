"""Guards for the arithmetic in which the machine would quietly differ from Python."""

import math
import operator
from typing import Any

from llvmlite import ir
from numba.core import typed_passes, types
from numba.core.compiler_machinery import register_pass
from numba.core.lowering import Lower

from plotroom.kernel.native.lowering import WORD, Access

_FLOAT = ir.DoubleType()
_OVERFLOWING = {operator.add: "sadd", operator.sub: "ssub", operator.mul: "smul"}
_ROUNDING = (int, round, math.floor, math.ceil, math.trunc)
_TOP_BIT = WORD(63)


class GuardedLower(Lower):
    """Raises where Python would, and where Python's answer does not fit the compiled type."""

    def lower_binop(self, resty: Any, expr: Any, op: Any) -> Any:
        result = super().lower_binop(resty, expr, op)
        if resty == types.float64 and op is operator.pow:
            self._require_finite(result, [expr.lhs, expr.rhs])
        if resty != types.int64:
            return result
        builder = self.builder
        left, right = (self._value(each, types.int64) for each in (expr.lhs, expr.rhs))
        if op in _OVERFLOWING:
            outcome = getattr(builder, f"{_OVERFLOWING[op]}_with_overflow")(left, right)
            self._refuse(builder.extract_value(outcome, 1))
        if op in (operator.pow, operator.lshift, operator.rshift):
            self._refuse(builder.icmp_signed("<", right, WORD(0)))
        if op is operator.pow:
            power = builder.module.declare_intrinsic("llvm.pow", [_FLOAT])
            roughly = builder.call(power, [builder.sitofp(n, _FLOAT) for n in (left, right)])
            self._refuse(self._reaches(roughly, 2.0**63))
        if op in (operator.lshift, operator.rshift):
            count = builder.select(builder.icmp_signed("<", right, _TOP_BIT), right, _TOP_BIT)
            if op is operator.rshift:
                return builder.ashr(left, count)
            result = builder.shl(left, count)
            self._refuse(builder.icmp_signed("!=", builder.ashr(result, count), left))
        return result

    def lower_call(self, resty: Any, expr: Any) -> Any:
        function = getattr(self.typeof(expr.func.name), "typing_key", None)
        kinds = [self.typeof(each.name) for each in expr.args]
        if function in _ROUNDING and kinds == [types.float64]:
            self._refuse(self._reaches(self._value(expr.args[0], types.float64), 2.0**63))
        result = super().lower_call(resty, expr)
        is_math = function is pow or getattr(function, "__module__", None) == "math"
        if is_math and resty == types.float64:
            self._require_finite(result, expr.args)
        return result

    def _value(self, variable: Any, kind: Any) -> Any:
        given = self.typeof(variable.name)
        return self.context.cast(self.builder, self.loadvar(variable.name), given, kind)

    def _reaches(self, number: Any, size: float) -> Any:
        """Whether a float is that far from zero, or is not a number."""
        above = self.builder.fcmp_unordered(">=", number, _FLOAT(size))
        return self.builder.or_(above, self.builder.fcmp_unordered("<=", number, _FLOAT(-size)))

    def _require_finite(self, result: Any, arguments: list[Any]) -> None:
        """As in Python, only what is not finite may give what is not."""
        fails = self._reaches(result, math.inf)
        for each in arguments:
            if self.typeof(each.name) == types.float64:
                is_infinite = self._reaches(self._value(each, types.float64), math.inf)
                fails = self.builder.and_(fails, self.builder.not_(is_infinite))
        self._refuse(fails)

    def _refuse(self, condition: Any) -> None:
        Access(self.context, self.builder).raise_if(condition, ArithmeticError)


@register_pass(mutates_CFG=True, analysis_only=False)
class GuardedLowering(typed_passes.BaseNativeLowering):
    _name = "guarded_lowering"
    lowering_class = GuardedLower
