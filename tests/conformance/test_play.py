"""Any legal play of any game ends, and keeps the game's invariants."""

import re
from pathlib import Path

import pytest
from conformance.harness import Wanderer, arbitrary, every_game

import plotroom
from plotroom.games import find_game
from plotroom.kernel.primitives import clone
from plotroom.kernel.schema import fold
from plotroom.kernel.view import ONLOOKER, REFEREE

BATTLES = 40


class Inspector(Wanderer):
    def answer(self, decision):
        question, words, options, _ = self.prompt(decision)
        assert question
        assert len({fold(word.value) for word in words}) == len(words), "options read alike"
        assert decision.is_measure or len(set(options)) == len(options), "an option is repeated"
        return super().answer(decision)


@every_game
def test_random_play_ends_and_keeps_the_invariants(game):
    for seed in range(BATTLES):
        table = Inspector(arbitrary(game, seed), seed, whimsy=(0, 0.2, 1)[seed % 3]).play_out()
        clock = table.battle.clock
        assert 1 <= clock.round <= clock.last_round
        assert table.writer.ending(table.battle).text
        assert all(entry.text and "None" not in entry.text for entry in table.log)
        for viewer in (REFEREE, ONLOOKER, *range(len(table.cast.sides))):
            assert all(force.table() for force in table.view(viewer).forces)


@every_game
def test_an_empty_ruling_changes_nothing(game):
    """`amend` rebuilds what is derived, so it must arrive where play did."""

    class Amender(Wanderer):
        def step(self, count=1):
            self.scenario.game.amend(self.battle, self.scenario.outline.rules)
            return super().step()

    for seed in range(BATTLES // 2):
        scenario = arbitrary(game, seed)
        amended, untouched = Amender(scenario, seed).play_out(), Wanderer(scenario, seed).play_out()
        assert amended.log == untouched.log
        assert amended.view() == untouched.view()


@every_game
def test_a_step_replays_from_a_copy_of_its_state(game):
    """The referee and the compiled loop both rely on the records holding everything."""

    class Forgetful(Wanderer):
        def step(self, count=1):
            self.battle = clone(self.battle)
            self.writer.clock = self.battle.clock
            return super().step()

    for seed in range(BATTLES // 4):
        scenario = arbitrary(game, seed)
        assert Forgetful(scenario, seed).play_out().log == Wanderer(scenario, seed).play_out().log


@every_game
def test_survivors_make_a_valid_scenario(game):
    for seed in range(BATTLES // 2):
        table = Wanderer(arbitrary(game, seed), seed).play_out()
        data = table.scenario.to_data()
        for number, side in enumerate(data["side"]):
            left = table.scenario.game.survivors(table.battle, table.cast, number)
            side["unit"] = left or side["unit"]
        assert plotroom.check(data).sides


@every_game
def test_the_committed_playthrough_is_unchanged(game, request):
    path = Path(__file__).parents[1] / "games" / game / "playthrough.txt"
    report = plotroom.run(f"{game}/even", seed=1)
    text = "".join(f"{entry.round} {entry.phase}: {entry.text}\n" for entry in report.events)
    if request.config.getoption("--record"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")


@every_game
def test_it_has_three_scenarios_and_a_template(game, tmp_path):
    names = [listing.name for listing in plotroom.list_scenarios() if listing.game == game]
    assert len(names) >= 3
    for source in [*names, plotroom.new(game, tmp_path / "new.toml")]:
        scenario = plotroom.load(source)
        assert plotroom.check(scenario).sides
        assert plotroom.load(scenario.to_data()).outline == scenario.outline


@every_game
def test_every_rule_is_explained_and_can_be_overridden(game, tmp_path):
    rulebook = plotroom.rules(game)
    assert all(rule.about.endswith(".") for rule in rulebook.rules)
    every_default = tmp_path / "house.toml"
    uncommented = re.sub(r"(?m)^# (\S+ = )", r"\1", rulebook.to_toml())
    every_default.write_text(uncommented, encoding="utf-8")
    assert (
        plotroom.load(find_game(game).folder / "template.toml", rules=every_default).house_rules
        == {}
    )


@every_game
@pytest.mark.parametrize("kind", ["phases", "endings", "losses"])
def test_its_choices_are_numbered_from_zero(game, kind):
    members = getattr(find_game(game), kind)
    assert sorted(members) == list(range(len(members)))
