"""A study as one HTML file."""

from typing import TYPE_CHECKING

import jinja2
from markupsafe import Markup

from plotroom.lab.reports.charts import svg
from plotroom.scenarios.rulebook import spell_all

if TYPE_CHECKING:
    from plotroom.lab.study import Study

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__, "."),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {"svg": lambda plot: Markup(svg(plot)), "spell_all": spell_all}


def render(study: "Study") -> str:
    return _TEMPLATES.get_template("report.html").render(study=study, page=study.page())


def render_findings(study: "Study") -> str:
    """The report's body alone, for a page with styles of its own."""
    return _TEMPLATES.get_template("findings.html").render(study=study, page=study.page())
