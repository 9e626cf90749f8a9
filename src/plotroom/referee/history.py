"""Looking back over a live game, as one seat knew it."""

from plotroom.referee.log import Entry
from plotroom.referee.match import Match
from plotroom.referee.save import Line
from plotroom.referee.scenes import Frame, scene_of
from plotroom.referee.secrecy import Knowledge, told_to


class History:
    """It stops at each step in which the seat was told something. That there were others may be
    a secret."""

    def __init__(self, match: Match, viewer: int) -> None:
        self._match = match
        self._viewer = viewer
        self._knowledge = Knowledge(match, viewer)
        steps: list[list[Line]] = []
        for line in self._knowledge.seen(match.save.lines()):
            if line.entry.kind == "step":
                steps.append([])
            if steps:
                steps[-1].append(line)
        told = ((lines[0], told_to(viewer, lines)) for lines in steps)
        self._steps: list[tuple[Line, list[Entry]]] = [
            (step, self._knowledge.dated(log))
            for step, log in told
            if any(entry.kind != "note" for entry in log)
        ]

    def frame(self, stop: int) -> Frame:
        match, last = self._match, len(self._steps)
        if (stop := min(stop, last)) < last:
            stage = match.stage_at(self._steps[stop][0], match.settings())
        else:
            stage = self._knowledge.stage()
        when, log = "At the start", self._steps[stop - 1][1] if stop else []
        if first := next((entry for entry in log if entry.kind != "note"), None):
            when = f"After {match.scenario.game.round_name} {first.round}, {first.phase}"
        return Frame(stop, last, when, scene_of(stage, self._viewer), log)
