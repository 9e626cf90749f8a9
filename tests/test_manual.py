"""Each page of the manual works when it is followed from top to bottom, in a folder of its own.

- A block with a `title` is saved as that file, and a whole scenario is loaded.
- A Python block that imports Plotroom is run.
- Each `plotroom` command is run. What a `console` block quotes must be in its output, where a line
  of `...` stands for any lines.
- The studies' commands are long, so they are only parsed, and their scenarios loaded.
"""

import io
import json
import re
import runpy
import shlex
import shutil
import tomllib
from pathlib import Path

import pytest
import typer
from pages import PAGES, ROOT, anchors_of, blocks_of, commands_in, text_of

import plotroom
from plotroom import cli
from plotroom.cli import options
from plotroom.formats.usp import EXAMPLE
from plotroom.lab.axes import read_values, varied
from plotroom.practice import Effort

STUDIES = [page for page in PAGES if page.startswith("docs/studies/") and "homebrew" not in page]
OTHER_PROGRAMS = ("python check.py", "pip ", "pipx ", "dask ", "python launch.py --python ")

# Files that a page takes its reader to have.
PILOT = {"version": 1, "profile": {"name": "Ace"}, "ST": 10, "DX": 12, "IQ": 12, "HT": 10}
AT_HAND = {
    "docs/games/highguard.md": {"fleet.txt": EXAMPLE},
    "docs/games/dogfight.md": {"ace.gcs": json.dumps(PILOT)},
}

FEW_RUNS = ["--runs", "2"]
HASTE = {
    "verify": ["--only", "numbering"],  # tests/test_verify.py runs them all
    "odds": [*FEW_RUNS, "--engine", "plain"],
    "exact": [*FEW_RUNS, "--engine", "plain", "--most-paths", "100"],
    "exploit": [*FEW_RUNS, "--practice", "400"],
    "matters": FEW_RUNS,
    "playtest": [*FEW_RUNS, "--sample", "2"],
    "sweep": FEW_RUNS,
    "compare": FEW_RUNS,
    "balance": FEW_RUNS,
    "design": [*FEW_RUNS, "--candidates", "12"],
}


def words_of(line):
    """The arguments of a `plotroom` command, or None for another program's."""
    if line.startswith(OTHER_PROGRAMS):
        return None
    program, *words = shlex.split(line.replace("python launch.py", "plotroom"), comments=True)
    assert program == "plotroom", line
    return words


def parse(words):
    command = typer.main.get_command(cli.app).commands[words[0]]
    return command.make_context(words[0], words[1:]).params


@pytest.fixture
def follow(tmp_path, monkeypatch, capsys):
    """Carry out a line as a shell would, but in this process."""
    for folder in ("docs/examples", "docs/studies"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setattr("sys.stdin", io.StringIO())

    def follow(line, quoted):
        if not (words := words_of(line)):
            return
        if words[0] == "serve" or "--cluster" in words:
            parse(words)
            return
        haste = [] if quoted else HASTE.get(words[0], [])
        with pytest.raises(SystemExit) as leaving:
            cli.run_command([*words, *haste])
        out, err = capsys.readouterr()
        assert leaving.value.code == 0 or err.strip() in quoted, f"{line}\n{err}"
        lines = ("(?:.*\n)*" if q == "..." else re.escape(f"{q}\n") for q in quoted.splitlines())
        assert not quoted or re.fullmatch("".join(lines), out + err * bool(leaving.value.code)), out
        if words[0] == "import" and words[2:3] and words[2].endswith(".toml"):
            plotroom.load(words[2])

    return follow


@pytest.mark.parametrize("page", [page for page in PAGES if page not in STUDIES])
def test_a_page_can_be_followed(page, follow, capsys):
    blocks = blocks_of(page)
    files = AT_HAND.get(page, {}) | {block.title: block.text for block in blocks if block.title}
    for name, text in files.items():
        if Path(name).exists():
            assert Path(name).read_text(encoding="utf-8") == text
        Path(name).write_text(text, encoding="utf-8")
    for block in blocks:
        for line, quoted in commands_in(block):
            follow(line, quoted)
        if block.language == "toml" and block.text.startswith("game = ") and "side]]" in block.text:
            plotroom.load(tomllib.loads(block.text), folder=".")
        if block.language == "python" and not block.title and "plotroom" in block.text:
            exec(block.text, {})
            assert capsys.readouterr().out


@pytest.mark.parametrize("page", STUDIES)
def test_a_studys_commands_parse_and_load(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    lines = [line for block in blocks_of(page) for line, _ in commands_in(block)]
    assert lines
    for line in lines:
        if not (words := words_of(line)):
            assert runpy.run_path(line.split()[3])
            continue
        given = parse(words)
        for name in given.get("scenarios") or filter(None, [given.get("scenario")]):
            if not needs_real_sectors(name):
                load_every_case(options.load(name, given["rules"], given["changes"]), given)


def needs_real_sectors(name):
    """Those cannot be distributed."""
    return name.endswith(".toml") and "sectors" in tomllib.loads(text_of(name))


def load_every_case(scenario, given):
    for variant in given.get("variant") or ():
        plotroom.Variant.parse(variant).apply(scenario, None, Effort.named(0))
    for path, _, values in (axis.partition("=") for axis in given.get("vary") or ()):
        varied(scenario, {path: read_values(scenario, path, values)[-1]})


@pytest.mark.parametrize("file", sorted(ROOT.glob("docs/studies/*.toml")), ids=lambda f: f.name)
def test_the_studies_scenarios_are_valid(file):
    assert not plotroom.check(file).warnings


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists(), file
        assert not anchor or anchor in anchors_of(target), f"{file}#{anchor}"


def test_the_readme_leads_to_every_page():
    assert [page for page in PAGES[1:] if f"({page})" not in text_of("README.md")] == []


def test_every_exported_name_can_be_imported():
    assert all(getattr(plotroom, name) for name in plotroom.__all__)
