"""A page as Markdown, BBCode or HTML. Whatever its text holds stays text."""

import itertools
import re
from collections.abc import Callable, Iterable, Iterator

from plotroom.kernel.errors import InputError, unknown
from plotroom.kernel.prose import TAG_START, aligned
from plotroom.kernel.schema import fold
from plotroom.reports.page import (
    Block,
    Bullets,
    DataTable,
    Findings,
    Page,
    Paragraph,
    Section,
    Verbatim,
)

# A list of numbers, and a `<` before a number, can be no tag. They stay, so as to be copied.
_TAG_MARKS = re.compile(r"(\[[-\d., ]*]|<(?=\d))|[][<]")
_FULL_WIDTH = str.maketrans("[]<", "\uff3b\uff3d\uff1c")

_Posted = Paragraph | Bullets | Verbatim | DataTable | Section


def _posted(blocks: Iterable[Block]) -> Iterator[_Posted]:
    """What a post shows, in order: no charts and no details. A section stands for its heading."""
    for block in blocks:
        if isinstance(block, Findings):
            yield from map(Paragraph, block.lines)
        elif isinstance(block, Section):
            yield from () if block.is_detail else (block, *_posted(block.blocks))
        elif isinstance(block, _Posted):
            yield block


def markdown(page: Page) -> str:
    def text(line: str) -> str:
        line = " ".join(line.split())
        line = re.sub(r"([\\`*_\[\]<|~&#$@]|:(?=//))", r"\\\1", line)
        return re.sub(r"^(\d+(?=[.)] ))?([-+>=.)])", r"\1\\\2", line)

    def render(block: _Posted) -> list[str]:
        match block:
            case Section():
                return [f"## {text(block.title)}"]
            case Paragraph():
                return [text(block.text)]
            case Bullets():
                form = "- *{}*" if block.is_working else "- {}"
                return [form.format(text(line)) for line in block.lines]
            case Verbatim():
                return ["<!-- -->", "", *(f"    {line}" for line in block.text.splitlines())]
            case DataTable():
                headings, *rows = (f"| {' | '.join(map(text, row))} |" for row in block.rows)
                rule = "".join("--:|" if side == ">" else "---|" for side in block.alignment)
                return [headings, f"|{rule}", *rows]

    lines = [f"# {text(page.title)}"]
    for before, block in itertools.pairwise([None, *_posted(page.blocks)]):
        assert block
        is_one_list = isinstance(before, Bullets) and isinstance(block, Bullets)
        lines += render(block) if is_one_list else ["", *render(block)]
    return "\n".join(lines) + "\n"


def bbcode(page: Page) -> str:
    def text(line: str) -> str:
        """Forums share no way to escape a tag, so brackets become their full-width twins."""
        return _TAG_MARKS.sub(lambda marks: marks[1] or marks[0].translate(_FULL_WIDTH), line)

    def code(lines: str) -> str:
        return f"[code]\n{lines}\n[/code]"

    def render(block: _Posted) -> str:
        match block:
            case Section():
                return f"\n[b]{text(block.title)}[/b]"
            case Paragraph():
                return text(block.text)
            case Bullets():
                form = "[i]{}[/i]" if block.is_working else "{}"
                return "\n".join(form.format(text(line)) for line in block.lines)
            case Verbatim(is_command=True):
                return code(TAG_START.sub(lambda mark: mark[0].translate(_FULL_WIDTH), block.text))
            case Verbatim():
                return code(text(block.text))
            case DataTable():
                rows = [list(map(text, row)) for row in block.rows]
                return code("\n".join(aligned(rows, block.alignment)))

    title = f"[b][u]{text(page.title)}[/u][/b]"
    return "\n".join([title, *map(render, _posted(page.blocks))]) + "\n"


def plain_text(page: Page) -> str:
    def render(block: _Posted) -> str:
        match block:
            case Section():
                return f"\n{block.title.upper()}"
            case Paragraph():
                return block.text
            case Bullets():
                return "\n".join(f"- {line}" for line in block.lines)
            case Verbatim():
                return f"\n{block.text}"
            case DataTable():
                return "\n".join(aligned(block.rows, block.alignment))

    return "\n".join([page.title, *map(render, _posted(page.blocks))]) + "\n"


def web_page(page: Page) -> str:
    """One file, with its charts, that needs no script and no network."""
    from plotroom.reports import html  # Jinja is slow to load, and most commands do without it

    return html.whole(page)


MARKUPS: dict[str, Callable[[Page], str]] = {
    "markdown": markdown,
    "bbcode": bbcode,
    "html": web_page,
}
POSTS = ("bbcode", "markdown")
MESSAGES = ("text", *POSTS)


def read_post_format(format: str) -> str:
    if fold(format) not in POSTS:
        raise InputError(unknown("format", format, POSTS))
    return fold(format)


def as_post(page: Page, format: str) -> str:
    return MARKUPS[read_post_format(format)](page)


def as_message(page: Page, format: str) -> str:
    """A post, or plain text for a mail."""
    if fold(format) not in MESSAGES:
        raise InputError(unknown("format", format, MESSAGES))
    return plain_text(page) if fold(format) == "text" else as_post(page, format)
