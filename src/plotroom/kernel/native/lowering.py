"""Teach Numba about records and their lists. Each is one pointer into an `Image`."""

import functools
import inspect
import operator
from collections.abc import Callable
from enum import IntEnum
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.errors import TypingError
from numba.core.imputils import RefType, iternext_impl
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_global, signature
from numba.extending import (
    infer_getattr,
    lower_builtin,
    lower_getattr,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    overload_attribute,
    overload_method,
    register_model,
)

from plotroom.kernel.native import layout
from plotroom.kernel.native.program import Checks
from plotroom.kernel.records import Roster, fields, is_fixed, is_record, item_kind

WORD = ir.IntType(64)


class RecordType(types.Type):
    """Points at a record's first field. Each record has a subclass, to carry its methods."""

    def __init__(self, kind: type) -> None:
        self.kind = kind
        super().__init__(f"{kind.__module__}.{kind.__qualname__}")


class ListType(types.IterableType):
    """Points at the link of a list, tuple or roster."""

    def __init__(self, kind: Any) -> None:
        self.kind = kind
        self.item = item_kind(kind)
        super().__init__(str(kind))

    @property
    def iterator_type(self) -> Any:
        return CursorType(self)


class RosterType(ListType):
    pass


class CursorType(types.SimpleIteratorType):
    def __init__(self, over: ListType) -> None:
        self.over = over
        super().__init__(f"iter({over})", numba_type(over.item))


@register_model(ListType)
@register_model(RosterType)
class PointerModel(models.PrimitiveModel):
    def __init__(self, manager: Any, fe_type: Any) -> None:
        super().__init__(manager, fe_type, WORD.as_pointer())


@register_model(CursorType)
class CursorModel(models.StructModel):
    def __init__(self, manager: Any, fe_type: Any) -> None:
        members = [("over", fe_type.over), ("next", types.EphemeralPointer(types.int64))]
        super().__init__(manager, fe_type, members)


@functools.cache
def numba_type(kind: Any) -> Any:
    if item_kind(kind):
        return RosterType(kind) if kind is Roster else ListType(kind)
    if is_record(kind):
        subclass = type(kind.__name__, (RecordType,), {})
        register_model(subclass)(PointerModel)
        return subclass(kind)
    if issubclass(kind, IntEnum):
        return types.IntEnumMember(kind, types.int64)
    return {int: types.int64, bool: types.boolean, float: types.float64}[kind]


class Access:
    """Emits loads and stores. Each names its slot, so that LLVM knows which cannot overlap."""

    checks = Checks.NONE

    def __init__(self, context: Any, builder: Any) -> None:
        self.context = context
        self.builder = builder

    def at(self, pointer: Any, words: Any) -> Any:
        return self.builder.gep(pointer, [WORD(words) if type(words) is int else words], True)

    def load(self, pointer: Any, slot: str | None) -> Any:
        """Load a word. A `slot` of None is one that never changes."""
        return self._tag(self.builder.load(pointer), slot)

    def store(self, word: Any, pointer: Any, slot: str) -> None:
        self._tag(self.builder.store(word, pointer), slot)

    def _tag(self, instruction: Any, slot: str | None) -> Any:
        node = self.builder.module.add_metadata
        if slot is None:
            instruction.set_metadata("invariant.load", node([]))
        else:
            scalar = node([slot, node(["plotroom"]), WORD(0)])
            instruction.set_metadata("tbaa", node([scalar, scalar, WORD(0)]))
        return instruction

    def read(self, kind: Any, pointer: Any, slot: str | None) -> Any:
        if not layout.is_scalar(kind):
            return self.follow(pointer) if is_record(kind) and is_fixed(kind) else pointer
        word = self.load(pointer, slot)
        if kind is bool:
            return self.builder.icmp_unsigned("!=", word, WORD(0))
        return self.builder.bitcast(word, ir.DoubleType()) if kind is float else word

    def write(self, kind: Any, value: Any, given: Any, pointer: Any, slot: str | None) -> None:
        if slot is None or not layout.is_scalar(kind):
            raise TypingError("Rules may assign only numbers, bools and choices that are not fixed")
        # Plain Python would keep what it was given, so a narrowing cast would make them differ.
        if kind is not float and isinstance(given, types.Float):
            raise TypingError(f"Cannot keep a float in {slot}")
        if kind is bool and not isinstance(given, types.Boolean):
            raise TypingError(f"Cannot keep a number in {slot}")
        value = self.context.cast(self.builder, value, given, numba_type(kind))
        convert = self.builder.zext if kind is bool else self.builder.bitcast
        self.store(convert(value, WORD), pointer, slot)

    def follow(self, link: Any) -> Any:
        return self.at(link, self.load(link, None))

    def length(self, of: ListType, pointer: Any) -> Any:
        slot = "length" if of.kind is Roster else None
        return self.load(self.at(pointer, layout.LENGTH), slot)

    def item(self, of: ListType, pointer: Any, index: Any) -> tuple[Any, str | None]:
        """An item's address and slot."""
        if self.checks is Checks.PYTHON:
            from_end = self.builder.add(index, self.length(of, pointer))
            is_negative = self.builder.icmp_signed("<", index, WORD(0))
            index = self.builder.select(is_negative, from_end, index)
        self.require("<", index, self.length(of, pointer))
        words = self.builder.mul(index, WORD(layout.width(of.item)), flags=["nsw"])
        return self.at(self.follow(pointer), words), None if is_fixed(of.kind) else of.name

    def require(self, comparison: str, number: Any, limit: Any) -> None:
        if self.checks is not Checks.NONE:
            holds = self.builder.icmp_unsigned(comparison, number, limit)
            self.raise_if(self.builder.not_(holds), IndexError)

    def raise_if(self, condition: Any, error: type[Exception]) -> None:
        with self.builder.if_then(condition, likely=False):
            self.context.call_conv.return_user_exc(self.builder, error)


