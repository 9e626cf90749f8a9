"""The sequence of a week: news, orders, jumps, battles, sieges and repairs. Then the quarter's."""

from plotroom.games.war.allegiance import heir_of
from plotroom.games.war.battles import fight_next, find_contacts
from plotroom.games.war.council import govern
from plotroom.games.war.exhaustion import give_up, see_who_is_exhausted
from plotroom.games.war.mail import open_mail
from plotroom.games.war.movement import move_fleets
from plotroom.games.war.navigation import find_front
from plotroom.games.war.options import QUARTER
from plotroom.games.war.politics import check_for_unrest, reckon_will, see_to_capital
from plotroom.games.war.records import Faction, Fortune, Loss, Policy, Status, War
from plotroom.games.war.repairs import repair_fleets, repair_garrisons
from plotroom.games.war.revolts import see_who_reigns, tempt_admirals
from plotroom.games.war.scoring import see_if_it_is_over
from plotroom.games.war.sieges import press_sieges
from plotroom.games.war.treasury import keep_accounts
from plotroom.kernel.batch import Losses
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def step(table: Table, war: War) -> None:
    """Each battle is a step of its own. The week's last step also ends it."""
    if len(war.contacts):
        fight_next(table, war)
    else:
        begin_week(table, war)
    if not len(war.contacts):
        end_week(table, war)


def is_willing(war: War, faction: Faction) -> bool:
    return war.standings[faction.side].camp != NOBODY


def begin_week(table: Table, war: War) -> None:
    """The post is opened whenever a letter that takes no time could be in it."""
    open_mail(table, war)
    for faction in war.factions:
        if is_willing(war, faction):
            govern(table, war, faction)
    for faction in war.factions:
        if is_willing(war, faction) and faction.policy == Policy.SUE:
            give_up(table, war, faction, Status.SUED)
    open_mail(table, war)
    move_fleets(table, war)
    find_contacts(table, war)


def end_week(table: Table, war: War) -> None:
    press_sieges(table, war)
    repair_fleets(war)
    repair_garrisons(war)
    if war.clock.round % QUARTER == 0:
        check_for_unrest(table, war)
    open_mail(table, war)
    for faction in war.factions:
        if is_willing(war, faction):
            see_who_reigns(table, war, faction)
        if is_willing(war, faction):
            see_to_capital(table, war, faction)
    if war.clock.round % QUARTER == 0:
        end_quarter(table, war)
    open_mail(table, war)
    begin_next_week(war)


def begin_next_week(war: War) -> None:
    see_if_it_is_over(war)
    if not war.clock.is_over:
        war.clock.round += 1


def end_quarter(table: Table, war: War) -> None:
    for faction in war.factions:
        if is_willing(war, faction):
            keep_accounts(table, war, faction)
            reckon_will(table, war, faction)
            if war.clock.round % (2 * QUARTER) == 0:
                find_front(war, faction)
    see_who_is_exhausted(table, war)
    for faction in war.factions:
        if is_willing(war, faction):
            tempt_admirals(table, war, faction)


def count_losses(war: War, losses: Losses) -> None:
    for design in range(len(war.designs)):
        losses.add(design, Loss.DESTROYED, war.destroyed[design])
        losses.add(design, Loss.BUILT, war.built[design])
    for number in range(len(war.worlds)):
        world, native = war.worlds[number], heir_of(war, war.natives[number])
        losses.befall(number, Fortune.CHANGES_HANDS, world.has_changed_hands)
        losses.befall(number, Fortune.ENDS_IN_OTHER_HANDS, world.holder != native)
        losses.befall(number, Fortune.SEES_BATTLE, world.has_seen_battle)
