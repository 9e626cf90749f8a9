"""What each seat sees of a game."""

import dataclasses
from collections.abc import Iterator

from plotroom.games.doubleblind.counters import under_cover
from plotroom.games.doubleblind.display import charts
from plotroom.games.doubleblind.legality import might_fire
from plotroom.games.doubleblind.records import (
    BLANK,
    Battle,
    Counter,
    Fleet,
    Phase,
    Squadron,
    Status,
)
from plotroom.games.doubleblind.words import label_of, name_place, spell_face
from plotroom.games.doubleblind.worlds import score_of
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import counted
from plotroom.kernel.records import NOBODY
from plotroom.kernel.view import Force, Piece, View, may_know
from plotroom.kernel.vocabulary import facts_of

MOST_SUSPECTS_NAMED = 3


def view(battle: Battle, cast: Cast, viewer: int) -> View:
    forces = tuple(_force(battle, cast, fleet, viewer) for fleet in battle.fleets)
    return View(forces, (charts.key(cast, viewer),), tuple(charts.charts(battle, cast, viewer)))


def _force(battle: Battle, cast: Cast, fleet: Fleet, viewer: int) -> Force:
    is_own = may_know(viewer, fleet.side)
    in_play = [counter for counter in fleet.counters if counter.status != Status.SPARE]
    pieces = [_counter(battle, cast, counter, viewer) for counter in in_play]
    for squadron in () if is_own else under_cover(battle, fleet):
        facts = {"where": "hidden"} | _face(battle, squadron, viewer, ["as last seen"])
        pieces.append(Piece(cast.name(squadron.number), facts))
    for number in fleet.squadrons:
        if battle.squadrons[number].is_destroyed:
            pieces.append(Piece(cast.name(number), {"where": "destroyed"}))
    return Force(cast.sides[fleet.side], tuple(pieces), tuple(_notes(battle, cast, fleet, is_own)))


def _notes(battle: Battle, cast: Cast, fleet: Fleet, is_own: bool) -> Iterator[str]:
    clock = battle.clock
    standing = [f"Score {score_of(battle, fleet)} on day {clock.round} of {clock.last_round}"]
    if clock.phase != Phase.DEPLOYMENT:
        standing.append("side one" if battle.side_one == fleet.side else "side two")
    yield ", ".join([*standing, counted(fleet.blanks, "blank")])
    yield from cast.notes[fleet.side][1:]  # all but the bill
    if is_own and (waiting := [label_of(counter.tag, cast) for counter in _asked(battle, fleet)]):
        yield f"Orders this phase, in this order: {' '.join(waiting)}"


def _asked(battle: Battle, fleet: Fleet) -> list[Counter]:
    on_board = [counter for counter in fleet.counters if counter.is_on_board]
    if battle.clock.is_over or battle.clock.phase >= Phase.RESUPPLY:
        return []
    if battle.clock.phase not in (Phase.FIRST_VOLLEY, Phase.SECOND_VOLLEY):
        return on_board
    if any(counter.hits for either in battle.fleets for counter in either.counters):
        return [counter for counter in on_board if counter.hits]
    return [counter for counter in on_board if might_fire(battle, fleet, counter)]


def _counter(battle: Battle, cast: Cast, counter: Counter, viewer: int) -> Piece:
    facts = {"is": "blank", "where": _whereabouts(battle, cast, counter, viewer)}
    if counter.is_covered and not may_know(viewer, counter.side):
        facts |= {"is": "?", "factors": "", "points": "", "notes": _suspects(battle, cast, counter)}
    elif not counter.is_blank:
        squadron = battle.squadrons[counter.squadron]
        remarks = ["covered" if counter.is_sighted else "unseen"] * counter.is_covered
        remarks += ["spotted"] * counter.is_spotted
        remarks += [f"taking {counted(counter.hits, 'hit')}"] * bool(counter.hits)
        facts |= {"is": cast.name(squadron.number)} | _face(battle, squadron, viewer, remarks)
    return Piece(label_of(counter.tag, cast), facts)


def as_known(squadron: Squadron, viewer: int) -> Squadron:
    """To its enemy, it is as it was when last seen."""
    is_own = may_know(viewer, squadron.side)
    return squadron if is_own else dataclasses.replace(squadron, now=squadron.seen)


def _face(battle: Battle, squadron: Squadron, viewer: int, remarks: list[str]) -> dict[str, str]:
    known = as_known(squadron, viewer)
    facts = facts_of(known, battle.rules, viewer, viewer == squadron.side)
    return {
        "factors": spell_face(*known.now.factors),
        "points": f"{known.now.hits_left} of {squadron.design.hits_left}",
        "notes": ", ".join([*facts.remarks(), *["no fuel"] * (not known.now.has_fuel), *remarks]),
    }


def _whereabouts(battle: Battle, cast: Cast, counter: Counter, viewer: int) -> str:
    if charts.is_in_sight(battle, counter, viewer):
        return name_place(counter.place, cast)
    if not (counter.is_sighted or may_know(viewer, counter.side)):
        is_traced = counter.last_seen != NOBODY
        return f"last seen in {cast.places[counter.last_seen]}" if is_traced else "unseen"
    if counter.is_on_board:
        return _starting_area(battle, cast, counter) if may_know(viewer, counter.side) else "unseen"
    due = f"in {counted(counter.days_left, 'day')}"
    if may_know(viewer, counter.side):
        return f"due at {name_place(counter.destination, cast)} {due}"
    return f"left {cast.places[counter.system]}, due {due}"


def _starting_area(battle: Battle, cast: Cast, counter: Counter) -> str:
    starts = battle.fleets[counter.side].starts
    if not counter.is_blank:
        starts = [battle.squadrons[counter.squadron].start]
    places = " or ".join(name_place(start, cast) for start in starts)
    return f"within {battle.rules.deployment_spread} of {places}"


def _suspects(battle: Battle, cast: Cast, counter: Counter) -> str:
    """What a covered counter could be, once all that both sides have seen leaves few answers."""
    squadrons = (battle.squadrons[number] for number in battle.fleets[counter.side].squadrons)
    groups = (cast.groups[s.group].name for s in squadrons if counter.suspects & s.bit)
    names = [*dict.fromkeys(groups), *["blank"] * (counter.suspects & BLANK)]
    is_useful = len(names) <= MOST_SUSPECTS_NAMED and battle.clock.phase != Phase.DEPLOYMENT
    return " or ".join(names) if is_useful else ""
