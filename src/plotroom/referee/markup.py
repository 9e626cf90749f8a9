"""A report as Markdown, BBCode or HTML. Whatever its text holds stays text."""

import html
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from plotroom.kernel.errors import InputError, unknown
from plotroom.kernel.prose import aligned
from plotroom.kernel.schema import fold

_STYLE = """
:root { color-scheme: light dark; font: 16px/1.45 system-ui, sans-serif }
body { max-width: 50rem; margin: 2rem auto; padding: 0 1rem }
h2 { font-size: 1.1rem; margin: 1.5rem 0 .3rem; border-bottom: 1px solid #8886 }
ul { margin: .2rem 0; padding-left: 1.2rem }
.working { list-style: none; margin-left: 1rem; font-size: .875rem; opacity: .75 }
pre { overflow-x: auto }
table { border-collapse: collapse }
th, td { padding: .15rem 1rem .15rem 0; text-align: left }
"""

# A list of numbers, and a `<` before a number, can be no tag. They stay, so as to be copied.
_TAG_MARKS = re.compile(r"(\[[-\d., ]*]|<(?=\d))|[][<]")
_FULL_WIDTH = str.maketrans("[]<", "\uff3b\uff3d\uff1c")


class Block:
    def __init__(
        self,
        kind: Literal["title", "heading", "text", "list", "working", "chart", "table"],
        *lines: str,
        rows: Sequence[Sequence[str]] = (),
        align: str = "",
    ) -> None:
        self.kind = kind
        self.lines = lines
        self.rows = rows  # of a table, headings first
        self.align = align  # a `>` for each column that is set to the right


def markdown(blocks: list[Block]) -> str:
    def text(line: str) -> str:
        line = " ".join(line.split())
        line = re.sub(r"([\\`*_\[\]<|~&#$@]|:(?=//))", r"\\\1", line)
        return re.sub(r"^(\d+(?=[.)] ))?([-+>=.)])", r"\1\\\2", line)

    def render(block: Block) -> list[str]:
        if block.kind == "chart":
            return ["<!-- -->", "", *(f"    {line}" for line in block.lines)]
        if block.kind == "table":
            headings, *rows = (f"| {' | '.join(map(text, row))} |" for row in block.rows)
            sides = block.align.ljust(len(block.rows[0]))[: len(block.rows[0])]
            rule = "".join("--:|" if side == ">" else "---|" for side in sides)
            return [headings, f"|{rule}", *rows]
        form = {"title": "# {}", "heading": "## {}", "list": "- {}", "working": "- *{}*"}
        return [form.get(block.kind, "{}").format(text(line)) for line in block.lines]

    lines: list[str] = []
    for before, block in zip([None, *blocks], blocks, strict=False):
        is_one_list = before and {before.kind, block.kind} <= {"list", "working"}
        lines += render(block) if is_one_list or not before else ["", *render(block)]
    return "\n".join(lines) + "\n"


def bbcode(blocks: list[Block]) -> str:
    def text(line: str) -> str:
        """Forums share no way to escape a tag, so brackets become their full-width twins."""
        return _TAG_MARKS.sub(lambda marks: marks[1] or marks[0].translate(_FULL_WIDTH), line)

    def render(block: Block) -> str:
        if block.kind in ("chart", "table"):
            rows = [list(map(text, row)) for row in block.rows]
            lines = [*map(text, block.lines), *aligned(rows, block.align)]
            return "[code]\n" + "\n".join(lines) + "\n[/code]"
        form = {"title": "[b][u]{}[/u][/b]", "heading": "\n[b]{}[/b]", "working": "[i]{}[/i]"}
        return "\n".join(form.get(block.kind, "{}").format(text(line)) for line in block.lines)

    return "\n".join(map(render, blocks)) + "\n"


def web_page(blocks: list[Block]) -> str:
    def each(tag: str, lines: Sequence[str]) -> str:
        return "".join(f"<{tag}>{html.escape(line)}</{tag}>" for line in lines)

    def render(block: Block) -> str:
        if block.kind == "table":
            rows = (each("td" if number else "th", row) for number, row in enumerate(block.rows))
            return "<table>" + "".join(f"<tr>{row}</tr>" for row in rows) + "</table>"
        if block.kind == "chart":
            return each("pre", ["\n".join(block.lines)])
        if block.kind in ("list", "working"):
            return f'<ul class="{block.kind}">{each("li", block.lines)}</ul>'
        return each({"title": "h1", "heading": "h2"}.get(block.kind, "p"), block.lines)

    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    head += f"{each('title', blocks[0].lines)}<style>{_STYLE}</style>"
    return f'<!doctype html>\n<html lang="en">{head}\n' + "\n".join(map(render, blocks)) + "\n"


MARKUPS: dict[str, Callable[[list[Block]], str]] = {
    "markdown": markdown,
    "bbcode": bbcode,
    "html": web_page,
}
POSTS = ("bbcode", "markdown")


def read_post_format(format: str) -> str:
    if fold(format) not in POSTS:
        raise InputError(unknown("format", format, POSTS))
    return fold(format)


def as_post(blocks: Iterable[Block], format: str) -> str:
    return MARKUPS[read_post_format(format)](list(blocks))
