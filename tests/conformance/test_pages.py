"""Each game's page agrees with its code."""

import ast
import re

from key_tables import key_tables
from pages import ROOT, text_of
from support import every_game

import plotroom
from plotroom.games import find_game


@every_game
def test_it_has_a_page_and_a_study(game):
    assert f"(docs/games/{game}.md)" in text_of("README.md")
    assert f"(docs/studies/{game}.md)" in text_of("README.md")


@every_game
def test_its_tables_of_keys_are_current(game, request):
    """`python check.py --record` writes them."""
    page = ROOT / f"docs/games/{game}.md"
    before, kept, after = re.split("<!-- /?keys -->", page.read_text("utf-8"))
    tables = f"\n\n{key_tables(find_game(game))}\n"
    if request.config.getoption("--record"):
        page.write_text(f"{before}<!-- keys -->{tables}<!-- /keys -->{after}", "utf-8")
    else:
        assert kept == tables


@every_game
def test_each_rule_leads_to_a_function_that_is_there(game):
    section = text_of(f"docs/games/{game}.md").split("## Where each rule is\n")[1].split("\n## ")[0]
    links = re.findall(r"\[`([\w.]+)`\]\(([^)]+\.py)\)", section)
    assert links
    for name, file in links:
        nodes = ast.walk(ast.parse((ROOT / "docs/games" / file).read_bytes()))
        defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
        assert defined.issuperset(name.split(".")), f"{name} is not in {file}"


@every_game
def test_each_house_rule_leads_to_the_functions_that_read_it(game):
    readers = plotroom.rules(game).readers()
    assert [name for name, found in readers.items() if not found] == []
