"""Programs that follow the manual of release 0.2.0 still work.

`released/` has that release's example plug-ins. They are never edited.
"""

import pkgutil
from pathlib import Path

import pytest

import plotroom
from plotroom.testing import verify

RELEASED = Path(__file__).with_name("released")

# By module, the names that the manual showed. The examples' own imports test themselves.
NAMES = {
    "": """InputError PlotroomError replaces using Balance balance chances Comparison compare
        Designs design Exact exact Odds odds CutShort Interrupted Progress Sweep sweep Variant
        Advice Conflict Position Prompt Report run Session resume start answer export hint show undo
        Listing list_scenarios Forces check Import import_file new Rulebook rules Scenario load
        odds_page sheet serve Session.show Session.answer Session.redo Session.rule Session.seat
        Session.inputs Session.luck Odds.to_json Odds.to_post Sweep.to_csv Sweep.to_html""",
    ".lab.distribution": "option_odds",
    ".formats.importer": "Importer",
    ".kernel.playtest": "Lab Attack Effect",
    ".kernel.picture": "Picture Scene Panel Figure",
    ".kernel.picture.cards": "Card lines_of_battle",
    ".kernel.picture.svg": "spot handle",
    ".kernel.table": """Table.roll Table.pool Table.roll_under Table.modifier Table.result
        Table.asking Table.offer Table.choose Table.measure Table.tell""",
    ".kernel.simulation": "Simulation RandomPlay",
    ".kernel.records": "Roster.append Roster.pop Roster.clear Roster.truncate",
    ".kernel.ranking": "Ranking",
    ".kernel.view": "REFEREE",
    ".kernel.native": "Program Image",
    ".kernel.hexes": "distance",
    ".kernel.dice": "Pool",
    ".kernel.prose": "dice",
    ".kernel.units": "gather_alike",
    ".games.squadrons.lab": "LAB.attacks LAB.attack_of LAB.yard",
    ".games.squadrons.picture": "PICTURE.board PICTURE.paper",
    ".games.squadrons.importing": "IMPORTER",
    ".games.squadrons.targeting": "pick_target may_target",
    ".games.war": """GAME.camp GAME.weigh GAME.fortunes GAME.reimagine GAME.engagement
        GAME.aftermath""",
}


@pytest.mark.parametrize("module", NAMES)
def test_every_name_is_where_it_was(module):
    for name in NAMES[module].split():
        assert pkgutil.resolve_name(f"plotroom{module}:{name}")


def test_its_replaced_rule_still_takes_effect():
    def hardest_blow():
        scenario = plotroom.load("squadrons/duel", set={"Red.Atlantic.attack": 40})
        events = plotroom.run(scenario, seed=1).events
        return max(entry.facts["value"] for entry in events if entry.kind == "result")

    with plotroom.using(RELEASED / "glancing_blows.py"):
        assert hardest_blow() == 3
    assert hardest_blow() > 3


@pytest.mark.parametrize("check", ["random_play", "saves", "random_orders", "compiled"])
def test_its_added_game_still_passes(check):
    with plotroom.using(RELEASED / "broadside"):
        assert [finding.status for finding in verify("broadside", check)] == ["passed"]


def test_the_example_of_today_tells_the_same_battle():
    def story(folder):
        with plotroom.using(folder):
            return [entry.text for entry in plotroom.run("broadside/even", seed=1).events]

    assert story(RELEASED / "broadside") == story(RELEASED / "../../docs/examples/broadside")
