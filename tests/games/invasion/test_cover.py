"""Concealment and search, and what the enemy may learn of them."""

import random

import pytest
from conformance.harness import Wanderer
from games.invasion.tabletop import AAD, Tabletop, scenario, ship, unit

import plotroom
from plotroom.games.invasion.kinds import Cover, Phase
from plotroom.games.invasion.picture import PICTURE
from plotroom.kernel.table import EVERYONE
from plotroom.kernel.view import ONLOOKER
from plotroom.referee.scenes import scene_of
from plotroom.referee.stage import Stage

SCOUT = ship("Scout", "Xr")
LURKER = unit("Lurker", "(PCF-6)x6", 1, cover="hidden")


@pytest.mark.parametrize(
    ("sheet", "grade", "conceal", "hide"),
    [
        ("(PCF-6)", 0, 3, 2),
        ("(PCFv-6)", 0, 2, 1),
        ("(PCFa-6)", 0, 2, 1),
        ("(PCFc-6)", 1, 5, 4),
        ("(PCF-12)", 0, 5, 4),
        ("(PCF-5)", 0, 2, 1),
    ],
)
def test_the_chances_of_taking_cover(sheet, grade, conceal, hide):
    table = Tabletop([SCOUT], [unit("It", sheet, 1, grade=grade)])
    assert table.round(It="conceal", concealment=conceal + 1)["It"].cover == Cover.OPEN
    assert table.round(It="conceal", concealment=conceal)["It"].cover == Cover.CONCEALED
    assert table.round(It="hide", concealment=hide + 1)["It"].cover == Cover.CONCEALED
    assert table.round(It="hide", concealment=hide)["It"].cover == Cover.HIDDEN


def test_cover_is_free_until_the_enemy_comes_and_forts_never_regain_it():
    table = Tabletop([SCOUT | {"arrives": 3}], [unit("It", "(PCF-6)", 1)])
    assert table.round(It="conceal").round(It="hide")["It"].cover == Cover.HIDDEN
    assert table.offered("Depot") == ["hold"]


@pytest.mark.parametrize(
    ("searcher", "spotter", "chance"),
    [
        (SCOUT, "hold", 10),
        (SCOUT, "spot", 20),
        (ship("Scout", "A"), "spot", 5),
        (ship("Scout", "A", station="atmosphere"), "hold", 5),
        (unit("Scout", "(PCF-6)", 1), "hold", 5),
    ],
)
def test_from_orbit_only_sensors_find_hidden_units(searcher, spotter, chance):
    table = Tabletop([searcher, unit("Eyes", "(PCF-6)", 1)], [LURKER])
    assert not table.round(Scout="search", Eyes=spotter, hidden_found=chance + 1)["Lurker"].is_open
    assert table.round(Scout="search", Eyes=spotter, hidden_found=chance)["Lurker"].is_open


def test_a_ship_without_sensors_or_help_cannot_search():
    assert "search" not in Tabletop([ship("Scout", "A")], [LURKER]).round().offered("Scout")


def test_the_owner_picks_who_is_found_and_a_concealed_finder_is_revealed():
    blue = [unit("Scout", "(PCF-6)", 1, cover="concealed")]
    table = Tabletop(blue, [LURKER, LURKER | {"name": "Other"}])
    assert not table.round(Scout="search")["Scout"].is_open
    table.round(Scout="search", hidden_found=1, who_is_found="Other")
    assert [table[name].is_open for name in ("Scout", "Lurker", "Other")] == [True, False, True]


def test_a_searcher_that_is_attacked_finds_nothing():
    table = Tabletop([unit("Scout", "(PCF-6)x12", 1)], [LURKER, unit("Guard", "(PCF-6)x6", 1)])
    assert not table.round(Scout="search", Guard="attack").thrown("hidden_found")


@pytest.mark.parametrize(
    ("cover", "order", "after"),
    [
        ("hidden", "conceal", Cover.CONCEALED),
        ("hidden", "spot", Cover.OPEN),
        ("concealed", "spot", Cover.CONCEALED),
        ("concealed", "move, facing 2", Cover.OPEN),
    ],
)
def test_what_gives_a_unit_away(cover, order, after):
    table = Tabletop([SCOUT], [LURKER | {"cover": cover}])
    assert table.round(Lurker=order)["Lurker"].cover == after


