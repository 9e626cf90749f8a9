"""How an invasion ends. The draft sets no conditions, so these are ours."""

from plotroom.games.invasion.kinds import (
    DEFENDER,
    FACINGS,
    INVADER,
    Alert,
    Cover,
    Ending,
    Objective,
    Status,
)
from plotroom.games.invasion.records import Battle, Unit


def judge_round(battle: Battle) -> None:
    setting, clock = battle.setting, battle.clock
    is_conquest = setting.objective == Objective.CONQUEST
    is_held = battle.rounds_held >= battle.rules.combat.hold_rounds and is_conquered(battle)
    has_months = setting.rounds_a_month > 0
    if setting.objective == Objective.RAID and not setting.missions & ~battle.invader.deeds:
        clock.end(Ending.RAIDED, INVADER)
    elif not _can_invade(battle, has_months):
        clock.end(Ending.REPULSED, DEFENDER)
    elif is_conquest and is_held and not (_is_defender_reeling(battle) or any_resists(battle, 0)):
        clock.end(Ending.CONQUERED, INVADER)
    elif is_conquest and _can_invade(battle, False) and not _can_defend(battle, has_months):
        clock.end(Ending.OVERRUN, INVADER)


def judge_time_out(battle: Battle) -> None:
    objective, clock = battle.setting.objective, battle.clock
    if not _can_invade(battle, False):
        clock.end(Ending.REPULSED, DEFENDER)
    elif objective != Objective.RAID and _is_all_but_conquered(battle):
        clock.end(Ending.CONQUERED if objective == Objective.CONQUEST else Ending.OCCUPIED, INVADER)
    elif not _can_defend(battle, False):
        clock.end(Ending.OVERRUN, INVADER)
    else:
        clock.end(Ending.HELD_OUT, DEFENDER)


def is_conquered(battle: Battle) -> bool:
    for facing in range(FACINGS):
        if battle.is_prize(facing) and not _is_taken(battle, facing):
            return False
    return True


def resists(battle: Battle, facing: int, rounds_ahead: int) -> bool:
    """Whether hidden defenders deny the facing to a conqueror, even if he guards it for so many
    rounds more."""
    rules, guarded = battle.rules.combat, battle.world.facings[facing].rounds_guarded
    is_at_stake = battle.setting.objective == Objective.CONQUEST and battle.is_prize(facing)
    if rules.hidden_resist and is_at_stake and guarded + rounds_ahead < rules.hold_rounds:
        for unit in battle.defender.units:
            is_lurking = unit.cover == Cover.HIDDEN and unit.is_ready and unit.can_hold_ground
            if is_lurking and unit.facing == facing:
                return True
    return False


def any_resists(battle: Battle, rounds_ahead: int) -> bool:
    for facing in range(FACINGS):
        if resists(battle, facing, rounds_ahead):
            return True
    return False


def _is_taken(battle: Battle, facing: int) -> bool:
    """An occupier may still have a fight on its hands, so long as it has not lost the facing."""
    if battle.setting.objective == Objective.OCCUPATION:
        return battle.world.facings[facing].holder == INVADER
    return battle.is_held(facing, INVADER)


def _is_all_but_conquered(battle: Battle) -> bool:
    """When time runs out, a remnant cannot deny a facing to an army."""
    for facing in range(FACINGS):
        ours, theirs = battle.invader.fronts[facing], battle.defender.fronts[facing]
        needed = battle.rules.combat.mopping_up * (theirs.strength + theirs.lurking)
        is_mopping_up = ours.holders > 0 and ours.strength + ours.lurking >= needed
        is_subdued = _is_taken(battle, facing) and not resists(battle, facing, 0)
        if battle.is_prize(facing) and not (is_mopping_up or is_subdued):
            return False
    return True


def _is_defender_reeling(battle: Battle) -> bool:
    """Whether some of its troops have had no chance to act since the enemy came down on them."""
    for unit in battle.defender.units:
        if unit.is_ready and unit.is_troops and unit.alert != Alert.ACTIVE:
            return True
    return False


def _can_invade(battle: Battle, has_months: bool) -> bool:
    is_raid = battle.setting.objective == Objective.RAID
    for unit in battle.invader.units:
        is_fit = unit.design.is_commando if is_raid else unit.is_troops
        if is_fit and _counts(unit, has_months):
            return True
    return False


def _can_defend(battle: Battle, has_months: bool) -> bool:
    """Silos need a unit to fire them, and a grounded ship is only a target."""
    for unit in battle.defender.units:
        if (unit.can_hold_ground or unit.is_aloft) and _counts(unit, has_months):
            return True
    return False


def _counts(unit: Unit, has_months: bool) -> bool:
    """One that is not yet in service counts only while there are months to bring it in."""
    if unit.is_serving or unit.status == Status.COMING:
        return True
    return has_months and unit.status.value < Status.GONE.value
