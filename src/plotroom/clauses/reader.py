"""From one clause as it is written to the record that the table plays."""

import re

from plotroom.clauses.hooks import EFFECTS, HookPoint
from plotroom.clauses.lexicon import Lexicon
from plotroom.clauses.names import ClauseNames
from plotroom.clauses.schema import ClauseRule
from plotroom.kernel.errors import quote
from plotroom.kernel.expressions.code import Instruction, Op
from plotroom.kernel.expressions.parser import Term, parse, read_term
from plotroom.kernel.house import Clause, End, Moment, Phrase, SeenBy, Setting, Slot, Source
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Mistake, within
from plotroom.orders.terms import name_in

_SETTING = re.compile(r"\s*([\w .]+?)\s*([-+*/]?)=(?!=)(.*)", re.DOTALL)
_SIGNS = {"+": Op.ADD, "-": Op.SUBTRACT, "*": Op.MULTIPLY, "/": Op.DIVIDE}
_SIGNED = re.compile(r"\s*(?:\+.*|-\s*\w+\s*)", re.DOTALL)  # reads like a change, and is none
_KEYS = tuple(dict.fromkeys(key for keys in EFFECTS.values() for key in keys))


def read_clause(rule: ClauseRule, number: int, point: HookPoint, lexicon: Lexicon) -> Clause:
    """Raises `Mistake`, whose path is the key that is at fault."""
    _check_keys(rule, point)
    _check_replacements(rule)
    names = ClauseNames(lexicon, point, rule.each)

    def read(key: str) -> Term:
        with within(key):
            return read_term(text, names) if (text := getattr(rule, key)) else Term(())

    when, roll = read("when"), read("roll")
    if roll.code:
        names.terms["roll"] = Term((name_in(Source.FACT, 0, Slot.ROLL),), roll.called)
    modifier, dice, value, forbid = (read(k).code for k in ("modifier", "dice", "value", "forbid"))
    seen_by = names.seen_by
    _check_secrecy(rule, point, lexicon, names)
    settings = []
    for place, text in enumerate(rule.set):
        with within("set", place):
            names.seen_by = seen_by
            settings.append(_read_setting(text, point, lexicon, names))
    with within("end"):
        _check_ending(rule.end, lexicon, names)
    with within("say"):
        _check_saying(rule.say, point, names)
    saying = Phrase(number, rule.say) if rule.say else NOBODY
    parts = when.code, roll.code, modifier, dice or value, forbid
    name = Phrase(number, rule.name)
    return Clause(name, point.hook, rule.each, seen_by, *parts, tuple(settings), saying, rule.end)


def _check_keys(rule: ClauseRule, point: HookPoint) -> None:
    allowed = EFFECTS[point.kind]
    given = [key for key in _KEYS if getattr(rule, key)]
    effects = ", ".join(key for key in allowed if key not in ("each", "roll"))
    for key in given:
        if key not in allowed:
            raise Mistake(f"a clause on a {point.kind} has no {key}. It may have: {effects}.", key)
    if not set(given) - {"each", "roll"}:
        raise Mistake(f"it does nothing. Give it one of: {effects}.")


def _check_replacements(rule: ClauseRule) -> None:
    for key, text in (("dice", rule.dice), ("value", rule.value)):
        if _SIGNED.fullmatch(text):
            change = quote(f"{key} {text.strip()[0]} {text.strip()[1:].strip()}")
            raise Mistake(f"this is the new number, and not a change. Is {change} meant?", key)


def _check_saying(saying: str, point: HookPoint, names: ClauseNames) -> None:
    known = ["unit"] * ("unit" in names.owners) + ["side"] * names.has_side
    for word in re.findall(r"\{([^{}]*)\}", saying):
        if word not in known:
            blanks = " and ".join(f"{{{each}}}" for each in known)
            advice = f"Only {blanks} can be." if known else f"{point.name} concerns nobody."
            raise Mistake(f"{quote(f'{{{word}}}')} cannot be filled in. {advice}")


def _read_setting(text: str, point: HookPoint, lexicon: Lexicon, names: ClauseNames) -> Setting:
    if not (parts := _SETTING.fullmatch(text)) or parts[1].count(".") > 1:
        raise Mistake(f"{quote(text)} cannot be read. Write STAT = VALUE, or use += or -=.")
    whom, sign, expression = parts.groups()
    if not sign and expression.lstrip().startswith("+"):
        raise Mistake(f"to add to {quote(whom)}, write += in place of = +.")
    stat, slot = names.stat(tuple(whom.split(".")))
    if not stat.bounds:
        free = [key for of in lexicon.stats.values() for key, each in of.items() if each.bounds]
        others = f" A clause may set: {', '.join(free)}." * bool(free)
        raise Mistake(
            f"the game's own rules keep {quote(stat.key)}. Change a throw or a result instead, or "
            f"declare a stat of your own.{others}"
        )
    if slot == Slot.ENEMY and len(lexicon.cast.sides) > 2:
        raise Mistake("with over two sides, there is no one enemy whose stat could be set.")
    value = parse(expression, names)
    if sign:
        before = name_in(stat.source, stat.number, slot)
        value = (before, *value, Instruction(_SIGNS[sign]))
    may_be_unseen = lexicon.game.is_blind or point.hook.kind == Moment.BATTLE_END
    if names.seen_by > stat.seen_by and not may_be_unseen:
        raise _gives_away(names, f"{stat.key} is not")
    is_of_sides = stat.key in lexicon.rules.stats and lexicon.rules.stats[stat.key].of == "side"
    where = Phrase(stat.number, stat.key), stat.source, stat.number, slot
    return Setting(
        *where, value, *stat.bounds, stat.seen_by, is_of_sides, stat.kind is bool, stat.is_shown
    )


def _check_secrecy(
    rule: ClauseRule, point: HookPoint, lexicon: Lexicon, names: ClauseNames
) -> None:
    """Refuse what is sure to be withheld."""
    if names.seen_by == SeenBy.EVERYONE or point.hook.kind == Moment.BATTLE_END:
        return
    if rule.end:
        raise _gives_away(names, "the end of the battle is not")
    is_private = point.kind == "moment" or point.kind == "question" or lexicon.game.is_blind
    if not is_private or (names.seen_by == SeenBy.REFEREE and point.kind != "moment"):
        raise _gives_away(names, f"this {point.kind} is not")


def _gives_away(names: ClauseNames, contrast: str) -> Mistake:
    return Mistake(f"this would give a secret away: {names.secret} is secret, and {contrast}.")


def _check_ending(end: End, lexicon: Lexicon, names: ClauseNames) -> None:
    if end in (End.WIN, End.LOSE) and not names.has_side:
        raise Mistake(
            f'who is to {end.key}? This concerns no side. At a moment, add each = "side".'
        )
    if end == End.LOSE and len(lexicon.cast.sides) > 2:
        raise Mistake("with over two sides, say who wins.")
