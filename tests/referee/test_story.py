"""News with like lines summed up, and a battle's summary."""

import pytest
from support import command, every_game

import plotroom
from plotroom.referee.log import Entry
from plotroom.referee.passages import MOST_OF_A_KIND, passages
from plotroom.referee.summary import LONGEST_POST

COMPUTER = {"all": "doctrine"}


def told(name, *texts, kind="event"):
    return [Entry(1, "fire", kind, name, text) for text in texts]


def test_like_lines_are_summed_up_and_none_is_lost():
    launches = told(
        "launch", *(f"Viper {n} is launched." for n in range(1, 81)), "Gig is launched."
    )
    hits = told("hit", *(f"Cruiser takes {n} hits." for n in range(2, 22)))
    read = list(passages([*launches, *hits]))
    assert [each.text for each in read[:2]] == [
        "80 \N{MULTIPLICATION SIGN} Viper is launched.",
        "Gig is launched.",
    ]
    assert read[-1].text == f"And {20 - MOST_OF_A_KIND} more like these"
    assert sum(len(each.folded) or 1 for each in read) == 101


def test_a_brief_blind_battle_leaves_out_its_moves():
    report = plotroom.run("doubleblind/even", seed=1, players=COMPUTER)
    brief = " ".join(entry.text for entry in report.events if not entry.is_working)
    assert " moves 2 from" not in brief
    assert "fires on" in brief


def test_a_summary_has_the_result_the_turning_points_the_losses_and_the_survivors(begin, path):
    game = begin("squadrons/even", players=COMPUTER, seed=1)
    text = command("export", path, "--summary").stdout
    assert text.splitlines()[2] == game.show(since=1).log[-1].text
    for heading in ("Turning points", "Losses", f"{game.show().outcome}: what is left"):
        assert f"## {heading}" in text
    lost = sum(
        p.facts == {"station": "destroyed"} for f in game.show().board.forces for p in f.pieces
    )
    rows = [line.split(" | ") for line in text.splitlines() if line.startswith(("| Blue", "| Red"))]
    assert sum(int(row[2].strip(" |")) for row in rows) == lost
    with pytest.raises(plotroom.InputError, match="format of a summary"):
        game.export("script", summary=True)


def test_a_side_that_is_wiped_out_has_nothing_left(begin):
    game = begin("squadrons/even", players={"Red": "doctrine"})
    for piece in game.show().board.forces[0].pieces:
        game.rule(f"destroy {piece.name}")
    game.answer("doctrine round")
    post = game.export(summary=True)
    assert "Red: what is left" in post
    assert "Blue: what is left" not in post


def test_a_summary_of_many_classes_keeps_within_its_size(begin):
    units = [{"name": f"{'Long ' * 8}class {n}x", "attack": 6, "defense": 3} for n in range(150)]
    sides = [{"name": name, "unit": units} for name in ("Blue", "Red")]
    game = begin({"game": "squadrons", "rounds": 1, "side": sides}, players=COMPUTER, seed=1)
    for format in ("bbcode", "markdown"):
        assert "more rows" in (post := game.export(format, summary=True))
        assert len(post) <= LONGEST_POST


@every_game
def test_every_side_can_have_one(game, begin):
    scenario = plotroom.load(f"{game}/even", set={"rounds": 3})
    session = begin(scenario, players=COMPUTER, seed=1)
    assert "At the end of" in session.shared_with(0).export(summary=True)


def test_a_war_gives_each_target_its_owner_distance_and_worth_and_follows_the_order(begin):
    game = begin(
        "war/even", players={"Duskward": "doctrine"}, seed=1, referee=False, side="Dawnward"
    )
    game.answer("defend, mix, Fleet 1, attack")
    lesson = game.lesson()
    nearest = min(lesson.ranks, key=lesson.ranks.get)
    assert all(word in lesson.effects[nearest] for word in ("parsec", "TL", "siege"))
    assert lesson.effects[max(lesson.ranks, key=lesson.ranks.get)].startswith("Dawnward")
    game.answer(nearest)
    assert f"your orders: attack {nearest}, sent in week 1" in plotroom.sheet(
        game.file, side="Dawnward"
    )
