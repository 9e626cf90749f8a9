"""The compiler bridge, on toy rules written to temporary modules."""

import importlib
import sys
import uuid

import pytest

from plotroom.kernel.errors import CompileError, RuleFault
from plotroom.kernel.native import Build, Checks, Image, Program, build

RECORDS = """
import numpy
from dataclasses import dataclass, field
from typing import NamedTuple
from plotroom.kernel.records import Roster
from plotroom.kernel.schema import Choice

BONUS = 100
STEPS = numpy.array([0, 1])
EVERY_OTHER = numpy.arange(20)[::2]

class Mood(Choice):
    CALM = 0
    ANGRY = 1

@dataclass(frozen=True)
class Design:
    guns: tuple[int, ...]

@dataclass
class Ship:
    design: Design
    speed: float = 0.5
    mood: Mood = Mood.CALM
    is_hit: bool = False

    @property
    def broadside(self):
        return self.design.guns[0] + self.design.guns[1]

@dataclass
class Fleet:
    ships: list[Ship]
    roster: Roster
    total: int = 0

class Box(NamedTuple):
    width: int

    @property
    def size(self):
        return self.width * 2

    def area(self):
        return self.width * 3

class Crate(NamedTuple):
    size: int

class Drum(NamedTuple):
    radius: int

    @property
    def size(self):
        return self.radius * 7

    def area(self, sides=1):
        return self.radius * sides * 1000

class Tray(NamedTuple):
    depth: int

    def size(self):
        return self.depth * 10_000

def doubled(number, factor=2):
    return number * factor
"""

RULES = """
import math
import {name}_records as records
from {name}_records import BONUS, Mood

def make():
    return rule

def rule(fleet, number):
    {body}
"""

