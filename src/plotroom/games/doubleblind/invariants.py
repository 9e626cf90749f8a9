"""What must be true between any two steps."""

from collections.abc import Iterator

from plotroom.games.doubleblind.options import Capability
from plotroom.games.doubleblind.records import (
    BLANK,
    HOLD,
    Battle,
    Counter,
    Fleet,
    Phase,
    Squadron,
    Status,
)
from plotroom.games.doubleblind.sight import is_visible
from plotroom.games.doubleblind.starmap import hex_of, system_of

Claims = Iterator[tuple[bool, str]]


def invariants(battle: Battle) -> Claims:
    for squadron in battle.squadrons:
        yield from _of_squadron(battle, squadron)
    for fleet in battle.fleets:
        in_play = [counter for counter in fleet.counters if counter.status != Status.SPARE]
        yield from _of_fleet(battle, fleet, in_play)
        for counter in in_play:
            yield from _of_counter(battle, counter)


def _of_squadron(battle: Battle, squadron: Squadron) -> Claims:
    now, tariff = squadron.now, battle.rules.tariff
    within_design = zip(now.points, squadron.design.points, strict=True)
    yield all(0 <= points <= most for points, most in within_design), "points are within design"
    factors = [tariff.of(each).factor_for(now.points[each]) for each in Capability]
    yield now.factors == factors, "factors follow from points"


def _of_fleet(battle: Battle, fleet: Fleet, in_play: list[Counter]) -> Claims:
    living = [number for number in fleet.squadrons if not battle.squadrons[number].is_destroyed]
    real = sorted(counter.squadron for counter in in_play if not counter.is_blank)
    yield real == living, "each living squadron has one counter"
    yield (
        (fleet.survivors, fleet.blanks) == (len(real), len(in_play) - len(real)),
        "counts are true",
    )
    listed = sorted((number, system) for system, own in enumerate(fleet.present) for number in own)
    on_board = [(counter.number, counter.system) for counter in in_play if counter.is_on_board]
    yield listed == on_board, "the rosters list all that are on the boards"
    yield bool(living) or battle.clock.is_over, "the game ends when a side is gone"
    yield not fleet.is_sealed, "sealed orders have been opened"


def _of_counter(battle: Battle, counter: Counter) -> Claims:
    bit = BLANK if counter.is_blank else battle.squadrons[counter.squadron].bit
    yield bool(counter.suspects & bit), "a counter is one of its own suspects"
    yield counter.hits == 0 and counter.order == HOLD, "the volley has been resolved"
    if not counter.is_covered:
        squadron = battle.squadrons[counter.squadron]
        yield counter.is_on_board and not counter.is_blank, "only squadrons on a board are face up"
        yield counter.suspects == bit and squadron.seen == squadron.now, "what is face up is known"
    yield counter.is_sighted or counter.is_covered, "what is out of sight is covered"
    if battle.clock.phase != Phase.DEPLOYMENT:
        is_due = is_visible(battle, battle.fleets[counter.side], counter)
        yield counter.is_sighted == is_due, "a side sees where it is present, and nowhere else"
    if counter.status == Status.IN_JUMP:
        board = battle.systems[system_of(counter.destination)]
        yield counter.days_left > 0 and board.contains(hex_of(counter.destination)), "jumps end"
    elif battle.clock.phase != Phase.DEPLOYMENT:
        yield battle.systems[counter.system].contains(counter.hex), "counters stay on the board"
