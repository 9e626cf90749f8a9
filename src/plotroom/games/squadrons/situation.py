"""What a side can work out about the battle, for its standing orders."""

from plotroom.games.squadrons.doctrine.strength import dice_to_destroy, strength
from plotroom.games.squadrons.records import Battle, Phase
from plotroom.kernel.vocabulary import of_side, of_unit


@of_side("Your firepower times staying power, over the enemy's. Above 1 you are the stronger.")
def odds(battle: Battle, side: int) -> float:
    fleets = battle.fleets
    return strength(battle, fleets[side]) / max(1, strength(battle, fleets[1 - side]))


@of_side("The damage that your whole side has taken, in percent of what would destroy it.")
def losses(battle: Battle, side: int) -> float:
    return 100 * battle.fleets[side].damage / battle.fleets[side].hit_points


@of_side("The damage that the enemy has taken, in percent of what would destroy it.")
def enemy_losses(battle: Battle, side: int) -> float:
    return losses(battle, 1 - side)


@of_unit("Roughly how many attack dice it takes to destroy it in one volley.")
def toughness(battle: Battle, side: int, unit: int) -> int:
    return dice_to_destroy(battle.squadrons[unit])


@of_unit("Of an enemy: the dice that your side has so far aimed at it this round.")
def dice_aimed(battle: Battle, side: int, unit: int) -> int:
    squadron = battle.squadrons[unit]
    is_aimed_at = squadron.side != side and battle.clock.phase == Phase.FIRE
    return squadron.incoming if is_aimed_at else 0
