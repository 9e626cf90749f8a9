"""From a control sheet's codes to a design: what each box does, and what may be mounted."""

import dataclasses
import re
from collections.abc import Iterator, Sequence

from plotroom.formats.control_sheets import TROOPS, company, company_code, is_engine, spell
from plotroom.games.invasion.doctrine.estimates import COMPANIES_CONCEALED
from plotroom.games.invasion.kinds import Kind, Mobility, Munition, Role
from plotroom.games.invasion.options import (
    HIGHEST_TECH,
    Rules,
    SystemRules,
    TroopRules,
    WhichTroops,
)
from plotroom.games.invasion.records import SLACK, Box, Design, Unit
from plotroom.games.invasion.sheets import weapon
from plotroom.kernel.schema import Mistake

SILO = "Silo"

_SYSTEMS = {
    "A": ("a", Role.ARMOR),
    "D": ("d", Role.POINT_DEFENSE),
    "Dc": ("dc", Role.POINT_DEFENSE),
    "G": ("g", Role.GUN),
    "R": ("r", Role.LAUNCHER),
    "W": ("w", Role.GUN_LAUNCHER),
    "Rc": ("rc", Role.CAPITAL_LAUNCHER),
    "Wc": ("wc", Role.CAPITAL_GUN_LAUNCHER),
    "L": ("laser", Role.BEAM),
    "F": ("f", Role.BEAM),
    "E": ("e", Role.BEAM),
    "P": ("p", Role.PRIMARY),
    "Z": ("z", Role.DATALINK),
    "Mg": ("mg", Role.MAGAZINE),
    "Xr": ("xr", Role.SENSORS),
    "Xrs": ("xrs", Role.SENSORS),
    "CIC": ("cic", Role.COMMAND),
    "CiC": ("cic", Role.COMMAND),
    "?j": ("jammer", Role.JAMMER),
    "SCS": ("scs", Role.SILO_CONTROL),
    "H": ("h", Role.NONE),
    "Q": ("q", Role.NONE),
    "MS": ("other", Role.NONE),
}
_MULTIPLEX = re.compile(r"M(\d{0,2})")
_SHIPS_ONLY = re.compile(r"S[a-z0-9]?|Bb.*|SY.*")  # with engines
_CODE_BYTES = 8


def code_of(box: Box) -> str:
    """Records hold no text, so a box keeps its code's letters in one number."""
    return box.code.to_bytes(_CODE_BYTES).lstrip(b"\0").decode().replace("~", "Ind")


def _number_of(code: str) -> int:
    return int.from_bytes(code.replace("-Ind", "-~").encode())


def codes_of(design: Design) -> list[str]:
    return list(map(code_of, design.boxes))


def is_for_ships(code: str) -> bool:
    return is_engine(code) or bool(_SHIPS_ONLY.fullmatch(code))


def unknown_codes(codes: Sequence[str]) -> list[str]:
    known = (_SYSTEMS.__contains__, company, _MULTIPLEX.fullmatch, is_for_ships, SILO.__eq__)
    return [code for code in dict.fromkeys(codes) if not any(test(code) for test in known)]


def likely_kind(codes: Sequence[str]) -> Kind:
    if any(map(company, codes)):
        return Kind.REGIMENT
    return Kind.SHIP if any(map(is_engine, codes)) else Kind.FORT


def design(
    rules: Rules, kind: Kind, codes: Sequence[str], tech_level: int, missile: Munition
) -> Design:
    """`tech_level` is its side's, for a unit without companies."""
    made = {code: _box(rules, kind, code, missile) for code in set(codes)}
    boxes = tuple(made[code] for code in codes)
    companies = [each for each in map(company, codes) if each]
    troops = {troop for troop, _ in companies}
    places = (index for index, box in enumerate(boxes) if box.role == Role.COMPANY)
    return Design(
        kind=kind,
        boxes=boxes,
        ranked=tuple(sorted(places, key=lambda index: -boxes[index].cfp)),
        cost=sum(box.cost for box in boxes),
        tech_level=min((level for _, level in companies), default=tech_level),
        mobility=_mobility(rules, kind, troops, boxes),
        bulk=max((_bulk(rules, troop) for troop in troops), default=0),
        is_commando=troops == {"PCFc"},
        missile=missile,
    )


