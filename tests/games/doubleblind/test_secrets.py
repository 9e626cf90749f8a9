"""Nothing that a side receives depends on what it cannot know."""

import random
from collections import Counter

import pytest
from conformance.harness import Wanderer, arbitrary
from games.doubleblind.tabletop import AWAY, HOME, Tabletop, unit

from plotroom.games.doubleblind import GAME
from plotroom.games.doubleblind.events.combat import Face
from plotroom.games.doubleblind.events.concealment import Exposed
from plotroom.games.doubleblind.events.supply import Refuelled, Repaired, SpentSupply
from plotroom.games.doubleblind.events.travel import Jumped, Moved
from plotroom.games.doubleblind.options import Capability
from plotroom.games.doubleblind.questions import (
    HowToSpendSupply,
    WhereToMove,
    WhichCapability,
    WhichTarget,
)
from plotroom.games.doubleblind.records import HOLD, Phase, Status, enemy_of
from plotroom.games.doubleblind.starmap import place_at
from plotroom.kernel.primitives import clone
from plotroom.kernel.table import EVERYONE
from plotroom.kernel.view import ONLOOKER

GAMES = 40


def scramble(battle, side, rng):
    """Change every secret of a side's enemy at random, whether or not the result is plausible."""
    enemy = enemy_of(battle, battle.fleets[side])
    covers = [counter for counter in enemy.counters if counter.is_covered]
    contents = [counter.squadron for counter in covers]
    for counter, squadron in zip(covers, rng.sample(contents, len(contents)), strict=True):
        counter.squadron = squadron
        system = rng.choice(battle.systems)
        if counter.status == Status.IN_JUMP:
            counter.destination = place_at(system.number, system.world)
        if not counter.is_blank:
            hidden = battle.squadrons[squadron]
            hidden.now.has_fuel = rng.random() < 0.5
            for capability in Capability:
                points = rng.randint(0, hidden.design.points[capability])
                hidden.now.set_points(battle.rules, capability, points)
    for counter in enemy.counters if enemy.is_sealed else ():
        if counter.is_on_board and battle.clock.phase == Phase.DEPLOYMENT:
            counter.hex = rng.choice(battle.systems).world
        elif counter.is_on_board:
            counter.order = rng.choice([HOLD, 0])
    enemy.whim, enemy.plan.objective, enemy.plan.bearing = rng.randint(1, 999), 0, rng.randrange(6)
    for contact in enemy.plan.contacts:
        contact.attack = rng.random()


def received(table, viewer):
    return [entry.to_json() for entry in table.log if entry.audience in (EVERYONE, viewer)]


class Spy(Wanderer):
    """Calls `inspect` at each prompt."""

    def __init__(self, seed, inspect):
        super().__init__(arbitrary("doubleblind", seed), seed, whimsy=0.3)
        self.inspect = inspect

    def answer(self, decision):
        self.inspect(self, decision)
        return super().answer(decision)


def test_hidden_facts_change_no_view_and_no_guess():
    rng, changed = random.Random(1), Counter()

    def inspect(table, decision):
        if rng.random() < 0.85:
            return
        side, truth, other = decision.side, clone(table.battle), clone(table.battle)
        scramble(other, side, rng)
        changed[other.fleets[1 - side].counters != truth.fleets[1 - side].counters] += 1
        for viewer in (side, ONLOOKER):
            assert GAME.view(other, table.cast, viewer) == GAME.view(truth, table.cast, viewer)
        for battle in (truth, other):
            GAME.reimagine(battle, side, random.Random(0))
        assert other == truth

    for seed in range(GAMES):
        Spy(seed, inspect).play_out()
    assert changed[True] > 100


class Listener(Wanderer):
    """Plays one step. One side follows doctrine and notes its prompts; its enemy sits still."""

    def __init__(self, game, battle, side):
        super().__init__(game.scenario, game.seed)
        self.battle, self.side, self.prompts = battle, side, []
        self.writer.clock = battle.clock
        GAME.step(self, battle)

    def answer(self, decision):
        if decision.side != self.side:
            return HOLD if HOLD in decision.options else decision.options[0]
        if not isinstance(decision.subject, WhichCapability):
            self.prompts.append(self.prompt(decision))
        return decision.doctrine


def test_hidden_facts_change_no_prompt_and_nothing_that_doctrine_does():
    rng, kinds = random.Random(2), Counter()
    for seed in range(GAMES):
        game, side = Wanderer(arbitrary("doubleblind", seed), seed, 0.3).step(), seed % 2
        while not game.battle.clock.is_over:
            truth, other = clone(game.battle), clone(game.battle)
            scramble(other, side, rng)
            prompts = Listener(game, truth, side).prompts
            assert Listener(game, other, side).prompts == prompts
            kinds[Phase(game.battle.clock.phase)] += len(prompts)
            game.step()
    assert all(
        kinds[phase] > 20 for phase in Phase if phase not in (Phase.DEPLOYMENT, Phase.TRANSIT)
    )


