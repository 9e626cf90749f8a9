"""Giving up the war: who does, who holds on, and to whom a claimant submits."""

from plotroom.games.war.allegiance import camp_of, has_enemy, is_enemy, is_enthroned, throne_of
from plotroom.games.war.events.government import HoldsOn
from plotroom.games.war.muster import total_strength
from plotroom.games.war.politics import stop
from plotroom.games.war.records import Faction, Status, War
from plotroom.games.war.revolts import strongest_rival, submit
from plotroom.games.war.scoring import leader_on_points
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def see_who_is_exhausted(table: Table, war: War) -> None:
    """All are judged before any stops, so that enemies may be exhausted together."""
    for faction in war.factions:
        is_at_war = camp_of(war, faction.side) != NOBODY and has_enemy(war, faction.side)
        has_no_will = is_at_war and faction.will <= war.rules.will.exhausted
        holds_on = has_no_will and is_unbeaten(war, faction)
        if holds_on and not faction.holds_on:
            table.tell(HoldsOn(faction.side), to=faction.side)
        faction.is_spent, faction.holds_on = has_no_will and not holds_on, holds_on
    for faction in war.factions:
        if faction.is_spent:
            give_up(table, war, faction, Status.EXHAUSTED)


def is_unbeaten(war: War, faction: Faction) -> bool:
    """Whether it holds on, though it has no Will left."""
    rival = strongest_rival(war, faction)
    if rival != NOBODY:
        return sits_on_the_throne(war, faction) or not would_submit_to(war, faction, rival)
    own, enemies = total_strength(war, faction.side), strongest_enemy(war, faction.side)
    if 100 * enemies < war.rules.will.feeble_percent * own:
        return True
    camp = camp_of(war, faction.side)
    is_ahead = leader_on_points(war, war.rules.victory.stalemate) == camp
    return is_ahead and strength_of_camp(war, camp) > enemies


def sits_on_the_throne(war: War, faction: Faction) -> bool:
    holder = war.worlds[throne_of(war, faction)].holder
    return is_enthroned(war, faction) and holder == faction.side


def would_submit_to(war: War, faction: Faction, rival: int) -> bool:
    percent = war.rules.revolts.submit_percent
    return 100 * total_strength(war, rival) >= percent * total_strength(war, faction.side)


def strength_of_camp(war: War, camp: int) -> int:
    strength = 0
    for side in range(len(war.factions)):
        if camp_of(war, side) == camp:
            strength += total_strength(war, side)
    return strength


def strongest_enemy(war: War, side: int) -> int:
    """The strength of the strongest alliance that it is at war with."""
    most = 0
    for other in range(len(war.factions)):
        if is_enemy(war, side, other):
            most = max(most, strength_of_camp(war, camp_of(war, other)))
    return most


def give_up(table: Table, war: War, faction: Faction, status: Status) -> None:
    """Claimants make no armistice. One submits to the ruler, if he is a match for him, or else to
    the strongest of the others."""
    heir, ruler = strongest_rival(war, faction), war.standings[faction.charter.nation].ruler
    if heir == NOBODY:
        stop(table, war, faction, status, NOBODY)
        return
    is_a_rival = ruler != faction.side and camp_of(war, ruler) != NOBODY
    if is_a_rival and would_submit_to(war, faction, ruler):
        heir = ruler
    war.factions[heir].is_spent = False
    submit(table, war, faction, war.factions[heir], status)
