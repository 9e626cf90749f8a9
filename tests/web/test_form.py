"""The set-up form, for a schema with more in it than two sides."""

import dataclasses
from collections.abc import Sequence

from playwright.sync_api import expect
from pydantic import Field

from plotroom.games import find_game
from plotroom.kernel.schema import Model, Name
from plotroom.scenarios.fields import fields_of
from plotroom.web import editor
from plotroom.web.form import read_form

SQUADRONS = find_game("squadrons")


class Outpost(Model):
    side: Name
    unit: Name = "Fort"


class League(SQUADRONS.schema):
    side: Sequence[fields_of(SQUADRONS.schema)["side"].model] = Field(min_length=2, max_length=3)
    worlds: Sequence[Name] = ()
    outpost: Sequence[Outpost] = ()


def test_sides_and_other_lists_grow_and_shrink(club, visit, monkeypatch):
    page = visit(club.server.link)
    page.goto(f"{club.site}/edit?name=squadrons/duel")
    expect(page.get_by_role("button", name="side")).to_have_count(0)
    league = dataclasses.replace(SQUADRONS, schema=League)
    monkeypatch.setattr(editor, "find_game", lambda _: league)
    monkeypatch.setattr(editor, "units_expected", lambda _: "")
    page.get_by_role("button", name="Copy").first.click()
    page.get_by_role("button", name="Add a side").click()
    expect(page.locator("[name='side.2.name']")).to_be_focused()
    page.keyboard.type("Green")
    expect(page.get_by_role("button", name="Add a side")).to_have_count(0)
    page.get_by_label("worlds").fill("Regina, Efate")
    page.get_by_text("More: outpost").click()
    page.get_by_role("button", name="Add an outpost").click()
    page.locator("[name='outpost.0.side']").fill("Green")
    page.get_by_role("button", name="Remove side").first.click()
    expect(page.locator("[name='side.1.name']")).to_have_value("Green")
    data = read_form(league, page.evaluate("Object.fromEntries(new FormData(document.forms.form))"))
    assert (data["worlds"], data["outpost"]) == (["Regina", "Efate"], [{"side": "Green"}])


def test_names_read_back_whatever_they_hold():
    field = fields_of(League)["worlds"]
    for names in (["Regina", "1910"], ["Smith, Inc."], ["[a]"], []):
        assert field.read(field.write(names)) == names
