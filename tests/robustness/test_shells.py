"""Every command that is shown or printed means the same in PowerShell, cmd and a Unix shell."""

import re
import shlex
import shutil
import subprocess

import pytest
import typer
from pages import PAGES, blocks_of, commands_in, text_of
from support import as_json, command

import plotroom
from plotroom import cli
from plotroom.formats.usp import EXAMPLE
from plotroom.reports.shell import quoted

ALIKE = {
    "squadrons/duel": "squadrons/duel",
    "--vary": "--vary",
    "Red.Cruiser.count=1..12": "Red.Cruiser.count=1..12",
    "Zo\u00eb.toml": "Zo\u00eb.toml",
    "": '""',
    "my game.plotroom": '"my game.plotroom"',
    "C:\\Users\\Ann\\a.toml": '"C:\\Users\\Ann\\a.toml"',
    "a=1;b=2": '"a=1;b=2"',
    "count=1,2": '"count=1,2"',
    "x=[{turn=5}]": '"x=[{turn=5}]"',
    "@14": '"@14"',
    "-0.5": '"-0.5"',
    "King's Own.count=2": '"King\'s Own.count=2"',
    "all if damage != 0: flee": '"all if damage != 0: flee"',
    'Blue.name="A&B"': "\"Blue.name='A&B'\"",
    'a="x"; b=["y"]': "\"a='x'; b=['y']\"",
}
UNALIKE = ["title=$5 `each`", 'title=a "b" isn\'t', "folder\\", "title=Go!now", "title=[b]"]


@pytest.mark.parametrize("is_windows", [False, True])
def test_a_word_is_spelled_alike_on_every_system(is_windows):
    assert {word: quoted(word, is_windows=is_windows) for word in ALIKE} == ALIKE


def test_what_the_shells_disagree_on_is_spelled_for_powershell_on_windows():
    assert quoted("title=King's $5", is_windows=True) == "'title=King''s $5'"


@pytest.mark.parametrize("shell", list(filter(shutil.which, ["sh", "bash", "zsh"])))
def test_a_unix_shell_reads_each_word_back(shell):
    words = [*(word for word in ALIKE if '"' not in word), *UNALIKE]
    line = " ".join(quoted(word, is_posted=True, is_windows=False) for word in words)
    heard = subprocess.check_output([shell, "-c", f"printf '%s\\n' {line}"], encoding="utf-8")
    assert heard.splitlines() == words


def unportable(lines):
    """Those with a word that `quoted` would spell otherwise, needless double quotes aside."""

    def is_portable(line):
        line = re.sub(r"\s+# .*", "", line)
        spellings = re.findall(r'(?:"[^"]*"|\S)+', line)
        words = [each.strip('"') if each.count('"') == 2 else each for each in spellings]
        return "=" not in words[0] and all(
            quoted(word, is_windows=system) in (spelling, spelling.strip('"'))
            for spelling, word in zip(spellings, words, strict=True)
            for system in (False, True)
        )

    return [line for line in lines if not is_portable(line)]


def test_the_check_knows_what_one_shell_or_another_would_misread():
    lines = ["a > b", "a | b", "a 'b c'", "a \\", "a @14", "a x=1,2", "A=1 b", 'a "$b"', "a *.b"]
    assert unportable([*lines, 'a "x=1,2" b   # why, then']) == lines


@pytest.mark.parametrize("page", PAGES)
def test_the_manuals_commands_suit_every_shell(page):
    lines = [line for block in blocks_of(page) for line, _ in commands_in(block)]
    prose = re.sub(r"(?ms)^```.*?^```$", "", text_of(page))
    lines += re.findall(r"`((?:plotroom|python|pipx?|--[a-z-]+) [^`]+)`", prose)
    assert unportable(" ".join(line.split()) for line in lines) == []


def test_the_helps_examples_suit_every_shell():
    helps = [each.help for each in typer.main.get_command(cli.app).commands.values()]
    lines = re.findall(r"(?m)^\s*(?:Try: )?(plotroom .*)", "\n".join(helps))
    assert lines
    assert unportable(lines) == []


def test_a_file_is_written_without_the_shells_help_and_named_in_a_command_that_works(write):
    fleet = write(f"Zo\u00eb {EXAMPLE}", "fleet.txt")
    scenario, house = (fleet.with_name(f"my {name} & more.toml") for name in ("battle", "rules"))
    [advice] = re.findall("`plotroom (.*)`", command("import", fleet, scenario).stdout)
    assert "Zo\u00eb" in command(*shlex.split(advice)).stdout
    assert "--force" in command("import", fleet, scenario).stderr
    assert "being imported" in command("import", fleet, fleet, "--force").stderr
    assert as_json("rules", "highguard", "--write", house)
    assert plotroom.load(scenario, rules=[house]).house_rules == {}
