"""Templates. Whatever is put in one is escaped."""

import itertools
import re
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

import jinja2
from markupsafe import Markup

from plotroom.kernel.picture import svg
from plotroom.kernel.prose import counted
from plotroom.referee.log import Entry, by_phase
from plotroom.referee.passages import passages
from plotroom.reports.html import TEMPLATES
from plotroom.scenarios.clause_words import in_brief, in_full
from plotroom.scenarios.fields import as_typed


def _phases(log: list[Entry], round_name: str) -> Iterator[tuple[str, list[Entry]]]:
    """Phases in a row that brought only details, or routine news, share one heading."""

    def is_quiet(phase: tuple[str, list[Entry]]) -> bool:
        return all(entry.kind in ("routine", "detail") for entry in phase[1])

    for are_quiet, run in itertools.groupby(by_phase(log, round_name), is_quiet):
        phases, name = list(run), round_name.capitalize()
        news = [entry for _, entries in phases for entry in entries]
        if are_quiet and len(phases) > 1:
            first, last = news[0].round, news[-1].round
            yield f"{name}s {first} to {last}" if first < last else f"{name} {first}", news
        else:
            yield from phases


_CONTROLS = {
    "--practice 5x": "set Practice to thorough",
    "--practice": "under Practice",
    "--only rules": "under Among",
}

_TEMPLATES = TEMPLATES.overlay(loader=jinja2.PackageLoader("plotroom.web"))
_TEMPLATES.globals |= {"emblem": svg.emblem, "side_look": svg.side_look, "counted": counted}
_TEMPLATES.filters |= {
    "by_phase": _phases,
    "passages": passages,
    "typed": as_typed,
    "in_brief": in_brief,
    "in_full": in_full,
    "words": lambda key: key.replace("_", " "),
    "thousands": "{:,}".format,
}


def render(template: str, /, **values: Any) -> str:
    return _TEMPLATES.get_template(f"{template}.html").render(values)


def styles(*names: str) -> Markup:
    """Style sheets, for a page that is to stand alone."""
    folder = files(__package__) / "static"
    return Markup("".join((folder / f"{name}.css").read_text("utf-8") for name in names))


def with_controls(text: str) -> str:
    """Advice that names the lab's controls, in place of the commands' options."""
    for option, control in _CONTROLS.items():
        text = text.replace(f"({option})", f"({control})")
    return text


def for_the_browser(error: Exception) -> str:
    """An error's message, without its advice on command-line options."""
    return re.sub(
        r"(?<!\S)--(?=[a-z])", "", re.sub(r" Give --[^.]*\.", "", with_controls(str(error)))
    )