class Invader(Wanderer):
    """Keeps all that Blue receives. Red stays as it is, and searches find nothing."""

    def __init__(self, red, funds):
        blue = [ship("BCR", "XrRcRcMg"), unit("Paras", "(PCFa-6)x6")]
        forces = scenario(blue, red, {"shuttles": 4}, {"funds": funds}, rounds=4, rounds_a_month=2)
        super().__init__(forces, seed=1, whimsy=0)
        self.received = []

    def next_dice(self, throw):
        return super().next_dice(throw) if throw.sides == 10 else throw.sides

    def answer(self, decision):
        if decision.side:
            return 0 if 0 in decision.options else decision.doctrine
        stage = Stage(self.scenario, self.battle, self.cast)
        drawn = [list(PICTURE.board(scene_of(stage, viewer))) for viewer in (0, ONLOOKER)]
        self.received.append((self.prompt(decision)[:2], self.view(0), self.view(ONLOOKER), drawn))
        return decision.doctrine

    def all_that_it_received(self):
        self.play_out()
        return self.received, [x.text for x in self.log if x.audience in (EVERYONE, 0)]


def test_the_invader_receives_the_same_whatever_is_hidden_and_whatever_is_concealed():
    """They differ in their number, names, sheets, leaders and facings, and in Red's funds."""
    one = [unit("Mountain", "(PCF-6)x60", 4, cover="concealed")]
    other = [
        unit("Ghosts", AAD, 2, cover="hidden", leader=2, count=3),
        unit("Bunker", "Ax90", 4, cover="concealed", grade="elite"),
        {"name": "Silos", "silos": 30, "facing": 1},
        unit("Levy", "(PCF-6)x4", 5, status="planned"),
    ]
    prompts, log = Invader(one, 0).all_that_it_received()
    assert (prompts, log) == Invader(other, 5000).all_that_it_received()
    assert any("a concealed unit on facing 4" in line for line in log)
    assert "1 concealed" in prompts[0][1].charts[0].lines[4]


def test_a_guess_keeps_the_counts_and_forgets_the_rest():
    red = [
        LURKER | {"count": 3},
        unit("Seen", "(PCF-6)x6", 2),
        LURKER | {"name": "Shy", "cover": "concealed"},
    ]
    table = Tabletop([SCOUT], red, forces_known=True).round(
        Phase.FIRE, Seen="conceal", concealment=1
    )
    whereabouts = set()
    for seed in range(20):
        table.scenario.game.reimagine(table.battle, 0, random.Random(seed))
        assert [front.concealed for front in table.battle.defender.fronts] == [1, 1, 0, 0, 0, 0]
        assert table["Seen"].facing == 1
        whereabouts.add(table["Lurker 1"].facing)
    assert len(whereabouts) > 3


def hint_against(red, save):
    blue = [ship("BCR", "XrRcRcMg"), unit("Paras", "(PCFa-6)x6", 4)]
    planet = {"people": [0, 0, 0, 50, 0, 0]}
    forces = scenario(blue, red, planet=planet, rounds=4)
    forces["side"][1]["unit"].reverse()  # so that the depot has one number
    with plotroom.start(forces, save, players={"Red": "doctrine"}, side="Blue", seed=1) as session:
        return session.hint(400)


def test_a_hint_is_the_same_whatever_is_hidden_and_whatever_is_concealed(tmp_path):
    one = [unit("Mountain", "Ax90", 4, cover="concealed")]
    other = [
        unit("Ghosts", AAD, 4, cover="hidden", leader=2, count=3),
        unit("Bunker", "H", 4, cover="concealed", grade="elite"),
        {"name": "Silos", "silos": 30, "facing": 1},
    ]
    hint = hint_against(one, tmp_path / "one")
    assert hint == hint_against(other, tmp_path / "other")
    assert hint != hint_against([], tmp_path / "none")


@pytest.mark.parametrize(("across", "place", "options"), [(1, "facing 5", 2), (2, "hex 0902", 8)])
def test_the_owner_deploys_in_secret(across, place, options):
    red = [unit("It", "(PCF-6)x6", deploy=[2, 5])]
    table = Tabletop([SCOUT], red, rules={"map": {"hexes_across": across}}).round(which_site=place)
    assert len(table.offered("It", "which_site")) == options
    assert (table["It"].facing, table["It"].cover) == (4, Cover.HIDDEN)
    assert not [x for x in table.log if x.audience in (EVERYONE, 0) and "It " in x.text]


def test_a_players_report_names_no_hidden_unit(tmp_path):
    players = {"Red": "doctrine"}
    with plotroom.start(
        "invasion/even", tmp_path / "save", players=players, side="Blue", seed=1
    ) as session:
        report = session.export("markdown")
    assert "Flak Regiment" in report
    assert "Hussars" not in report
    assert "Rifles" not in report


@pytest.mark.parametrize(
    ("troop", "bulky", "needs"),
    [("PCFv", {}, 2), ("PCFa", {}, 2), ("PCFt", {}, 3), ("PCFt", {"pcft": True}, 2)],
)
def test_only_the_troops_that_the_draft_names_are_bulky(troop, bulky, needs):
    red, rules = [unit("It", f"({troop}-6)x4", 1)], {"cover": {"bulky_troops": bulky}}
    table = Tabletop([ship("Eye", "Xr")], red, rules=rules).round(It="conceal")
    assert table.needs("concealment") == [needs]
