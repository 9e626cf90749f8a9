"""Reading every ship in a post, and naming whatever looks like part of one but is not used."""

import itertools
import re
from dataclasses import dataclass, field

from plotroom.formats import usp
from plotroom.formats.lines import Line, Note, Unreadable
from plotroom.formats.posts import tidy_lines
from plotroom.formats.ships import battery_lines
from plotroom.formats.ships.blocks import Block, find_blocks, fragments
from plotroom.formats.ships.figures import is_only_figures, read_figures
from plotroom.formats.ships.headings import read_heading, unused_counts
from plotroom.formats.ships.profile import Profile
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import LONGEST_NAME, Mistake

MOST_PROFILES = 200

_REMARK = re.compile(r"\s*(?:notes?|comments?|remarks?)\b", re.IGNORECASE)
_WITH_TANKS = re.compile(r"\s*with (?:l-?hyd |drop ?){1,2}tanks\W*", re.IGNORECASE)
_CARD_LINE = re.compile(r"\s*(?:\w+ ?){1,3}\s*[:=]|.*\bclass\b|\s*infobox", re.IGNORECASE)


@dataclass
class Listing:
    profiles: list[Profile] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    lines: set[int] = field(default_factory=set)
    """Those that it explains."""


def read_listing(text: str) -> Listing:
    """The text may hold much else. Raises `Unreadable`, naming the line."""
    lines = tidy_lines(text)
    blocks = list(itertools.islice(find_blocks(lines), MOST_PROFILES + 1))
    listing = Listing(lines={block.line for block in blocks})
    for block in blocks:
        listing.lines.update(n for n, line in block.body if battery_lines.is_one(line))
    if len(blocks) > MOST_PROFILES:
        raise Unreadable(f"it is over the limit of {MOST_PROFILES} profiles.", listing.lines)
    for block in blocks:
        try:
            _add(block, listing, is_first_of_several=block is blocks[0] is not blocks[-1])
        except Mistake as mistake:
            weight = len(listing.lines) + sum(not each.is_damaged for each in blocks)
            raise Unreadable(f"line {block.line}: {mistake}", listing.lines, weight) from None
    listing.notes += fragments(lines) if blocks else ()
    return listing


def _add(block: Block, listing: Listing, is_first_of_several: bool) -> None:
    if block.is_damaged:
        raise Mistake(
            f"{quote(block.string[0])} has a digit too many or too few. A profile has groups of "
            f"7, 6, 5 and 1, as in {usp.EXAMPLE}."
        )
    introduction = block.before.strip() or "".join(line.text for line in block.lead[-1:])
    if listing.profiles and _WITH_TANKS.fullmatch(introduction):
        note = f"{listing.profiles[-1].name}: its profile with drop tanks is not played."
        listing.notes.append(Note(block.line, note))
        return
    string = usp.decode(block.string[0])
    batteries = battery_lines.read(string, block.string.start("digits"), block.body)
    figures = read_figures(*_stating_figures(block), string)
    values = figures.values
    heading = read_heading(block, string.type, values.get("tons"))
    stated_count = int(values.pop("count", 0))
    count = heading.count or stated_count
    profile = Profile(
        line=block.line,
        usp=string,
        name=(heading.name or string.type or "Ship")[:LONGEST_NAME].strip(),
        count=count or 1,
        is_introduced=heading.is_class or bool(count),
        is_name_guessed=heading.is_guessed,
        batteries=batteries.counts,
        bearing=batteries.bearing,
        figures=values,
        has_frozen_watch="frozen_watch" in figures.features,
        has_pulse_lasers="pulse_lasers" in figures.features,
    )
    notes = [*heading.notes, *figures.notes, *(() if count else unused_counts(block, heading))]
    notes += (Note(n, "it has its batteries, so these are not used.") for n, _ in batteries.spare)
    if stated_count not in (0, count):
        notes.append(Note(block.line, f"its count is taken as {count}, and not {stated_count}."))
    if is_first_of_several and count > 1 and not (heading.is_class or heading.is_marked):
        above = heading.lines - {block.line}
        notes += (Note(n, f"this is taken as {count} ships, not a title.") for n in above)
    listing.profiles.append(profile)
    listing.notes += (Note(line, f"{profile.name}: {note}") for line, note in notes)
    listing.lines |= heading.lines | figures.lines


def _stating_figures(block: Block) -> tuple[list[Line], list[Line]]:
    """The lines that give its figures, the surest first, and those that are only remarks."""
    body = [Line(number, battery_lines.figures_in(text)) for number, text in block.body]
    own = list(itertools.takewhile(lambda line: not _REMARK.match(line.text), body))
    lead = [line for line in block.lead if line.text.strip().upper() != "USP"]
    card = itertools.takewhile(_is_of_a_card, reversed(lead))
    beside = [Line(block.line, block.after), Line(block.line, block.before)]
    return [beside[0], *own, beside[1], *reversed(list(card))], body[len(own) :]


def _is_of_a_card(line: Line) -> bool:
    is_headline = len(line.text.split()) <= 6 and re.search(r"\d ?k?d?tons?\b", line.text)
    return bool(_CARD_LINE.match(line.text) or is_headline or is_only_figures(line.text))