def _field(access: Access, of: RecordType, record: Any, name: str) -> tuple[Any, str | None]:
    slot = None if is_fixed(of.kind) else f"{of.name}.{name}"
    return access.at(record, layout.offsets(of.kind)[name]), slot


@infer_getattr
class FieldTyping(AttributeTemplate):
    key = RecordType

    def generic_resolve(self, record: RecordType, name: str) -> Any:
        return numba_type(fields(record.kind)[name]) if name in fields(record.kind) else None


def _type_assignment(record: Any, name: str, value: Any) -> Any:
    """Numba would cast the value to the field's type before `Access.write` could object."""
    is_field = isinstance(record, RecordType) and name in fields(record.kind)
    return signature(types.none, record, value) if is_field else None


cpu_target.typing_context.resolve_setattr = _type_assignment


@lower_getattr_generic(RecordType)
def _get_field(context: Any, builder: Any, of: RecordType, record: Any, name: str) -> Any:
    access = Access(context, builder)
    return access.read(fields(of.kind)[name], *_field(access, of, record, name))


@lower_setattr_generic(RecordType)
def _set_field(context: Any, builder: Any, sig: Any, args: Any, name: str) -> None:
    access, (of, given), (record, value) = Access(context, builder), sig.args, args
    access.write(fields(of.kind)[name], value, given, *_field(access, of, record, name))


def _is_index(of: Any) -> bool:
    return isinstance(of, types.Integer | types.IntEnumMember | types.Boolean)


@infer_global(len)
class LengthTyping(AbstractTemplate):
    def generic(self, args: Any, keywords: Any) -> Any:
        return signature(types.int64, *args) if isinstance(args[0], ListType) else None


@infer_global(operator.getitem)
class GetItemTyping(AbstractTemplate):
    def generic(self, args: Any, keywords: Any) -> Any:
        if isinstance(args[0], ListType) and _is_index(args[1]):
            return signature(numba_type(args[0].item), args[0], types.int64)
        return None


@infer_global(operator.setitem)
class SetItemTyping(AbstractTemplate):
    def generic(self, args: Any, keywords: Any) -> Any:
        if isinstance(args[0], ListType) and _is_index(args[1]):
            return signature(types.none, args[0], types.int64, args[2])
        return None


@lower_builtin(len, ListType)
def _length(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    return Access(context, builder).length(sig.args[0], args[0])


@lower_builtin(operator.getitem, ListType, types.int64)
def _get_item(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    access, of = Access(context, builder), sig.args[0]
    return access.read(of.item, *access.item(of, *args))


@lower_builtin(operator.setitem, ListType, types.int64, types.Any)
def _set_item(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    access, (of, _, given), (pointer, index, value) = Access(context, builder), sig.args, args
    access.write(of.item, value, given, *access.item(of, pointer, index))
    return context.get_dummy_value()


@lower_builtin("getiter", ListType)
def _iterate(context: Any, builder: Any, sig: Any, args: Any) -> Any:
    cursor = context.make_helper(builder, sig.return_type)
    cursor.over = args[0]
    cursor.next = cgutils.alloca_once_value(builder, WORD(0))
    return cursor._getvalue()


@lower_builtin("iternext", CursorType)
@iternext_impl(RefType.UNTRACKED)
def _next(context: Any, builder: Any, sig: Any, args: Any, result: Any) -> None:
    access, of = Access(context, builder), sig.args[0].over
    cursor = context.make_helper(builder, sig.args[0], value=args[0])
    index = builder.load(cursor.next)
    is_within = builder.icmp_signed("<", index, access.length(of, cursor.over))
    result.set_valid(is_within)
    with builder.if_then(is_within):
        result.yield_(access.read(of.item, *access.item(of, cursor.over, index)))
        builder.store(builder.add(index, WORD(1), flags=["nsw"]), cursor.next)


# All named tuples are one class of type to Numba, which would use the first member of a name for
# them all. So each is registered under a name of its own, kept here by its owner and true name.
_ALIASES: dict[tuple[type, str], str] = {}


@infer_getattr
class MemberTyping(AttributeTemplate):
    key = types.BaseNamedTuple

    def generic_resolve(self, of: Any, name: str) -> Any:
        alias = _ALIASES.get((of.instance_class, name))
        return self.context.resolve_getattr(of, alias) if alias else None


def _get_property(name: str, context: Any, builder: Any, of: Any, value: Any) -> Any:
    """In another named tuple, the same name may be a field's."""
    if alias := _ALIASES.get((of.instance_class, name)):
        return context.get_getattr(of, alias)(context, builder, of, value, alias)
    return builder.extract_value(value, of.fields.index(name))


def register_member(owner: type, name: str, member: Any, options: dict[str, Any]) -> None:
    """Compile a method or property of a record or a named tuple."""
    is_property = isinstance(member, property)
    body: Callable[..., Any] = member.fget if is_property else member

    def select(*args: Any, **keywords: Any) -> Any:
        return body

    select.__signature__ = inspect.signature(body)  # type: ignore[attr-defined]
    if is_record(owner):
        of, alias = type(numba_type(owner)), name
    else:
        of, alias = types.BaseNamedTuple, f"{name}#{len(_ALIASES)}"
        _ALIASES[owner, name] = alias
        if is_property:
            lower_getattr(of, name)(lambda *arguments: _get_property(name, *arguments))
    overload = overload_attribute if is_property else overload_method
    overload(of, alias, jit_options=options, strict=False)(select)
