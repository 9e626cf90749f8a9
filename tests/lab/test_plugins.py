"""Plug-ins replace rules and add games, and leave the standard games alone."""

from pathlib import Path

import pytest
import typer
from pages import blocks_of
from support import command

import plotroom
from plotroom.cli import app
from plotroom.games import game_names
from plotroom.kernel import editions
from plotroom.kernel.plugins import using

ROOT = Path(__file__).parents[2]
GLANCING_BLOWS = ROOT / "docs/examples/glancing_blows.py"
BROADSIDE = ROOT / "docs/examples/broadside"
HEAD = """\
from plotroom.games.squadrons import records, sequence, volleys
from plotroom.games.squadrons.volleys import unstopped_damage
from plotroom.kernel.plugins import replaces
"""


def damage_rule(body):
    return f"{HEAD}@replaces(unstopped_damage)\ndef mine(rules, attack, defense):\n    {body}\n"


def duel(*plugins):
    with using(*plugins):
        return plotroom.load("squadrons/duel")


def counts(scenario, engine="plain"):
    odds = plotroom.odds(scenario, runs=300, seed=1, engine=engine)
    return [share.count for share in odds.outcomes.values()], odds.length.counts


def test_variants_in_one_process_never_share_code():
    before = counts(duel(), "compiled")
    changed = duel(GLANCING_BLOWS)
    assert counts(changed, "compiled") == counts(changed) != before
    assert counts(duel(), "compiled") == counts(duel()) == before


def test_an_edited_plugin_is_another_variant(write):
    harmless = duel(write(damage_rule("return 0"), "mine.py"))
    deadly = duel(write(damage_rule("return 99"), "mine.py"))
    assert counts(harmless)[1] == {100: 300}
    assert counts(deadly)[1] == {1: 300}


def test_a_scenario_keeps_its_plugin_when_it_is_changed():
    changed = duel(GLANCING_BLOWS)
    assert plotroom.load(changed, set={"rounds": 5}).game is changed.game
    with using(GLANCING_BLOWS):
        assert plotroom.load("squadrons/even").game is changed.game
    assert plotroom.load("squadrons/even").game is not changed.game


def test_games_can_still_go_to_another_process_once_a_plugin_is_loaded():
    for game in (duel(GLANCING_BLOWS).game, duel().game):
        assert editions.loads(editions.dumps(game)) is game


def test_each_plugin_builds_on_those_before(write):
    more = write(damage_rule("return unstopped_damage(rules, attack, defense) + 10"), "more.py")
    report = plotroom.run(duel(GLANCING_BLOWS, more), seed=1)
    assert {entry.facts["value"] for entry in report.events if entry.kind == "result"} <= {
        *range(10, 14)
    }
    assert report.rounds == 1


def test_properties_set_up_and_the_step_itself_can_be_replaced(write):
    plugin = f"""{HEAD}
from plotroom.games.squadrons.setup import ratings

@replaces(records.Squadron.current_attack)
def ninety(squadron):
    return 90

@replaces(ratings.rate)
def flat(ships, rules):
    return ratings.Ratings(1, 2, 3, 0)

@replaces(sequence.step)
def surrender(table, battle):
    battle.clock.end(records.Ending.ENEMY_WITHDREW, 1)
"""
    scenario = duel(write(plugin, "mine.py"))
    squadron = scenario.set_up()[0].squadrons[0]
    assert (squadron.current_attack, squadron.defense) == (90, 3)
    assert counts(scenario)[0] == [0, 300, 0]


def test_an_added_game_plays_alike_plain_and_compiled_and_only_when_asked_for():
    with using(BROADSIDE):
        scenario = plotroom.load("broadside/even")
    assert counts(scenario, "compiled") == counts(scenario)
    assert "broadside" not in game_names()


