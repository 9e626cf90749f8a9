"""Stand-ins for an image and a compiled program, for code that is to run on either engine."""

from collections.abc import Callable
from typing import Any

from plotroom.kernel.native.image import Image
from plotroom.kernel.native.program import Program
from plotroom.kernel.primitives import ADDRESSED, Record, clone


class PlainImage(Image[Record]):
    """It holds a copy of the record itself."""

    def __init__(self, record: Record) -> None:
        self.record: Record = clone(record)
        ADDRESSED[self.address] = self

    @staticmethod
    def of(record: Any) -> "PlainImage[Any]":
        return PlainImage(record)

    def copy(self) -> "PlainImage[Record]":
        return PlainImage(self.record)

    @property
    def address(self) -> int:
        return id(self)

    @property
    def extent(self) -> tuple[int, int]:
        return Image.of(self.record).extent

    def digest(self) -> str:
        return Image.of(self.record).digest()

    def read(self) -> Record:
        record: Record = clone(self.record)
        return record


def plain_function(program: Program) -> Callable[..., None]:
    """To be called as a `NativeFunction` is, but on `PlainImage`s."""
    entry = program.make_entry()
    return lambda *given: entry(*(each if isinstance(each, int) else each.record for each in given))
