"""What a side can work out about the battle, for its standing orders and for clauses."""

from plotroom.games.homebrew.records import Battle, enemy_of
from plotroom.kernel.expressions.code import UNKNOWN
from plotroom.kernel.vocabulary import of_side, of_unit


@of_unit("How many units have so far picked it as their target this round.")
def attackers(battle: Battle, side: int, unit: int) -> float:
    target = battle.units[unit]
    is_secret = target.side == side and enemy_of(battle, battle.forces[side]).is_sealed
    return UNKNOWN if is_secret else float(target.attackers)


@of_side("How many enemy units have no attacker yet this round.")
def unengaged(battle: Battle, side: int) -> int:
    return enemy_of(battle, battle.forces[side]).unengaged