def _bulk(rules: Rules, troop: str) -> int:
    bulk = rules.cover.bulky if _is_among(rules.cover.bulky_troops, troop) else 0
    return bulk + (rules.cover.commando if troop == "PCFc" else 0)


def forms(rules: Rules, plain: Design, tech_level: int) -> tuple[Design, ...]:
    """Its design in each `Form`. `tech_level` is its side's."""
    stored = _as_stored(rules, plain, tech_level - rules.months.mothball_lag)
    upgraded = _as_commandos(rules, plain)
    return plain, upgraded, _stand_in(rules, tech_level), stored, _as_commandos(rules, stored)


def _as_stored(rules: Rules, plain: Design, latest: int) -> Design:
    """With no company above the `latest` tech level, if troops of its type existed by then."""
    if not (plain.ranked and rules.months.mothball_lag):
        return plain
    codes = codes_of(plain)
    for index in plain.ranked:
        troop, level = company(codes[index]) or ("", 0)
        first = troop_rules(rules, troop).tech_level
        codes[index] = company_code(troop, min(level, max(latest, first)))
    return design(rules, plain.kind, codes, plain.tech_level, plain.missile)


def _stand_in(rules: Rules, tech_level: int) -> Design:
    """A regiment of infantry with all its companies in one box, so that it fits any sheet."""
    codes = [company_code("PCF", tech_level)]
    one = design(rules, Kind.REGIMENT, codes, tech_level, Munition.NONE)
    box = dataclasses.replace(one.boxes[0], effect=COMPANIES_CONCEALED)
    return dataclasses.replace(one, boxes=(box,), ranked=(0,) * COMPANIES_CONCEALED)


def _as_commandos(rules: Rules, plain: Design) -> Design:
    """Only a regiment of nothing but PCFa can be upgraded. Any other stays as it is."""
    companies = [company(code) or ("", 0) for code in codes_of(plain)]
    if any(troop != "PCFa" for troop, _ in companies):
        return plain
    codes = [company_code("PCFc", level) for _, level in companies]
    return design(rules, plain.kind, codes, plain.tech_level, plain.missile)


def _mobility(rules: Rules, kind: Kind, troops: set[str], boxes: Sequence[Box]) -> Mobility:
    """A regiment goes at the pace of its slowest. Only armor is light enough to fly with."""
    if kind != Kind.REGIMENT:
        return Mobility.VEHICLES if kind == Kind.WALKER else Mobility.FIXED
    is_laden = any(box.hs and box.role != Role.ARMOR for box in boxes)
    return min((_pace(rules, troop, is_laden) for troop in troops), default=Mobility.FOOT)


def _pace(rules: Rules, troop: str, is_laden: bool) -> Mobility:
    if _is_among(rules.troops.flying, troop) and not is_laden:
        return Mobility.AIR
    return Mobility.VEHICLES if _is_among(rules.troops.driving, troop) else Mobility.FOOT


def _is_among(troops: WhichTroops, troop: str) -> bool:
    return bool(getattr(troops, troop.lower()))


def _box(rules: Rules, kind: Kind, code: str, missile: Munition) -> Box:
    if troops := company(code):
        return _company(rules, code, *troops)
    if kind == Kind.SILOS:
        cost = rules.missiles.silo_cost + weapon(rules, missile).cost
        return Box(_number_of(code), Role.SILO, cost)
    key, role = _SYSTEMS.get(code, ("other", Role.NONE))
    system: SystemRules = getattr(rules.systems, key)
    cost, effect = system.cost, system.effect
    if multiplex := _MULTIPLEX.fullmatch(code):
        system, role, targets = rules.systems.m, Role.MULTIPLEX, int(multiplex[1] or 1)
        cost, effect = system.cost * (1 + targets), system.effect * targets
    cfp = system.cfp if system.cfp or kind == Kind.REGIMENT else rules.combat.box_cfp
    cost *= rules.troops.walker_cost if kind == Kind.WALKER else 1
    return Box(_number_of(code), role, float(cost), float(cfp), effect, system.hs)


