"""The article's two battles, from its printed dice. It prints none for initiative."""

from support import Rigged, same

from plotroom.games.highguard import events as e
from plotroom.games.highguard.legality import salvo_option
from plotroom.games.highguard.options import Effect
from plotroom.games.highguard.records import Phase, Posture, Range, Station, System
from plotroom.kernel.records import NOBODY

LASER, ENERGY, MISSILE = System.LASER, System.ENERGY, System.MISSILE
IMPERIAL_INITIATIVE, SOLOMANI_INITIATIVE = [12, 2], [2, 12]


class Replay(Rigged):
    """Everyone fights in the line and uses no defensive fire, unless told otherwise."""

    def round(self, dice, fire=None, choices=(), takes=()):
        """`fire` maps each target to the (firer, weapon) pairs that are named against it."""
        self.dice, self.choices, self.takes = list(dice), list(choices), list(takes)
        self.fire = {target: list(salvos) for target, salvos in (fire or {}).items()}
        self.throws, self.events = [], []
        self.step(Phase.TERMINAL + 1)
        assert not self.dice
        assert not any(self.fire.values())
        return self

    def answer(self, decision):
        question = decision.subject
        for asked, answer in self.choices:
            if same(asked, question):
                return answer
        match question:
            case e.WhoFires(target):
                salvos = self.fire.get(target)
                return salvo_option(*salvos.pop(0)) if salvos else NOBODY
            case e.WhichSystem():
                return self.takes.pop(0)
        return 0

    @property
    def shots(self):
        """The factor, the number needed and the modifier of each throw to hit."""
        to_hit = (throw for throw in self.throws if isinstance(throw.subject, e.ToHit))
        return [(throw.subject.factor, throw.needs, throw.modifier) for throw in to_hit]

    @property
    def damage(self):
        return [(event.effect, event.amount) for event in self.told(e.BoxesLost)]

    def strength(self, number, weapon):
        unit = self.battle.units[number]
        return unit.craft, unit.effective[weapon]


def test_the_raid_on_the_listening_post():
    grigot, bombers, viper_1, viper_2, post = range(5)
    table = Replay("highguard/dogfight")
    in_reserve = (e.WhichStation(bombers), Station.RESERVE)

    table.round([*SOLOMANI_INITIATIVE, 8, 4, 7], {viper_1: [(bombers, MISSILE)]})
    assert table.shots == [(7, 3, -5)]
    # The article adds 4 and 3 to make 9, so from here on its Viper 1 is two craft stronger.
    assert table.damage == [(Effect.FUEL, 3), (Effect.WEAPON, 2)]
    assert table.strength(viper_1, ENERGY) == (5, 4)

    table.round(
        [*SOLOMANI_INITIATIVE, 8, 12, 8, 6, 4],
        {grigot: [(viper_1, ENERGY), (viper_2, ENERGY)], viper_1: [(grigot, ENERGY)]},
        [in_reserve, (e.WhichRange(1), Range.SHORT)],
    )
    assert table.shots == [(4, 6, -3), (5, 6, -3), (7, 5, 3)]
    assert table.damage == [(Effect.FUEL, 1)]

    on_the_post = [9, 10, 8]  # not printed either
    table.round(
        [*IMPERIAL_INITIATIVE, *on_the_post, 6, 10, 6, 7, 12, 4],
        {
            post: [(bombers, MISSILE)],
            bombers: [(viper_1, ENERGY), (viper_2, ENERGY)],
            viper_1: [(grigot, ENERGY)],
        },
        [(e.WhichRange(0), Range.SHORT)],
    )
    assert table.shots[1:] == [(4, 6, 5), (5, 6, 5), (7, 5, 3)]
    assert table.damage[2:] == [(Effect.FUEL, 1), (Effect.WEAPON, 1), (Effect.FUEL, 1)]
    assert table.told(e.Destroyed) == [(post,)]
    assert table.strength(viper_1, ENERGY) == (3, 3)
    assert table.battle.units[bombers].craft == 8

    running = [(e.WhichPosture(grigot), Posture.RUN), (e.WhichPosture(bombers), Posture.FLEE)]
    pursuing = [(e.WhetherToPursue(viper, 6), True) for viper in (viper_1, viper_2)]
    table.round(IMPERIAL_INITIATIVE, choices=[in_reserve, *running, *pursuing])
    assert table.told(e.Runs) == [(grigot, 6, True), (bombers, 8, False)]

    fleeing = [(e.WhichPosture(viper), Posture.FLEE) for viper in (viper_1, viper_2)]
    table.round(IMPERIAL_INITIATIVE, choices=fleeing)
    assert table.told(e.Runs) == [(viper_1, 6, False), (viper_2, 6, False)]

    table.dice = [[3, 4], [1, 6, 4, 4, 3, 2, 2]]  # the last two are for the two extra losses
    table.step()
    assert [throw.modifier for throw in table.throws[-2:]] == [0, 1]
    assert [unit.survivors for unit in table.battle.units[:4]] == [10, 8, 4, 10]
    assert table.scribe.outcome() == "Imperial"


