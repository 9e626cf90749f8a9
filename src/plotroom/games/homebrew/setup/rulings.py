"""A referee's changes to a battle under way."""

from plotroom.games.homebrew.options import Rules
from plotroom.games.homebrew.records import Battle
from plotroom.games.homebrew.sequence import end_round, see_who_is_left
from plotroom.games.homebrew.setup.set_up import rebuild_rosters
from plotroom.kernel.game import Fate


def fate(battle: Battle, number: int) -> Fate:
    is_destroyed = battle.units[number].is_destroyed
    return Fate(is_destroyed, {"destroyed": not is_destroyed})


def amend(battle: Battle, rules: Rules) -> None:
    battle.rules, clock = rules, battle.clock
    rebuild_rosters(battle)
    ended_with_its_round = clock.is_over and clock.phase == battle.opening_phase
    clock.resume()
    see_who_is_left(battle)
    if ended_with_its_round and not clock.is_over:
        end_round(battle)
