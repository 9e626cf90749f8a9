"""Odds as HTML: for the lab's page, or as a file of their own."""

from typing import Any

from plotroom.lab.odds_result import Odds
from plotroom.reports import html
from plotroom.reports.page import Page
from plotroom.scenarios.scenario import Scenario, Source, load
from plotroom.web.boards import chances_of
from plotroom.web.pages import render, styles


def odds_page(scenario: Source, odds: Odds) -> str:
    """One HTML file with a scenario's odds, and those of each place drawn on its map."""
    sheets = styles("ink", "site", "table", "lab")
    return render("odds_page", styles=sheets, **_facts(load(scenario), odds))


def odds_section(scenario: Scenario, odds: Odds) -> str:
    return render("odds", **_facts(scenario, odds))


def _facts(scenario: Scenario, odds: Odds) -> dict[str, Any]:
    return {
        "odds": odds,
        "outcomes": odds.possible_outcomes,
        "sides": scenario.sides,
        "practice": html.body(Page("", list(odds.practice_sections()))),
        "provenance": html.body(Page("", [*odds.rule_sections(), *odds.provenance()])),
        "maps": chances_of(scenario, odds),
    }
