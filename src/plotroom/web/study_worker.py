"""One study, in a process of its own: `python -m plotroom.web.study_worker GAME`.

It loads the game that is likely to be wanted. Then it reads two lines of JSON, a file's name and a
`StudyRecord`, and writes a line of `News` whenever it has some. The end of its input is its Ctrl-C.
Stopped or not, it then keeps its result in the file.
"""

import _thread
import contextlib
import dataclasses
import json
import os
import signal
import sys
import threading
import time
from pathlib import Path

from plotroom.kernel.cores import usable_cores
from plotroom.kernel.errors import InputError, PlotroomError
from plotroom.kernel.native import can_compile
from plotroom.kernel.plugins import using
from plotroom.lab.evidence import Evidence
from plotroom.lab.odds_result import Odds
from plotroom.lab.progress import Interrupted, Progress, Provisional
from plotroom.lab.rerun import rerun
from plotroom.lab.samples import samples_of, twins_of
from plotroom.lab.study import Study
from plotroom.reports import html
from plotroom.reports.markup import POSTS, as_post
from plotroom.scenarios.scenario import Scenario, load
from plotroom.web.odds_page import odds_page, odds_section
from plotroom.web.pages import for_the_browser, render, with_controls
from plotroom.web.study_records import News, StudyRecord, StudyRequest

_SECONDS_BETWEEN_NEWS = 0.15
_SECONDS_BETWEEN_CHARTS = 2


class _Reporter:
    """Shows progress. While it does, a stop has to wait, so that no news is cut in two."""

    def __init__(self, sides: list[str]) -> None:
        self.may_stop = True
        self._is_stopped = False
        self._sides = sides
        self._told = self._drawn = 0.0

    def __call__(self, progress: Progress) -> None:
        self.may_stop = False
        self._show(progress)
        self.may_stop = True
        if self._is_stopped:
            self.stop()

    def stop(self, *signalled: object) -> None:
        self._is_stopped = True
        if self.may_stop:
            self.may_stop = False
            raise KeyboardInterrupt

    def _show(self, progress: Progress) -> None:
        now, shown = time.monotonic(), ""
        if now - self._told < _SECONDS_BETWEEN_NEWS and not progress.is_compiling:
            return
        if progress.provisional:
            shown = render("provisional", provisional=progress.provisional, sides=self._sides)
        elif progress.outcomes:
            shown = render("odds", outcomes=progress.outcomes, sides=self._sides, odds=None)
        elif now - self._drawn > _SECONDS_BETWEEN_CHARTS and (so_far := progress.so_far()):
            shown = html.body(so_far.page(is_final=False))
            self._drawn = 5 * time.monotonic() - 4 * now  # so that drawing takes little of the time
        stage = "Compiling the rules, which is done once" if progress.is_compiling else ""
        played = f"{progress.runs:,} battles" if progress.runs else ""
        status = stage or ": ".join(filter(None, (progress.stage, played)))
        self._told = now
        _tell(News(status=status, done=progress.done, html=shown))


def _tell(news: News) -> None:
    with contextlib.suppress(OSError):  # the server may have gone
        print(news.model_dump_json(ensure_ascii=True), flush=True)


def _set_input_aside() -> int:
    """On Windows, a library that looks at standard input as it loads, as SciPy does, would wait
    behind the thread that is reading it."""
    aside = os.dup(0)
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    return aside


def _interrupt_at_end_of(input: int) -> None:
    os.read(input, 1)
    _thread.interrupt_main()


def _work(order: StudyRequest, name: str) -> News:
    scenario, agreement = dataclasses.replace(load(order.scenario), name=name), ""
    reporter, status = _Reporter(scenario.sides), "Finished"
    signal.signal(signal.SIGINT, reporter.stop)
    try:
        threading.Thread(
            target=_interrupt_at_end_of, args=[_set_input_aside()], daemon=True
        ).start()
        workers = max(1, usable_cores() - 1)
        if order.evidence:
            again = rerun(Evidence.parse(order.evidence, name), workers=workers, progress=reporter)
            result, agreement = again.study, render("agreement", rerun=again)
        else:
            result = order.query.conduct(scenario, reporter, workers)
    except Interrupted as interruption:
        result, status = interruption.result, "Stopped early"
    except KeyboardInterrupt:
        return News(status="Stopped before there was any result", is_over=True)
    finally:
        reporter.may_stop = False
    _tell(News(status="Writing the report", done=1))
    samples, twins = list(samples_of(result)), list(twins_of(result))
    news = News(status=status, done=1, is_over=True, html=agreement, samples=samples, twins=twins)
    return _with_report(news, scenario, result)


def _with_report(news: News, scenario: Scenario, result: Study) -> News:
    page = result.page()
    if isinstance(result, Odds):
        shown, whole = odds_section(scenario, result), odds_page(scenario, result)
    else:
        shown, whole = html.body(page), html.whole(page)
    news.html += with_controls(shown)
    news.files = {"csv": result.to_csv(), "html": whole}
    news.sheets = result.sheets()
    if not result.is_cut_short:
        news.files["json"] = result.to_evidence()
    news.posts = {format: as_post(page, format) for format in POSTS}
    return news


def _warm_up(game: str) -> None:
    with contextlib.suppress(InputError):  # a plug-in's game
        scenario = load(f"{game}/even")
        render(
            "provisional", provisional=Provisional(scenario.sides[0], 0, ""), sides=scenario.sides
        )
    can_compile()  # which loads LLVM


def main() -> None:
    _warm_up(sys.argv[1])
    if not (file := sys.stdin.buffer.readline()):  # the server has gone
        return
    record = StudyRecord.model_validate_json(sys.stdin.buffer.readline())
    if hasattr(os, "nice"):
        os.nice(4)  # games come first
    try:
        with using(*record.order.plugins):
            record.news = _work(record.order, record.name)
    except PlotroomError as error:
        record.news = News(status="Refused", is_over=True, error=for_the_browser(error))
    try:
        if record.news.html:
            record.keep(Path(json.loads(file)))
    except PlotroomError as error:
        record.news.error = f"This result will not outlast the table. {error}"
    _tell(record.news)
    os._exit(0)  # Python would wait for threads to end their battles' steps


if __name__ == "__main__":
    main()
