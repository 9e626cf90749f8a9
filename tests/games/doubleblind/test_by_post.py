"""Two people play through a third, who holds the save and passes on each side's report."""

import re

import pytest
from support import command

import plotroom
from plotroom.kernel.hexes import distance, name_of, toward

WORLD = 1209
ENEMY = {"Blue": "Red", "Red": "Blue"}
DESIGNS = {"Blue": "Battleship|Cruiser|Picket", "Red": "Lancer|Corsair|Scout"}


class Correspondent:
    """Writes all of a phase's orders from the board alone: make for the world, and shoot."""

    def __init__(self, side, position):
        forces = {force.side: force for force in position.board.forces}
        self.position, self.notes = position, forces[side].notes
        self.own = {piece.name: piece.facts for piece in forces[side].pieces}
        enemies = forces[ENEMY[side]].pieces
        self.targets = [p for p in enemies if p.facts.get("is", "?") != "?"]

    def message(self):
        phase, question = self.position.phase, self.position.prompt.question
        if phase == "new counters":
            return [self.position.prompt.options[-1].value]
        if "to place" in question:
            return ["doctrine phase"]
        order = (
            self.deploy if phase == "deployment" else self.fire if "volley" in phase else self.move
        )
        return [order(self.own[counter]) for counter in self.notes[-1].partition(": ")[2].split()]

    def deploy(self, facts):
        return name_of(toward(hex_in(facts), WORLD, 2))

    def move(self, facts):
        return name_of(toward(hex_in(facts), WORLD, factor(facts, "M", of_a_blank=3)))

    def fire(self, facts):
        reach = min(factor(facts, "R"), factor(facts, "S")) if factor(facts, "A") else -1
        near = (p.name for p in self.targets if distance(hex_in(facts), hex_in(p.facts)) <= reach)
        return next(near, "hold")


def hex_in(facts):
    return int(facts["where"][-4:])


def factor(facts, letter, of_a_blank=0):
    return (
        int(re.search(rf"{letter}(\d+)", facts["factors"])[1]) if "factors" in facts else of_a_blank
    )


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """The outcome, the messages that were sent, and each report that each side received."""
    save = tmp_path_factory.mktemp("post") / "game.plotroom"
    plotroom.start("doubleblind/even", save, seed=3, side="Blue").close()
    messages, reports, side = [], {"Blue": [], "Red": []}, "Blue"
    outcome = None
    while not outcome:
        with plotroom.resume(save, side=side) as session:
            position = session.show()
            if position.prompt.kind == "waiting":
                side = ENEMY[side]
                continue
            outcome = session.answer(*Correspondent(side, position).message()).outcome
        is_damage = "to place" in position.prompt.question
        messages.append((position.round, position.phase, side, is_damage))
        for reader, received in reports.items():
            with plotroom.resume(save, side=reader) as session:
                received.append(session.export("markdown"))
    return outcome, messages, reports


def test_each_phase_takes_one_message_and_the_game_is_fought_out(game):
    outcome, messages, reports = game
    assert len(set(messages)) == len(messages)
    for *_, last in reports.values():
        assert "is destroyed" in last
        assert ("A draw" if outcome == "draw" else f"Victory for {outcome}") in last


@pytest.mark.parametrize("side", ["Blue", "Red"])
def test_a_report_holds_nothing_of_the_enemys_but_what_has_been_exposed(game, side):
    _, _, reports = game
    enemy = ENEMY[side]
    for report in reports[side]:
        plain = report.replace("\\", "")
        assert not re.search(rf"In secret: {enemy[0]}|counters of {enemy}|{enemy[0]}\d+ \(", plain)
        log = plain.partition("Kestrel: world")[0]
        for name in set(re.findall(rf"(?:{DESIGNS[enemy]})(?: \d)?", log)):
            assert log[: log.index(name)].endswith("is exposed as ")
    assert "is exposed as" in log
    assert f"In secret: {side[0]}" in log


def test_the_commands_take_a_phase_in_one_message(tmp_path):
    save = tmp_path / "game.plotroom"
    plotroom.start("doubleblind/even", save, side="Blue").close()
    assert command("answer", save, "--side", "Blue", *["0903"] * 7).returncode == 0
    own, enemys = (command("export", save, "--side", side).stdout for side in ("Blue", "Red"))
    assert "0903" in own
    assert "0903" not in enemys
    assert "Where in Kestrel does R1" in enemys
    assert command("export", save).returncode == 2
