"""Each unit takes one of the scenario's stances, unseen."""

from plotroom.games.homebrew.events import TakesStance
from plotroom.games.homebrew.questions import WhichStance
from plotroom.games.homebrew.records import Battle, Force
from plotroom.kernel.table import Table

USUAL_STANCE = 0


def take_stances(table: Table, battle: Battle) -> None:
    for force in battle.forces:
        choose_stances(table, battle, force)
    for force in battle.forces:
        force.is_sealed = False
        for number in force.units:
            battle.units[number].stance = battle.units[number].order
    for force in battle.forces:
        for number in force.units:
            table.tell(TakesStance(number, battle.units[number].stance))


def choose_stances(table: Table, battle: Battle, force: Force) -> None:
    force.is_sealed = True
    for number in force.units:
        question = WhichStance(number)
        if table.asking(force.side, question):
            for stance in range(battle.stances):
                table.offer(stance)
        battle.units[number].order = table.choose(force.side, question, USUAL_STANCE)
