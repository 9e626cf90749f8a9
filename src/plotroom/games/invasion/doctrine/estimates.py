"""Doctrine's reading of the position."""

from plotroom.games.invasion.geography import gap
from plotroom.games.invasion.kinds import FACINGS, INVADER, Doctrine, Objective, Status
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.kernel.records import NOBODY

HEAVY_FLAK = 6  # shots
ODDS_TO_ATTACK = 1.5
ODDS_TO_LAND = 2.0
LONGEST_ODDS = 0.5
COMPANIES_CONCEALED = 5  # a guess, for each concealed unit
LAST_ROUNDS = 4  # in which the invader attacks at long odds


def threat(battle: Battle, side: int, facing: int) -> float:
    """The enemy's CFP there, as far as it can be told."""
    enemy = battle.enemy(side)
    front = enemy.fronts[facing]
    return front.strength + front.concealed * concealed_cfp(battle, enemy)


def concealed_cfp(battle: Battle, owner: Force) -> float:
    troops = battle.rules.troops
    company = troops.base_cfp[3] + troops.cfp_a_level * max(0, owner.nation.tech_level)
    return COMPANIES_CONCEALED * company


def expects_flak(battle: Battle, force: Force, facing: int) -> bool:
    front = battle.enemy(force.side).fronts[facing]
    return front.flak + front.concealed > 0


def is_wanted(battle: Battle, side: int, facing: int) -> bool:
    return battle.is_prize(facing) and not battle.is_held(facing, side)


def is_on_the_planet(force: Force) -> bool:
    for front in force.fronts:
        if front.holders:
            return True
    return False


def rounds_left(battle: Battle) -> int:
    return battle.clock.last_round - battle.clock.round


def keeps_searching(battle: Battle) -> bool:
    """In a long war it searches for the first half of each month, and lets the rest pass."""
    length = battle.setting.rounds_a_month
    return not length or 2 * ((battle.clock.round - 1) % length) < length


def has_regulars(force: Force) -> bool:
    """Commandos wait for them, if there are any to wait for."""
    for unit in force.units:
        is_coming = unit.status.value <= Status.COMING.value
        if is_coming and unit.is_troops and not unit.design.is_commando:
            return True
    return False


def dares(battle: Battle, force: Force, facing: int) -> bool:
    own, theirs = force.fronts[facing], battle.enemy(force.side).fronts[facing]
    odds = ODDS_TO_ATTACK
    if theirs.alarm == 1 or (force.side == INVADER and not (own.inbound or force.embarked)):
        odds = 1.0
    is_covered = force.armed_ships > 0 and theirs.concealed > 0  # an attack finds them a target
    if force.side == INVADER and (is_covered or rounds_left(battle) < LAST_ROUNDS):
        odds = LONGEST_ODDS
    return own.strength + own.lurking >= odds * threat(battle, force.side, facing)


def march(battle: Battle, force: Force, unit: Unit) -> int:
    """The nearest facing where it is needed, and would not be thrown away. An invader also
    sends its spare units to facings that have no garrison."""
    is_occupier = force.side == INVADER and battle.setting.objective != Objective.RAID
    is_extra = force.fronts[unit.facing].holders > battle.is_prize(unit.facing)
    is_spare = is_occupier and (is_extra or _is_resisted_elsewhere(battle, unit.facing))
    pick, best = NOBODY, 0.0
    for facing in range(FACINGS):
        own, danger = force.fronts[facing], threat(battle, force.side, facing)
        committed = own.strength + own.inbound
        is_bare = is_spare and battle.is_prize(facing) and not own.holders
        if facing == unit.facing or not (is_bare or is_wanted(battle, force.side, facing)):
            continue
        is_under_way = unit.goal == facing
        if committed > ODDS_TO_LAND * danger and not is_under_way:
            continue
        if force.side != INVADER and committed + own.lurking + unit.cfp < danger:
            continue
        appeal = (4.0 if is_under_way else 1.0) / gap(unit.facing, facing)
        appeal *= min(1.0, (committed + unit.cfp) / (1 + danger))
        if appeal > best:
            pick, best = facing, appeal
    return pick


def _is_resisted_elsewhere(battle: Battle, facing: int) -> bool:
    """The invader has held the planet long enough and has not won, so troops must be hidden where
    he has no garrison."""
    rounds = min(battle.rounds_held, battle.world.facings[facing].rounds_guarded - 1)
    is_conquest = battle.setting.objective == Objective.CONQUEST
    return is_conquest and rounds >= battle.rules.combat.hold_rounds


def is_shy(battle: Battle, force: Force) -> bool:
    """Whether it keeps out of the sight of the enemy's ships."""
    return battle.enemy(force.side).armed_ships > 0 and force.nation.doctrine != Doctrine.STAND


def lies_low(battle: Battle, force: Force) -> bool:
    """A defender under the enemy's ships gains more by time than by any fight that shows him."""
    is_invaded = force.side != INVADER and battle.setting.objective != Objective.RAID
    return is_invaded and is_shy(battle, force)


def is_last_ditch(battle: Battle, facing: int) -> bool:
    """Whether the defender could lose the planet this round, unless he contests that facing."""
    if not battle.is_prize(facing):
        return False
    is_conquest = battle.setting.objective == Objective.CONQUEST
    is_falling = battle.rounds_held > 0 or facings_left(battle, facing) == 0
    return rounds_left(battle) == 0 or (is_conquest and is_falling)


def facings_left(battle: Battle, but_for: int) -> int:
    """That the invader has yet to take."""
    left = 0
    for facing in range(FACINGS):
        left += facing != but_for and is_wanted(battle, INVADER, facing)
    return left
