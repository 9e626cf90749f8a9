import random

import pytest
from games.joust.tabletop import Tabletop, battle, group, ship

import plotroom
from plotroom.games.joust import GAME
from plotroom.games.joust.questions import HowManyLaunch, HowManyStrike
from plotroom.kernel.primitives import clone


@pytest.fixture
def game(tmp_path):
    with plotroom.start("joust/xingyun", tmp_path / "game.plotroom", referee=True, seed=1) as game:
        yield game


def facts(position, name):
    return next(p.facts for force in position.board.forces for p in force.pieces if p.name == name)


def after_a_turn(game, ruling):
    game.rule(ruling)
    return game.answer("doctrine round")


def test_damage_by_ruling_scores_and_can_wreck_a_ship(game):
    position = after_a_turn(game, "set Station.damage=16")
    assert facts(position, "Station") == {"hull": "destroyed"}
    assert "Score: 98" in position.board.forces[0].notes


def test_a_strike_group_can_be_brought_in_and_moved(game):
    game.rule('reinforce Capitalists {name="Cutters", kind="strike", fighters=3, at=[0, 30]}')
    position = after_a_turn(game, "set Cutters.at=[40, 40]")
    assert facts(position, "Cutters")["at"] == "(40, 40)"


@pytest.mark.parametrize(
    ("ruling", "complaint"),
    [
        ("set Beijing.at=[9, 9]", "only a strike group"),
        ("set Communists Strike 1.hangar=1", "only a ship"),
        ("set Beijing.damage=17", "only 16 hull"),
        ("set Beijing.armed=1", "only 24 fighters"),
        ("set Communists Strike 1.at=[20, 20]", "no fighters. Set armed"),
        ("house star.mass=500", "begin a new game"),
        ("house fighter_thrust=9", "set fighter_thrust on any"),
        ("house rounds=9", "turn 9 has no waypoint"),
    ],
)
def test_a_ruling_that_cannot_be_is_refused(game, ruling, complaint):
    with pytest.raises(plotroom.InputError, match=complaint):
        game.rule(ruling)


def test_a_wreck_takes_no_fighters_until_it_is_brought_back(game):
    after_a_turn(game, "set Station.damage=16")
    with pytest.raises(plotroom.InputError, match="set damage below 16"):
        game.rule("set Station.hangar=3")
    game.rule("set Station.damage=15")
    station = facts(after_a_turn(game, "set Station.hangar=3"), "Station")
    assert (station["hull"], station["armed"] + station["aboard"]) == ("1 of 16", 3)


def test_a_strike_group_cannot_be_put_in_the_star(game):
    game.rule("set Beijing.hangar=0")
    with pytest.raises(plotroom.InputError, match=r"inside the star.*reinforce"):
        game.rule("set Communists Strike 1.armed=3")


def test_a_strike_group_that_is_brought_back_moves_again():
    scenario = battle([group("Lancers", 1, (0, 30), (2, 0))], [group("Foe", 1, (2, 30))], rounds=3)
    table = Tabletop(scenario, usual=10)
    table.unit("Foe").has_moved = True
    table.finish_turn()
    assert not table.unit("Foe").fighters
    GAME.set_values(table.battle, table.unit("Foe").number, GAME.settable(armed=1, velocity=(0, 5)))
    GAME.amend(table.battle, table.battle.rules)
    assert table.finish_turn().unit("Foe").position == (200, 3500)


def test_a_sides_thrust_is_set_on_any_of_its_units(game):
    position = after_a_turn(game, "set Beijing.fighter_thrust=9")
    assert 'Fighter thrust: 9"' in position.board.forces[0].notes


def test_a_finished_battle_is_scored_again(game):
    game.seat(players={"all": "doctrine"})
    assert game.rule("set Beijing.damage=16").outcome == "Capitalists"


def test_survivors_keep_their_damage_and_their_fighters():
    scenario = plotroom.load(
        "joust/even", set={"Communists.Beijing.hull": 40, "Capitalists.Station.hull": 40}
    )
    table = Tabletop(scenario, usual=7).play_out()
    for fleet in table.battle.fleets:
        [unit] = table.scenario.game.survivors(table.battle, table.cast, fleet.side)
        own = [table.battle.units[number] for number in fleet.units]
        lost = sum(each.fighters_lost for each in own)
        assert unit.get("damage", 0) == own[0].damage
        assert unit["hangar"] + unit["patrol"] == own[0].bays - lost < own[0].bays


def test_survivors_keep_their_names():
    table = Tabletop(battle([ship("Hulk", (0, 30), count=3, armor=2)]))
    table.unit("Hulk 1").damage, table.unit("Hulk 3").damage = 16, 5
    GAME.amend(table.battle, table.battle.rules)
    sequel = Tabletop(battle(GAME.survivors(table.play_out().battle, table.cast, 0)))
    ships = [sequel.unit(name) for name in ("Hulk 2", "Hulk 3")]
    assert [(each.damage, each.armor) for each in ships] == [(0, 2), (5, 2)]


def test_sealed_orders_are_guessed_at_and_never_read():
    class Spy(Tabletop):
        def answer(self, decision):
            if decision.side == 1 and type(decision.subject) is HowManyLaunch:
                self.guess = clone(self.battle)
                self.scenario.game.reimagine(self.guess, 1, random.Random(0))
            return super().answer(decision)

    first, second = (Spy("joust/xingyun", [], {HowManyStrike: n}, 5).step(3) for n in (0, 5))
    assert first.battle != second.battle
    assert first.guess == second.guess
