import re
from html.parser import HTMLParser

import pytest
from games.squadrons.tabletop import ATLANTIC, TIGRESS, battle
from markdown_it import MarkdownIt

import plotroom

NASTY = ["1. <script>x</script> *a* `b` | _c_", "- [/code][url=x]y[/url] ![d](e) &amp; # f"]


class Reader(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def reports(begin, names):
    scenario = battle([TIGRESS | {"name": names[0]}], [ATLANTIC | {"name": names[1]}])
    scenario["side"][0]["name"] = scenario["title"] = names[1]
    session = begin(scenario, seed=1, overwrite=True)
    session.rule("modifier +1", note=names[0])
    session.answer("line", "line")
    return {format: session.export(format) for format in ("html", "markdown", "bbcode")}


def test_users_text_stays_text(begin):
    tame, nasty = reports(begin, ["A", "B"]), reports(begin, NASTY)
    to_html = {"html": str, "markdown": MarkdownIt("gfm-like", {"linkify": False}).render}
    for format, render in to_html.items():
        expected, page = (Reader(render(each[format])) for each in (tame, nasty))
        assert page.tags == expected.tags
        assert f"{NASTY[0]} engages {NASTY[1]} with 4 dice." in page.text
    tags = [re.findall(r"\[.*?]|<", each["bbcode"]) for each in (tame, nasty)]
    assert tags[0] == tags[1]


def test_a_report_can_start_at_a_later_round(begin):
    report = begin("squadrons/even", players={"all": "doctrine"}, seed=1).export(since=3)
    assert re.findall(r"## Round (\d+)", report)[0] == "3"


def test_survivors_carry_their_losses_into_a_new_scenario(begin, write):
    session = begin(plotroom.load("squadrons/riders", set={"pairing": "sorted"}))
    for ruling in ("set Rider 1.damage=2", "set Rider 2.damage=5", "set Monitor 3.damage=10"):
        session.rule(ruling)
    forces = plotroom.check(write(session.export("scenario")))
    assert forces.house_rules == {"pairing": "sorted"}
    assert [(unit.count, unit.summary) for unit in forces.sides[0].units[1:]] == [
        (1, "0/6/4(0), aboard Tender, 2 damage"),
        (4, "0/6/4(0), aboard Tender"),
    ]
    assert forces.sides[1].units[0].count == 2


def test_an_unknown_format_is_refused(begin):
    with pytest.raises(plotroom.InputError, match="Did you mean 'bbcode'"):
        begin().export("bbcod")