def test_a_guess_is_a_game_that_can_be_played_on():
    for seed in range(GAMES):
        table = Wanderer(arbitrary("doubleblind", seed), seed)
        while not table.battle.clock.is_over:
            GAME.reimagine(table.battle, seed % 2, random.Random(seed))
            assert all(holds for holds, _ in GAME.invariants(table.battle))
            table.step()


def test_what_both_sides_are_told_never_names_a_covered_squadron():
    class Censor(Wanderer):
        def tell(self, event, to=EVERYONE):
            counters = [counter for fleet in self.battle.fleets for counter in fleet.counters]
            hidden = {c.squadron for c in counters if c.is_covered and not c.is_blank}
            named = {value for key, value in event._asdict().items() if "squadron" in key}
            assert to != EVERYONE or type(event) is Exposed or not named & hidden, event
            seen[type(event)] += 1

    seen = Counter()
    for seed in range(2 * GAMES):
        Censor(arbitrary("doubleblind", seed), seed, whimsy=0.2).play_out()
    assert {Moved, Jumped, Repaired, Refuelled, SpentSupply, Face} <= seen.keys()


def decoy_game(shuffle):
    """Red gives the same orders to its two counters, whichever of them is the squadron."""
    eye = unit("Eye", "0902", sensors=1, covered=False)
    ship = unit("Ship", "0905", maneuver=3, jump=3, attack=2, sensors=3, range=3, supply=4)
    home = HOME | {"world_at": "0312"}
    table = Tabletop(
        [eye], [ship], [home, AWAY], red_side={"blanks": 1}, shuffles=(1, shuffle), jump_days=1
    )
    is_first = table.counter("Ship").number == 0
    first, second = ("Ship", "blank") if is_first else ("blank", "Ship")
    table.move(**{first: "1004", second: "0905"}).fire()
    table.move(**{first: "jump-Away 0902", second: "jump-Away 0902"})
    table.play(Phase.NEW_COUNTERS, Red="Away-0902").play(Phase.RESUPPLY)
    return is_first, table


def test_a_blank_and_a_cover_look_alike_even_in_the_count_of_prompts():
    games = dict(decoy_game(shuffle) for shuffle in range(1, 9))
    one, other = games[True], games[False]
    assert received(one, 0) == received(other, 0)
    assert one.view(0) == other.view(0)
    waits = [
        [(d.side, type(d.subject)) for d in t.decisions if d.options[1:]] for t in (one, other)
    ]
    assert waits[0] == waits[1]
    assert waits[0].count((1, WhichTarget)) == 2


def test_a_counter_that_can_do_nothing_is_still_asked():
    def inspect(table, decision):
        if isinstance(decision.subject, WhereToMove | WhichTarget | HowToSpendSupply):
            assert len(decision.options) > 1

    for seed in range(GAMES):
        Spy(seed, inspect).play_out()


@pytest.mark.parametrize("occasion", ["deployment", "new counter", "arrival"])
def test_each_shuffle_is_fair(occasion):
    ship, firsts = unit("Ship", "0902", jump=1, maneuver=1), Counter()
    for throw in random.Random(3).sample(range(1, 10**9), 120):
        blanks = {"blanks": int(occasion != "new counter")}
        table = Tabletop([ship], blue_side=blanks, shuffles=(throw, 1), jump_days=1)
        before = 0 if occasion == "deployment" else table.counter("Ship").number
        if occasion == "new counter":
            table.play(Phase.NEW_COUNTERS, Blue="Home-0902")
        if occasion == "arrival":
            table.move(Ship="jump-Home 0901", blank="jump-Home 0917").play(Phase.TRANSIT)
            assert table.counter("Ship").hex == 901
        firsts[table.counter("Ship").number == before] += 1
    assert min(firsts[True], firsts[False]) > 40


def test_a_cover_is_known_by_what_it_has_been_seen_to_do():
    blue = [unit("Fast", "0902", maneuver=5), unit("Slow", "0902", maneuver=1)]
    table = Tabletop(blue, blue_side={"blanks": 1}).move(Fast="0906", blank="0904")
    guesses = {
        piece.facts["where"]: piece.facts["notes"] for piece in table.view(1).forces[0].pieces
    }
    assert guesses["Home 0906"] == "Fast"
    assert guesses["Home 0904"] == "Fast or blank"
    assert guesses["Home 0902"] == "Fast or Slow or blank"
    GAME.reimagine(table.battle, 1, random.Random(0))
    assert (table.counter("Fast").hex, table.counter("Slow").hex) == (906, 902)
