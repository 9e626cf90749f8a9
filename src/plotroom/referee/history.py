"""Looking back over a game, as one seat knew it."""

from dataclasses import dataclass

from plotroom.referee.log import Entry
from plotroom.referee.match import Match
from plotroom.referee.position import told_to
from plotroom.referee.save import Line


@dataclass(frozen=True)
class Chapter:
    step: Line  # `Match.stage_at` makes of it the battle as the step began
    log: list[Entry]


def chapters(match: Match, viewer: int) -> list[Chapter]:
    """Each step in which a viewer was told something. Whether there were others may be secret."""
    steps: list[list[Line]] = []
    for line in match.save.lines():
        if line.entry.kind == "step":
            steps.append([])
        if steps:
            steps[-1].append(line)
    return [Chapter(lines[0], log) for lines in steps if (log := told_to(viewer, lines))]


def latest_news(match: Match, viewer: int, count: int) -> list[Entry]:
    """The last entries that a viewer was told, without reading the whole log."""
    save, last = match.save, 2**62
    news: list[Entry] = []
    while len(news) < count and last >= 0:
        first = save.latest("step", last) or 0
        news[:0] = told_to(viewer, save.lines(first, last))
        last = first - 1
    return news[-count:]
