"""Compiled twins of `primitives.chain` and `primitives.unpack`."""

from typing import Any

from numba.core import cgutils, types
from numba.core.imputils import RefType, iternext_impl
from numba.extending import lower_builtin, register_model, type_callable

from plotroom.kernel import primitives
from plotroom.kernel.native import layout
from plotroom.kernel.native.lowering import WORD, Access, CursorModel, ListType, numba_type
from plotroom.kernel.records import NOBODY, fields, is_mutable_record


class ChainType(types.SimpleIteratorType):
    def __init__(self, over: ListType) -> None:
        self.over = over
        super().__init__(f"chain({over})", numba_type(over.item))


def _type_chain(context: Any) -> Any:
    def result(items: Any, first: Any) -> Any:
        is_records = isinstance(items, ListType) and is_mutable_record(items.item)
        return ChainType(items) if is_records and "next" in fields(items.item) else None

    return result


def _chain(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    cursor = context.make_helper(builder, sig.return_type)
    cursor.over = args[0]
    first = context.cast(builder, args[1], sig.args[1], types.int64)
    cursor.next = cgutils.alloca_once_value(builder, first)
    return cursor._getvalue()


@iternext_impl(RefType.UNTRACKED)
def _next(context: Any, builder: Any, sig: Any, args: Any, result: Any) -> None:
    access, of = Access(context, builder), sig.args[0].over
    cursor = context.make_helper(builder, sig.args[0], value=args[0])
    number = builder.load(cursor.next)
    goes_on = builder.icmp_signed("!=", number, WORD(NOBODY))
    result.set_valid(goes_on)
    with builder.if_then(goes_on):
        item = access.read(of.item, *access.item(of, cursor.over, number))
        result.yield_(item)
        link = access.at(item, layout.offsets(of.item)["next"])
        builder.store(access.load(link, f"{numba_type(of.item).name}.next"), cursor.next)


def _type_unpack(context: Any) -> Any:
    def result(kind: Any, words: Any, start: Any) -> Any:
        entry = kind.instance_class
        return types.NamedUniTuple(types.int64, len(entry._fields), entry)

    return result


def _unpack(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    access, (_, words, start) = Access(context, builder), args
    places = (builder.add(start, WORD(place)) for place in range(len(sig.return_type)))
    values = [access.read(int, *access.item(sig.args[1], words, place)) for place in places]
    return context.make_tuple(builder, sig.return_type, values)


def register() -> None:
    register_model(ChainType)(CursorModel)
    type_callable(primitives.chain)(_type_chain)
    lower_builtin(primitives.chain, ListType, types.Integer)(_chain)
    lower_builtin("iternext", ChainType)(_next)
    type_callable(primitives.unpack)(_type_unpack)
    lower_builtin(primitives.unpack, types.NamedTupleClass, ListType, types.Integer)(_unpack)
