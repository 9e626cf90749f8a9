"""Compiled twins of `kernel.primitives`, casts that Numba lacks, and what resizes a roster."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, lower_builtin, overload, overload_method, type_callable

from plotroom.kernel import primitives
from plotroom.kernel.native import layout
from plotroom.kernel.native.lowering import WORD, Access, ListType, RosterType
from plotroom.kernel.native.program import Checks


@type_callable(primitives.wrapping_add)
def _type_wrapping_add(context: Any) -> Any:
    return lambda first, second: types.int64


@lower_builtin(primitives.wrapping_add, types.Integer, types.Integer)
def _wrapping_add(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    return builder.add(*args)


@type_callable(primitives.wide_multiply)
def _type_wide_multiply(context: Any) -> Any:
    return lambda first, second: types.UniTuple(types.int64, 2)


@lower_builtin(primitives.wide_multiply, types.Integer, types.Integer)
def _wide_multiply(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    wide = ir.IntType(128)
    product = builder.mul(*(builder.zext(word, wide) for word in args))
    halves = (builder.lshr(product, wide(64)), product)
    return context.make_tuple(builder, sig.return_type, [builder.trunc(h, WORD) for h in halves])


@type_callable(primitives.same_kind)
def _type_same_kind(context: Any) -> Any:
    return lambda model, number: types.unliteral(model)


@lower_builtin(primitives.same_kind, types.Any, types.Integer)
def _same_kind(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    is_bool = isinstance(sig.return_type, types.Boolean)
    return builder.icmp_unsigned("!=", args[1], WORD(0)) if is_bool else args[1]


@type_callable(primitives.kind_of)
def _type_kind_of(context: Any) -> Any:
    return lambda subject: types.int64


@lower_builtin(primitives.kind_of, types.BaseTuple)
def _kind_of(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    return WORD(primitives.kind_code(getattr(sig.args[0], "instance_class", tuple)))


@type_callable(primitives.field_of)
def _type_field_of(context: Any) -> Any:
    return lambda subject, place: types.float64


@lower_builtin(primitives.field_of, types.BaseTuple, types.Integer)
def _field_of(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    chosen = ir.DoubleType()(0)
    for place, kind in enumerate(sig.args[0]):
        field = _as_float(context, builder, builder.extract_value(args[0], place), kind)
        chosen = builder.select(builder.icmp_signed("==", args[1], WORD(place)), field, chosen)
    return chosen


@type_callable(primitives.reset)
def _type_reset(context: Any) -> Any:
    return lambda record, start: types.none if record == start else None


@type_callable(primitives.overwrite)
def _type_overwrite(context: Any) -> Any:
    return lambda address, source: types.none


@lower_builtin(primitives.reset, types.Any, types.Any)
def _reset(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    access, (record, start) = Access(context, builder), args
    words = access.load(access.at(start, layout.RESET_SIZE), None)
    cgutils.raw_memcpy(builder, record, start, words, layout.WORD, align=layout.WORD)
    return context.get_dummy_value()


@lower_builtin(primitives.overwrite, types.Integer, types.Integer)
def _overwrite(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    return _reset(context, builder, sig, [builder.inttoptr(a, WORD.as_pointer()) for a in args])


@type_callable(primitives.is_raised)
def _type_is_raised(context: Any) -> Any:
    return lambda flag: types.boolean


@lower_builtin(primitives.is_raised, types.Integer)
def _is_raised(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    word = builder.load_atomic(builder.inttoptr(args[0], WORD.as_pointer()), "monotonic", 8)
    return builder.icmp_unsigned("!=", word, WORD(0))


@type_callable(int)
def _type_int(context: Any) -> Any:
    return lambda choice: types.int64 if isinstance(choice, types.IntEnumMember) else None


@lower_builtin(int, types.IntEnumMember)
def _int(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    return context.cast(builder, args[0], sig.args[0].dtype, types.int64)


@type_callable(float)
def _type_float(context: Any) -> Any:
    lacking = types.Boolean | types.IntEnumMember
    return lambda number: types.float64 if isinstance(number, lacking) else None


@lower_builtin(float, types.Boolean)
@lower_builtin(float, types.IntEnumMember)
def _float(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    return _as_float(context, builder, args[0], sig.args[0])


def _as_float(context: Any, builder: Any, number: Any, kind: Any) -> Any:
    return context.cast(builder, number, getattr(kind, "dtype", kind), types.float64)


@intrinsic
def _resize(typing: Any, roster: Any, length: Any) -> Any:
    def emit(context: Any, builder: Any, sig: Any, args: Any) -> Any:
        access, (pointer, length) = Access(context, builder), args
        access.require("<=", length, access.load(access.at(pointer, layout.CAPACITY), None))
        access.store(length, access.at(pointer, layout.LENGTH), "length")
        return context.get_dummy_value()

    return types.none(roster, types.int64), emit


def _append(roster: Any, number: Any) -> None:
    length = len(roster)
    _resize(roster, length + 1)
    roster[length] = number


def _pop(roster: Any) -> Any:
    last = roster[len(roster) - 1]
    _resize(roster, len(roster) - 1)
    return last


def _clear(roster: Any) -> None:
    _resize(roster, 0)


def _truncate(roster: Any, length: Any) -> None:
    _resize(roster, min(length, len(roster)))


def _truncate_from_either_end(roster: Any, length: Any) -> None:
    _resize(roster, max(len(roster) + length, 0) if length < 0 else min(length, len(roster)))


def _has_items(items: Any) -> bool:
    return len(items) > 0


def register(options: dict[str, Any]) -> None:
    settings = {"jit_options": options, "strict": False}
    truncate = _truncate_from_either_end if Access.checks is Checks.PYTHON else _truncate
    overload_method(RosterType, "append", **settings)(lambda roster, number: _append)
    overload_method(RosterType, "pop", **settings)(lambda roster: _pop)
    overload_method(RosterType, "clear", **settings)(lambda roster: _clear)
    overload_method(RosterType, "truncate", **settings)(lambda roster, length: truncate)
    overload(bool, **settings)(lambda items: _has_items if isinstance(items, ListType) else None)