EVERYTHING = """fleet.total = records.doubled(number) + BONUS + int(Mood.ANGRY) + records.STEPS[0]
    for ship in fleet.ships:
        fleet.roster.append(ship.broadside)
        ship.speed = math.sqrt(ship.speed + number)
        ship.mood, ship.is_hit = Mood.ANGRY, True
    fleet.total += fleet.roster.pop() if fleet.roster else 0"""


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """Makes programs from source. Each call imports the same module names afresh."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PLOTROOM_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(build, "_LOADED", {})
    name = f"toy_{uuid.uuid4().hex}"

    def make(body=EVERYTHING, edit=("", ""), checks=Checks.NONE):
        (tmp_path / f"{name}_records.py").write_text(RECORDS.replace(*edit))
        (tmp_path / f"{name}.py").write_text(RULES.format(name=name, body=body))
        for module in (name, f"{name}_records"):
            sys.modules.pop(module, None)
        importlib.invalidate_caches()
        rules = importlib.import_module(name)
        records = rules.records
        design = records.Design((3, 4))
        fleet = records.Fleet([records.Ship(design), records.Ship(design)], records.Roster(2))
        return Program(rules.make, (records.Fleet, int), checks), fleet

    return make


def call(program, fleet, number=5):
    with Build(program) as building:
        function = building.function()
    image = Image.of(fleet)
    function(image, number)
    return image.read()


def test_compiled_rules_do_what_plain_ones_do(toy):
    program, fleet = toy()
    compiled = call(program, fleet)
    program.make_entry()(fleet, 5)
    assert compiled == fleet
    assert (compiled.total, compiled.roster) == (118, [7])


def test_named_tuples_may_share_the_names_of_their_members(toy):
    body = "box, crate = records.Box(number), records.Crate(100)\n    "
    body += "fleet.total = box.size + box.area() + crate.size\n    "
    body += "fleet.total += records.Drum(1).size + records.Drum(1).area(2) + records.Tray(1).size()"
    assert call(*toy(body)).total == 12_132


def test_an_edit_in_another_file_is_never_served_stale(toy):
    first = toy()
    assert call(*first).total == 118
    assert call(*toy(edit=("BONUS = 100", "BONUS = 200"))).total == 218
    assert call(*first).total == 118, "two variants in one process share no code"


@pytest.mark.parametrize(
    "edit",
    [
        ("number * factor", "number + factor"),
        ("factor=2", "factor=3"),
        ("array([0, 1])", "array([0, 2])"),
        ("ANGRY = 1", "ANGRY = 2"),
        ("guns[1]", "guns[0]"),
        ("total: int = 0", "spare: int = 0\n    total: int = 0"),
        ("speed: float", "speed: int"),
        ("@dataclass(frozen=True)", "@dataclass"),
    ],
)
def test_the_fingerprint_covers_all_that_a_rule_reaches(toy, edit):
    assert toy()[0].fingerprint != toy(edit=edit)[0].fingerprint


def test_the_fingerprint_ignores_comments_and_unused_code(toy):
    edit = ("BONUS = 100", "# a remark\nBONUS = 100\ndef unused(): pass")
    assert toy()[0].fingerprint == toy(edit=edit)[0].fingerprint


def test_rules_edited_after_loading_are_refused(toy, tmp_path):
    program, fleet = toy()
    [records] = tmp_path.glob("*_records.py")
    records.write_text(RECORDS.replace("BONUS = 100", "BONUS = 1"))
    with pytest.raises(CompileError, match="on disk differ"):
        call(program, fleet)


def test_a_whole_cache_entry_is_used_and_a_damaged_one_is_not(toy, tmp_path):
    program, fleet = toy()
    call(program, fleet)
    [entry] = (tmp_path / "cache").iterdir()
    whole = entry.read_bytes()
    for content in (whole, whole[:-100], whole[:500] + bytes([whole[500] ^ 1]) + whole[501:]):
        entry.write_bytes(content)
        build._LOADED.clear()
        with Build(program) as building:
            assert building.is_compiling == (content != whole)
    assert call(program, fleet).total == 118
    assert entry.read_bytes() != content


def test_an_unusable_cache_only_costs_time(toy, tmp_path):
    (tmp_path / "cache").write_text("a file, where the folder should be")
    assert call(*toy()).total == 118


def test_checked_rules_catch_bad_indices_and_full_rosters(toy):
    body = "for _ in range(number // 10):\n        fleet.roster.append(1)\n    "
    program, fleet = toy(body + "fleet.ships[number % 10 - 1].is_hit = True", checks=Checks.BOUNDS)
    assert call(program, fleet, 22).roster == [1, 1]
    for number in (0, 3, 31):
        with pytest.raises(RuleFault):
            call(program, fleet, number)


SLIPS = [
    "12 // number",
    "12 % number",
    "int(12 / number)",
    "records.STEPS[number]",
    "fleet.ships[number].design.guns[number]",
    "(5, 6)[number]",
    "int(fleet.ships[0].mood) + number",
    "1000 >> number * 35",
    "3 << number",
    "int(math.sqrt(number))",
    "int(math.log(number))",
    "int(math.acos(number))",
    "math.floor(math.exp(number * 400) / 1e300 / 1e300)",
    "round(1e308 * number * 0)",
    "int(float(number) ** -1.0)",
    "bonus + last",
]


def test_a_plug_ins_rules_fail_when_plain_ones_do_and_only_then(toy):
    arms = [f"if which == {n}: fleet.total = {slip}" for n, slip in enumerate(SLIPS)]
    start = ["which, number = number // 10, number % 10 - 3", "if number < 3: bonus = 2"]
    body = "\n    ".join([*start, "for last in range(number): pass", *arms])
    program, fleet = toy(body, checks=Checks.PYTHON)
    for which, slip in enumerate(SLIPS):
        for case in range(10 * which, 10 * which + 7):
            try:
                program.make_entry()(fleet, case)
            except (ArithmeticError, IndexError, ValueError, UnboundLocalError):
                with pytest.raises(RuleFault):
                    call(program, fleet, case)
            else:
                assert call(program, fleet, case).total == fleet.total, (slip, case)


def test_a_plug_ins_numbers_never_wrap_round(toy):
    body = "fleet.total = max(number * number, 2 ** (number % 100), 1 << number // 100 % 100)"
    program, fleet = toy(body, checks=Checks.PYTHON)
    assert call(program, fleet, 6162).total == 2**62
    for number in (63, 6300, 10**10):
        with pytest.raises(RuleFault):
            call(program, fleet, number)


def test_even_unchecked_rules_do_not_divide_by_zero(toy):
    with pytest.raises(RuleFault):
        call(*toy("fleet.total = 12 // number"), number=0)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("fleet.total = len([number] * number)", "NRT"),
        ("fleet.ships[0] = fleet.ships[1]", "assign only numbers"),
        ("fleet.total = number / 2", "Cannot keep a float"),
        ("fleet.total = records.EVERY_OTHER[number]", "not contiguous"),
    ],
)
def test_what_would_differ_from_plain_python_is_refused(toy, body, cause):
    with pytest.raises(CompileError, match=cause):
        call(*toy(body))


def test_two_first_runs_at_once_leave_one_whole_entry(toy, tmp_path):
    program, fleet = toy()
    with Build(program) as first, Build(program) as second:
        for building in (first, second):
            build._LOADED.clear()  # as in a process of its own
            building.function()
    build._LOADED.clear()
    with Build(program) as third:
        assert not third.is_compiling
    assert call(program, fleet).total == 118
    assert len(list((tmp_path / "cache").iterdir())) == 1
