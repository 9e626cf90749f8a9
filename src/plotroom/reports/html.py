"""A page as HTML, and the Jinja environment behind all of Plotroom's HTML."""

import jinja2
from markupsafe import Markup

from plotroom.reports.figures import interval, percent, points, span
from plotroom.reports.page import Page
from plotroom.reports.plots import Plot


def _svg(plot: Plot, is_narrow: bool = False) -> Markup:
    from plotroom.reports.charts import svg  # Matplotlib is slow to load

    return Markup(svg(plot, is_narrow))


TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
"""Whatever is put in a template is escaped. A package with templates of its own overlays this."""

TEMPLATES.filters |= {
    "svg": _svg,
    "kind": lambda block: type(block).__name__,
    "percent": percent,
    "interval": interval,
    "points": points,
    "span": span,
}


def whole(page: Page) -> str:
    return TEMPLATES.get_template("page.html").render(page=page)


def body(page: Page) -> str:
    """The blocks alone, for a page with a title and styles of its own."""
    return TEMPLATES.get_template("blocks.html").render(page=page)
