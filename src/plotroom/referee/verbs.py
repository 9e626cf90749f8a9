"""One call for each command on a saved game. For many calls, keep a `Session` open instead."""

from plotroom.referee.advice import Advice
from plotroom.referee.position import Position
from plotroom.referee.post.turn import Receipt
from plotroom.referee.rehearsal import Budget, PracticeWatcher
from plotroom.referee.session import resume
from plotroom.scenarios.scenario import FilePath


def show(save: FilePath, *, side: str | None = None, referee: bool = False) -> Position:
    """The board, the latest news and the open prompt."""
    with resume(save, side=side, referee=referee) as session:
        return session.show()


def answer(
    save: FilePath, *values: object, side: str | None = None, referee: bool = False
) -> Position:
    """Answer the open prompt, and the next ones with any further values."""
    with resume(save, side=side, referee=referee) as session:
        return session.answer(*values)


def undo(save: FilePath, *, side: str | None = None, referee: bool = False) -> Position:
    """Take back the last input."""
    with resume(save, side=side, referee=referee) as session:
        return session.undo()


def digest(save: FilePath, side: str, format: str = "text") -> str:
    """A side's next message by post; see `Session.digest`."""
    with resume(save, side=side) as session:
        return session.digest(format)


def reply(save: FilePath, text: str, *, side: str | None = None, referee: bool = False) -> Receipt:
    """Take a side's turn from its reply; see `Session.reply`."""
    with resume(save, side=None if referee else side, referee=referee) as session:
        return session.reply(text, side=side)


def export(
    save: FilePath,
    format: str = "markdown",
    *,
    since: int = 1,
    summary: bool = False,
    side: str | None = None,
    referee: bool = False,
) -> str:
    """A report, a script or the survivors; see `Session.export`."""
    with resume(save, side=side, referee=referee) as session:
        return session.export(format, since=since, summary=summary)


def hint(
    save: FilePath,
    budget: str | int | None = None,
    *,
    side: str | None = None,
    referee: bool = False,
    practice: Budget = None,
    progress: PracticeWatcher | None = None,
) -> Advice:
    """What search would do, and the odds from here; see `Session.hint`."""
    with resume(save, side=side, referee=referee) as session:
        return session.hint(budget, practice=practice, progress=progress)