@pytest.mark.parametrize("key", ["plugin", "plugins", "game"])
def test_a_scenario_cannot_load_code(write, tmp_path, key):
    plugin = write(f"open({str(tmp_path / 'ran')!r}, 'w').close()", "mine.py")
    with pytest.raises(plotroom.InputError, match="unknown"):
        plotroom.load(duel().to_data() | {key: str(plugin)})
    assert not (tmp_path / "ran").exists()


def test_every_command_takes_the_option():
    for name, group in typer.main.get_command(app).commands.items():
        for each in getattr(group, "commands", {name: group}).values():
            assert any("--plugin" in parameter.opts for parameter in each.params), each.name


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("def broken(:\n", "line 1: SyntaxError"),
        ("\nfrom plotroom.games.squadrons.volleys import nope", "line 2: ImportError.*'nope'"),
        (HEAD, "does nothing"),
        (f"{HEAD}@replaces(volleys.Pool.scores)\ndef f(): ...", "line 4.*only a game's"),
        (f"{HEAD}@replaces(volleys.volley)\ndef f(): ...", r"f must take \(table, rules, target\)"),
        ("GAME = 'chess'", "GAME must be"),
        ("from plotroom.games.squadrons import GAME", "already a game called 'squadrons'"),
        (damage_rule("return 1 // 0"), "line 6: ZeroDivisionError"),
    ],
)
def test_a_faulty_plugin_is_named_with_its_line(write, source, complaint):
    plugin = write(source, "mine.py")
    with pytest.raises(plotroom.InputError, match=f"mine.py.*{complaint}"), using(plugin):
        plotroom.run("squadrons/duel")


@pytest.mark.parametrize(
    ("source", "direction"),
    [
        ("from plotroom.games.squadrons.ratings import rate", "rate is in {}.setup.ratings."),
        ("from plotroom.games.squadrons.reserve import volley", "volley is in {}.volleys."),
        ("from plotroom.games.squadrons import ratings", "ratings is in {}.setup."),
        ("import plotroom.games.squadrons.schema", "schema is in {}.setup."),
        (f"{HEAD}sequence.volley", "volley is in {}.volleys."),
    ],
)
def test_a_name_that_is_sought_in_the_wrong_file_is_found(write, source, direction):
    with pytest.raises(plotroom.InputError) as refusal:
        duel(write(source, "mine.py"))
    assert str(refusal.value).splitlines()[1:] == [direction.format("plotroom.games.squadrons")]


def test_code_that_cannot_be_compiled_is_shown(write):
    plugin = write(damage_rule("return len(f'{attack.size}')"), "mine.py")
    done = command("odds", "squadrons/duel", "--plugin", plugin.name, cwd=plugin.parent)
    [quoted] = (block.text for block in blocks_of("docs/plugins.md") if block.language == "text")
    assert done.returncode == 2
    assert quoted in done.stderr
    assert "Traceback" not in done.stderr


def test_a_save_needs_the_plugins_that_it_began_with(tmp_path):
    path = tmp_path / "game.plotroom"
    with using(GLANCING_BLOWS, BROADSIDE):
        scenario = plotroom.load("squadrons/duel")
    with plotroom.start(scenario, path) as session:
        assert session.match.scenario.game is scenario.game
    before = path.read_bytes()
    with pytest.raises(plotroom.InputError, match=r"--plugin for 'glancing_blows\.py'\.$"):
        plotroom.resume(path)
    assert path.read_bytes() == before
    with using(GLANCING_BLOWS):
        assert plotroom.show(path).round == 1


def test_a_slip_in_compiled_rules_is_placed_and_is_not_hidden_by_search(write):
    body = "return unstopped_damage(rules, attack, defense) // defense.at_least(6)"
    scenario = duel(write(damage_rule(body), "slip.py"))
    with pytest.raises(plotroom.InputError, match=r"slip.py, line 6: ZeroDivisionError"):
        plotroom.sweep(scenario, {"rounds": [20]}, runs=99, seed=1)
    with pytest.raises(plotroom.PlotroomError, match="Search could not play on"):
        plotroom.run(scenario, seed=1, players={"all": "search:2000"})
