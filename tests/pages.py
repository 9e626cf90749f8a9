"""The manual's pages, and the fenced blocks in them."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
PAGES = ["README.md", *sorted(p.relative_to(ROOT).as_posix() for p in ROOT.glob("docs/**/*.md"))]


class Block(NamedTuple):
    language: str
    title: str  # the file that the reader is to save it as, if any
    text: str


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks_of(page):
    fence = r'(?ms)^```(\w*)(?: title="(.*?)")?\n(.*?)^```$'
    return [Block(*parts) for parts in re.findall(fence, text_of(page))]


def commands_in(block):
    """Each command of an `sh` or `console` block, with the output that is quoted under it."""
    text = block.text
    if block.language == "console":
        return [entry.partition("\n")[::2] for entry in re.split(r"(?m)^\$ ", text)[1:]]
    return [(line, "") for line in text.splitlines() if line] if block.language == "sh" else []


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", re.sub(r"(?ms)^```.*?^```$", "", text_of(page)))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
