"""One lab job, in a process of its own: `python -m plotroom.web.studies`.

It reads an `Order` from its first line of input, and stops when its input is closed. It writes a
line of `News` whenever it has some.
"""

import contextlib
import os
import sys
import threading
import time
from collections.abc import Iterator
from typing import Any

from plotroom.kernel.cores import usable_cores
from plotroom.kernel.errors import InputError, PlotroomError
from plotroom.kernel.plugins import using
from plotroom.lab.axes import word
from plotroom.lab.balance import Balance, balance
from plotroom.lab.compare import compare
from plotroom.lab.design import Designs, design
from plotroom.lab.exact import exact
from plotroom.lab.odds import odds
from plotroom.lab.odds_result import Odds
from plotroom.lab.progress import Interrupted, Progress, Watcher
from plotroom.lab.study import Study
from plotroom.lab.sweep import Sweep, sweep
from plotroom.lab.variants import Variant
from plotroom.reports.html import body
from plotroom.reports.markup import POSTS
from plotroom.scenarios.scenario import Scenario, load
from plotroom.web.jobs import News, Order, Query, Sample
from plotroom.web.odds_page import odds_page, odds_section
from plotroom.web.pages import for_the_browser, render

MOST_SAMPLES = 60

_SECONDS_BETWEEN_NEWS = 0.15
_SECONDS_BETWEEN_CHARTS = 2


def _variants(query: Query) -> list[Variant]:
    variants = [Variant.parse(line) for line in query.variants.splitlines() if line.strip()]
    if any(variant.plugins or variant.rules for variant in variants):
        raise InputError("A variant from a browser cannot name a file. Give PATH=VALUE.")
    return variants


def _conduct(scenario: Scenario, query: Query, watch: Watcher) -> Study:
    given: dict[str, Any] = {"progress": watch, "workers": max(1, usable_cores() - 1)}
    timed: dict[str, Any] = given | {"seconds": query.seconds}
    match query.kind:
        case "odds":
            return odds(scenario, **timed)
        case "exact":
            return exact(scenario, progress=watch)
        case "sweep":
            axes = {query.path: query.values, query.second_path: query.second_values}
            measures = [query.measure] * bool(query.measure)
            return sweep(scenario, {p: v for p, v in axes.items() if p}, measures=measures, **timed)
        case "compare":
            return compare(scenario, _variants(query), **timed)
        case "balance":
            return balance(scenario, query.path, query.values, side=query.side or None, **timed)
        case "design":
            return design(scenario, side=query.side or None, budget=query.budget, **given)


def _samples(scenario: Scenario, query: Query, result: Study) -> Iterator[Sample]:
    """The cases that were played, for looking at single battles."""

    def sample(label: str, **changes: Any) -> Sample:
        return Sample(label=label, seed=result.seed, **changes)

    def at(values: dict[str, Any]) -> Sample:
        return sample(", ".join(f"{p} = {word(v)}" for p, v in values.items()), changes=values)

    if isinstance(result, Sweep):
        step = -(-len(result.points) // MOST_SAMPLES)
        yield from (at(point.values) for point in result.points[::step])
    elif isinstance(result, Balance):
        yield at({result.path: result.value})
    elif isinstance(result, Designs):
        side = scenario.side_number(result.side) + 1
        for build in result.builds:
            changes = {f"side.{side}.{key}": value for key, value in build.side.items()}
            yield sample(f"Build {build.name}", changes=changes)
    else:
        yield sample("As given")
        for each in _variants(query) if query.kind == "compare" else ():
            yield sample(each.name, changes=dict(each.set), players=dict(each.players))


class _Reporter:
    def __init__(self, sides: list[str]) -> None:
        self.is_cancelled = False
        self._sides = sides
        self._told = self._drawn = 0.0

    def __call__(self, progress: Progress) -> None:
        if self.is_cancelled:
            raise KeyboardInterrupt
        now, html = time.monotonic(), ""
        if now - self._told < _SECONDS_BETWEEN_NEWS and not progress.is_compiling:
            return
        if progress.outcomes:
            html = render("odds", outcomes=progress.outcomes, sides=self._sides, odds=None)
        elif now - self._drawn > _SECONDS_BETWEEN_CHARTS and (so_far := progress.so_far()):
            html = body(so_far.page())
            self._drawn = 5 * time.monotonic() - 4 * now  # so that drawing takes little of the time
        stage = "Compiling the rules, which is done once" if progress.is_compiling else ""
        played = f"{progress.runs:,} battles" if progress.runs else ""
        status = stage or ": ".join(filter(None, (progress.stage, played)))
        self._told = now
        _tell(News(status=status, done=progress.done, html=html))

    def await_cancelling(self) -> None:
        os.read(sys.stdin.fileno(), 1)
        self.is_cancelled = True


def _tell(news: News) -> None:
    print(news.model_dump_json(ensure_ascii=True), flush=True)


def _work(order: Order) -> News:
    scenario = load(order.scenario)
    reporter, status = _Reporter(scenario.sides), "Finished"
    threading.Thread(target=reporter.await_cancelling, daemon=True).start()
    try:
        result = _conduct(scenario, order.query, reporter)
    except Interrupted as interruption:
        result, status = interruption.result, "Stopped early"
    samples = list(_samples(scenario, order.query, result))
    news = News(status=status, done=1, is_over=True, samples=samples)
    if isinstance(result, Odds):
        news.html, page = odds_section(scenario, result), odds_page(scenario, result)
    else:
        news.html, page = body(result.page()), result.to_html()
    news.files = {"csv": result.to_csv(), "html": page}
    news.posts = {format: result.to_post(format) for format in POSTS}
    return news


def main() -> None:
    order = Order.model_validate_json(sys.stdin.buffer.readline())
    if hasattr(os, "nice"):
        os.nice(4)  # games come first
    with contextlib.suppress(KeyboardInterrupt, BrokenPipeError):
        try:
            with using(*order.plugins):
                _tell(_work(order))
        except PlotroomError as error:
            _tell(News(status="Refused", is_over=True, error=for_the_browser(error)))


if __name__ == "__main__":
    main()