def troop_rules(rules: Rules, troop: str) -> TroopRules:
    found: TroopRules = getattr(rules.troops, troop.lower())
    return found


def _company(rules: Rules, code: str, troop: str, level: int) -> Box:
    table, troops = troop_rules(rules, troop), rules.troops
    base = troops.base_cfp[min(level + 2, 3)] + troops.cfp_a_level * max(0, level)
    mounts = troops.pcf.mounts if troop == "PCFt" and troops.armor_on_tanks else table.mounts
    capacity = 0.0
    if mounts and level >= 0:
        capacity = level / mounts if level else troops.ind2_capacity
    cost = base * troops.cost_a_cfp * table.cost
    return Box(_number_of(code), Role.COMPANY, cost, base * table.cfp, 1, 0, capacity, table.lift)


def check_design(rules: Rules, made: Design) -> None:
    """Raises `Mistake` with the first rule that it breaks."""
    for fault in _faults(rules, made, codes_of(made)):
        raise Mistake(fault)


def _faults(rules: Rules, made: Design, codes: list[str]) -> Iterator[str]:
    companies = [each for each in map(company, codes) if each]
    if bool(companies) != (made.kind == Kind.REGIMENT):
        yield "a regiment needs a company, such as (PCF-6), and only a regiment may have one."
    if made.kind != Kind.REGIMENT:
        return
    for troop, level in companies:
        least = troop_rules(rules, troop).tech_level
        if not least <= level <= HIGHEST_TECH:
            first, last = company_code(troop, least), company_code(troop, HIGHEST_TECH)
            yield f"{troop} run from ({first}) to ({last})."
    for code in filter(is_for_ships, codes):
        yield f"a regiment cannot mount {code}: no shields, engines, boat bays or shipyards."
    load, capacity = sum(box.hs for box in made.boxes), sum(box.capacity for box in made.boxes)
    if load > capacity + SLACK:
        yield f"its systems take {load} hull spaces, and its companies carry {capacity:.3g}."
    yield from _armor_faults(rules, made, {troop for troop, _ in companies})


def _armor_faults(rules: Rules, made: Design, troops: set[str]) -> Iterator[str]:
    wearer = "PCFt" if rules.troops.armor_on_tanks else "PCFa"
    shares = [0]
    for box in made.boxes:
        shares[-1] += box.role == Role.ARMOR
        shares += [0] * (box.role == Role.COMPANY)
    has_others = any(box.role not in (Role.ARMOR, Role.COMPANY) for box in made.boxes)
    carriers = [troop for troop in TROOPS if troop_rules(rules, troop).mounts]
    if has_others and troops.isdisjoint(carriers):
        yield f"only these troops mount systems: {', '.join(carriers) or 'none'}."
    if any(shares) and troops != {wearer}:
        yield f"only a regiment of {wearer} may mount armor."
    if shares.pop() or max(shares) - min(shares) > 1:
        yield "armor is shared evenly, each share before its company, as in A(PCFa-6)A(PCFa-6)."


def sheet_of(unit: Unit) -> str:
    """What is left of it, as players write it."""
    codes = [code for box, code in enumerate(codes_of(unit.design)) if not unit.is_lost[box]]
    if unit.kind == Kind.SILOS:
        return f"{len(codes)} Silo-{unit.design.missile.name}"
    return spell(codes)


def only_boxes(codes: list[str]) -> str:
    return f"unknown to these rules, and good only for taking a hit: {', '.join(codes)}."