def test_four_squadrons_against_a_system_defense_boat():
    drayds, boat = range(4), 4
    table = Replay("highguard/ambush")
    short = (e.WhichRange(0), Range.SHORT)

    def lasers(*squadrons):
        return [(number, LASER) for number in squadrons]

    table.round(
        [*SOLOMANI_INITIATIVE, 7, 10, 6, 6, 9, 7, 7, 5],
        {boat: lasers(*drayds), 0: [(boat, MISSILE)]},
        takes=[MISSILE],
    )
    assert table.shots == [(5, 6, -4)] * 4 + [(3, 5, 3)]
    assert table.damage == [(Effect.FUEL, 3), (Effect.COMPUTER, 2)]
    assert table.strength(0, LASER) == (5, 3)

    table.round(
        [*IMPERIAL_INITIATIVE, 8, 5, 6, 7, 2, 4, 4, 9, 11],
        {boat: lasers(1, 2, 3, 0), 0: [(boat, MISSILE)], 1: [(boat, ENERGY)]},
        [short],
    )
    # The article gives missile 2 the beam weapons' 7.
    assert table.shots == [(2, 6, 2), *[(5, 6, -4)] * 3, (3, 7, -4), (5, 6, 3)]
    assert table.damage == [(Effect.INTERIOR_EXPLOSION, 1), (Effect.WEAPON, 3), (Effect.WEAPON, 1)]
    assert (table.strength(0, LASER), table.strength(1, LASER)) == ((1, 2), (9, 4))

    table.round(
        [*IMPERIAL_INITIATIVE, 11, 5, 4, 8, 7, 12, 8, 11, 4, 7],
        {boat: lasers(1, 2, 3), 1: [(boat, MISSILE), (boat, ENERGY)]},
        [short, (e.WhichStation(0), Station.RESERVE)],
        takes=[MISSILE],  # the first hit has to go to the fusion gun
    )
    assert table.shots == [(2, 6, 2), (5, 6, 3), (4, 6, -4), (5, 6, -4), (5, 6, -4)]
    # The article adds 7 and 6 to make 11, and takes two craft for it.
    assert table.damage == [(Effect.INTERIOR_EXPLOSION, 1), (Effect.WEAPON, 2), (Effect.FUEL, 1)]
    assert table.strength(1, LASER) == (5, 3)
    assert (table.strength(boat, ENERGY), table.strength(boat, MISSILE)) == ((1, 4), (1, 1))

    table.dice = [[5, 6, 5, 4, 3, 2, 1, 1], [5, 6, 4, 1]]  # it prints only 3 and 2 recovered
    table.step()
    assert table.told(e.Merged) == [(1, 0, 6, 10)]
    assert [unit.survivors for unit in table.battle.units[:4]] == [10, 1, 10, 10]
    assert table.scribe.outcome() == "Solomani"
