"""The battle in words."""

from plotroom.games.squadrons import events as e
from plotroom.games.squadrons.records import Battle, Ending, Station
from plotroom.kernel.cast import Cast
from plotroom.kernel.game import Wording
from plotroom.kernel.narration import first_words, verdict, yes_or_no
from plotroom.kernel.prose import counted, dice
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Subject

_STATIONS = {
    Station.LINE: "in the line of battle",
    Station.RESERVE: "in reserve",
    Station.RECOVERY: "in reserve, waiting to be recovered",
    Station.ABOARD: "aboard",
}


def narrate(subject: Subject, cast: Cast) -> str:
    return first_words(subject, cast, _throw, _event, _question)


def _throw(subject: Subject, cast: Cast) -> str | None:
    match subject:
        case e.AttackDice(target):
            return f"Attack on {cast.name(target)}"
        case e.DefenseDice(target):
            return f"Defense of {cast.name(target)}"
        case e.Damage(target):
            return f"Damage to {cast.name(target)}"
        case e.DamageControl(squadron):
            return f"Damage control on {cast.name(squadron)}"
        case e.Repairs(squadron):
            return f"Repairs to {cast.name(squadron)}"
        case e.TacticsRoll(side):
            return f"Tactics of {cast.sides[side]}"
        case e.BonusDice(side):
            return f"Bonus attack dice for {cast.sides[side]}"
    return None


def _event(subject: Subject, cast: Cast) -> str | None:
    name, sides = cast.name, cast.sides
    match subject:
        case e.Engages(firer, target, count, with_bonus, past_the_line):
            bonus = ", one of them the admiral's" if with_bonus else ""
            action = (
                f"reaches {name(target)} in reserve" if past_the_line else f"engages {name(target)}"
            )
            return f"{name(firer)} {action} with {dice(count)}{bonus}."
        case e.FiresBack(firer, target, count):
            return f"{name(firer)} fires back at {name(target)} with {dice(count)}."
        case e.Damaged(squadron, damage, jump, attack, defense):
            state = f"{jump}/{attack}/{defense} with {damage} damage"
            return f"{name(squadron)} is down to {state}{'' if attack else ', and cannot fire'}."
        case e.Destroyed(squadron):
            return f"{name(squadron)} is destroyed."
        case e.Repaired(squadron, 0):
            return f"{name(squadron)} is fully repaired."
        case e.Repaired(squadron, damage, jump, attack, defense):
            return f"{name(squadron)} is back to {jump}/{attack}/{defense} with {damage} damage."
        case e.Deployed(side, line, reserve):
            return f"{sides[side]}: {line or 'none'} in the line, {reserve or 'none'} in reserve."
        case e.HeldBack(squadron, station):
            return f"{name(squadron)} is {_STATIONS[station]}."
        case e.Launched(rider, tender, station):
            return f"{name(tender)} launches {name(rider)} into the {station.words}."
        case e.LostAboard(rider, tender):
            return f"{name(rider)} is lost aboard {name(tender)}."
        case e.Recovered(rider, tender):
            return f"{name(tender)} recovers {name(rider)}."
        case e.Jumped(squadron, parsecs, riders):
            load = f" with {counted(riders, 'rider squadron')} aboard" if riders else ""
            return f"{name(squadron)} jumps out{load}, and can go {counted(parsecs, 'parsec')}."
        case e.Outwitted(winner) if winner == NOBODY:
            return "Neither admiral outwits the other."
        case e.Outwitted(winner):
            return f"The contest of tactics goes to {sides[winner]}."
        case e.BreaksOff(side):
            return f"{sides[side]} can take no more, and must break off."
    return None


def _question(subject: Subject, cast: Cast) -> str | None:
    match subject:
        case e.WhichStation(squadron):
            return f"Where does {cast.name(squadron)} stand this round?"
        case e.WhetherToLaunch(rider):
            return f"Is {cast.name(rider)} launched?"
        case e.WhichTarget(firer, count):
            return f"What does {cast.name(firer)} attack with its {dice(count)}?"
        case e.WhetherToFireBack(firer, count):
            return f"Does {cast.name(firer)} fire back with its {dice(count)}?"
        case e.WhetherToSpendBonus(firer, left):
            return f"Does {cast.name(firer)} use one of the admiral's bonus dice ({left} left)?"
        case e.WhichTender(rider):
            return f"Which tender recovers {cast.name(rider)}?"
        case e.WhetherToJump(squadron):
            return f"Does {cast.name(squadron)} jump out?"
    return None


def word_option(question: Subject, option: int, cast: Cast) -> Wording:
    match question:
        case e.WhichStation():
            return Wording(Station(option).key, _STATIONS[Station(option)].capitalize())
        case e.WhetherToLaunch():
            station = Station(option)
            stays = station == Station.ABOARD
            return Wording(station.key, "Stay aboard" if stays else f"Launch to the {station.key}")
        case e.WhetherToSpendBonus():
            return yes_or_no(option, "Add a die", "Keep it for later")
        case e.WhetherToJump():
            return yes_or_no(option, "Jump out of the battle", "Stay")
        case e.WhetherToFireBack() if option == NOBODY:
            return Wording("hold fire", "Hold fire, to repair or be recovered")
        case e.WhichTender() if option == NOBODY:
            return Wording("stay out", "Stay out")
        case e.WhichTender():
            return Wording(cast.name(option), f"Go aboard {cast.name(option)}")
    return Wording(cast.name(option), f"Attack {cast.name(option)}")


def word_ending(battle: Battle, cast: Cast) -> str:
    return verdict(battle.clock, cast, _REASONS[Ending(battle.clock.ending)])


_REASONS = {
    Ending.ENEMY_DESTROYED: "every squadron of {loser} is destroyed",
    Ending.ENEMY_WITHDREW: "what is left of {loser} has jumped out",
    Ending.BOTH_DESTROYED: "both sides are destroyed",
    Ending.NOBODY_LEFT: "nobody is left in the system",
    Ending.STALEMATE: "nobody can fire, and nobody is repairing",
    Ending.ROUND_LIMIT: "the last round has been played",
}
