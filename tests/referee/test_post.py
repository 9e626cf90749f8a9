"""A turn by post, as it comes back from forums and mailers."""

import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import command

import plotroom
from plotroom import InputError
from plotroom.formats.replies import read_reply

ORDER = "Cruiser if damage < attack and round >= 1: target Dreadnought"


@pytest.fixture
def game(begin):
    return begin("squadrons/even", seed=1)


def digest(game, side=1, format="text"):
    return game.shared_with(side).digest(format)


def filled(text, order=ORDER, **answers):
    for number, answer in (answers or {"q2": "reserve"}).items():
        text = re.sub(rf"(?m)^( *{number[1:]}\. .*=)$", rf"\1 {answer}", text)
    return re.sub(r"(?m)Order =$", f"Order = {order}", text)


def quoted(text):
    return textwrap.indent(text, "> ", lambda line: True)


def wrapped(text):
    return "\n".join(textwrap.fill(line, 40, break_on_hyphens=False) for line in text.splitlines())


BARE = f"2. reserve\nOrder: {ORDER}\n"
SIGNATURE = "\n-- \nAnn\n3. Floor, 1 High Street\nOrder: of the Garter\n"
REPLIES = {
    "the form": filled,
    "filled in inside the quote": lambda sent: f"Here!\n\n{quoted(filled(sent))}{SIGNATURE}",
    "above the quote": lambda sent: f"{filled(sent)}\nOn Monday, Bob wrote:\n{quoted(sent)}",
    "bare, above the quote": lambda sent: f"Hi Bob,\n{BARE}{SIGNATURE}\n{quoted(sent)}",
    "bare, below a forum's quote": lambda sent: f'[QUOTE="Bob"]{sent}[/QUOTE]\n{BARE}',
    "carelessly": lambda sent: f"{quoted(sent)}\n2 RESERVE\n{ORDER}\nSent from my phone",
    "between the lines": lambda sent: re.sub(
        r"(?m)(^> 2\. .*)",
        r"\1\n\nreserve\n",
        quoted(sent).replace("Order =", f"\n> Order =\n{ORDER}"),
    ),
    "wrapped": lambda sent: quoted(wrapped(filled(sent))),
    "with headings": lambda sent: (
        f"From: Ann\nSubject: Re: turn\n\n{BARE}\n-----Original Message-----\nFrom: Bob\n{sent}"
    ),
    "over an earlier reply": lambda sent: filled(sent) + quoted(filled(sent, "", q5="reserve")),
    "as HTML, from Windows": lambda sent: (
        quoted(filled(sent)).replace(">", "&gt;").replace("<", "&lt;").replace(" ", "\xa0")
    ).replace("\n", "\r\n"),
    "as a phone types it": lambda sent: f"Sent from my phone\n{quoted(sent)}\n2. Reserve.\n{ORDER}",
    "with its heading wrapped": lambda sent: filled(sent).replace("deployment ==", "\norders =="),
    "in bold": lambda sent: filled(sent, q2="*reserve*"),
    "with Outlook's name tag": lambda sent: filled(sent, q2="[Ann] \u201creserve\u201d"),
    "with the breaks removed": lambda sent: filled(sent).replace("\n", " "),
    "from a German Outlook": lambda sent: f"{BARE}Von: Bob\n5. Januar 2027\n{sent}",
    "forwarded": lambda sent: f"---- Forwarded message ----\nFrom: Ann\n\n{BARE}{quoted(sent)}",
    "with dashes": lambda sent: f"{ORDER}\n--\n2 \u2013 reserve",
    "with nothing spelt out": lambda sent: filled(sent, q2="reserve", q3="-").replace(
        "about =", "about = nothing"
    ),
    "beneath single quoted lines": lambda sent: (
        f"[quote]2. Where does Cruiser 2\nstand? (line) =[/quote]reserve :D\n{ORDER}"
    ),
    "on a single quoted line": lambda sent: f"> 2. Where? (line) = reserve\n\n{ORDER}",
    "copied from the screen, with its history": lambda sent: (
        f"{BARE}On Monday, Bob wrote:\n{sent}\nOn Sunday, Ann wrote:\n5. reserve"
    ),
    "from a forum's page": lambda sent: (
        f"Bob wrote: \u2191Monday\n{sent}\n{BARE}_________________\n1. Never split the fleet"
    ),
    "without its end": lambda sent: filled(sent).replace("== End of form ==", "Cheers, Ann"),
}


def sealed_reserves(game):
    return [
        e.facts["squadron"] for e in game.show(since=0).log if e.facts.get("value") == "reserve"
    ]


@pytest.mark.parametrize("way", REPLIES)
def test_a_reply_is_read_as_it_came(game, way):
    reply = REPLIES[way](digest(game))
    receipt = game.reply(reply, side=None if "Form 2-" in reply else "Red")
    assert (receipt.side, receipt.answers, receipt.orders) == ("Red", 1, 1)
    assert [each.text for each in game.orders("Red")] == [ORDER, "all: doctrine"]
    assert (sealed_reserves(game), game.awaited) == ([8], ["Blue"])


@pytest.mark.parametrize("format", ["bbcode", "markdown"])
def test_a_posts_source_can_be_filled_in(game, format):
    assert game.reply(filled(digest(game, 1, format))).answers == 1


@pytest.mark.parametrize(
    "reply",
    [
        "1. line\n2-3 reserve",
        "#2 and 3: reserve",
        "1 line, 2 reserve, 3 reserve, 4 line",
        "1. line 2. reserve 3. reserve",
        "[list=1][*]line[*]reserve\n[*]reserve[/list]",
    ],
)
def test_several_answers_may_share_a_line(game, reply):
    game.reply(reply, side="Red")
    assert sealed_reserves(game) == [8, 9]


@pytest.mark.parametrize("misplaced", ["(reserve) =", "(line) reserve ="])
def test_an_answer_before_the_sign_does_not_pass_for_a_blank(game, misplaced):
    with pytest.raises(InputError, match="after the ="):
        game.reply(digest(game).replace("(line) =", misplaced, 1))


def test_an_order_to_destroyer_escorts_is_no_heading_of_a_french_mail():
    loose, _ = read_reply("Hello\nDE: station reserve\n2. line\nDe : Bob <b@example.com>\n3. line")
    assert ([number for number, _ in loose.answers], len(loose.strays)) == ([2], 2)


def test_what_is_not_used_is_named(game):
    receipt = game.reply("Good luck!\n2) reserve", side="Red")
    assert receipt.unused == ("line 1: 'Good luck!' is not used.",)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("1. line\n2. reserv", r"line 2: Where does Cruiser 2 .* Did you mean 'reserve'"),
        ("1. line\n2 resrve", "line 2: .* Did you mean 'reserve'"),
        ("2. reserve please", "line 1: 'please' is more than was asked"),
        ("8-9999 line", "the form has no question 10"),
        ("1. line\n12. line", "line 2: the form has no question 12"),
        ("1. line\n1. reserve", "line 2: question 1 is answered 'line' on line 1"),
        ("1. line, line\n2. line", "line 1: 'line' is more than was asked"),
        ("9. line, Picket 1", "line 1: 'Picket 1' is more than was asked"),
        ("1. reserve\nCruisers: targte Picket", "line 2: .*targte"),
        ("1. reserve\nAsk me about: Frigate", "line 2: .*Frigate"),
        ("Sorry, tomorrow.", "holds no answer"),
        ("== Form 2-000000 ==\n1. line", "another turn's form"),
        ("== Form 1-000000 ==\n1. line", "form of Blue, not of Red"),
        ("x\n" * 30_000, "20,000 lines"),
    ],
    ids=lambda text: text[:30],
)
def test_what_does_not_fit_is_named_and_nothing_is_applied(game, path, reply, cause):
    before = path.read_bytes()
    with pytest.raises(InputError, match=cause):
        game.reply(reply, side="Red")
    assert path.read_bytes() == before


def test_a_quoted_blank_form_is_no_turn_but_one_that_is_sent_back_is(game):
    with pytest.raises(InputError, match="holds no answer"):
        game.reply(f"What does reserve mean?\n{quoted(digest(game))}")
    with pytest.raises(InputError, match="holds no answer"):
        game.reply(f"What does reserve mean?\nOn Monday, Bob wrote:\n{digest(game)}")
    assert game.reply(digest(game)).answers == 0
    assert game.awaited == ["Blue"]


@pytest.mark.parametrize("side", [0, 1])
def test_a_second_reply_replaces_the_first_until_the_last_is_in(game, side):
    sent = digest(game, side)
    game.reply(filled(sent, "all: station reserve"))
    assert game.reply(filled(sent, "", q3="reserve")).replaces
    assert (sealed_reserves(game), game.orders(game.scenario.sides[side])) == ([2 + 7 * side], [])
    game.reply(digest(game, 1 - side))
    with pytest.raises(InputError, match="another turn's form"):
        game.reply(filled(sent))


def test_an_answer_on_the_form_comes_before_an_order(game):
    game.reply(filled(digest(game, 0), "Picket: station reserve", q6="line"))
    game.reply(digest(game))
    held_back = [
        each.facts["squadron"] for each in game.show(since=0).log if each.name == "held_back"
    ]
    assert held_back[:2] == [4, 6]


def test_orders_last_a_round_and_the_next_form_offers_them_again(game):
    game.reply(filled(digest(game)))
    game.reply("Order: all: station line always\nAsk me about: Picket 1", side="Blue")
    while game.show().round == 1:
        assert "Picket 1" in game.show().prompt.question
        game.reply(digest(game, 0))
    assert f"Order = {ORDER}\n" in digest(game)
    assert "Order = all: station line (always)\nOrder =\nAsk me about = Picket 1" in digest(game, 0)


def test_a_line_goes_on_to_the_questions_that_it_leads_to(begin):
    game = begin("war/even", seed=1)
    game.reply(filled(digest(game), "", q3="Fleet 2, guard, Triamias, none", q4="4"))
    game.reply(digest(game, 0))
    assert (game.awaited, game.show().round) == (["Duskward"], 5)
    assert "Triamias" in [each.facts.get("value") for each in game.show(since=0).log]


def test_a_side_cannot_take_anothers_turn_or_have_its_digest(game):
    with pytest.raises(InputError, match="Only Red"):
        game.shared_with(0).reply(filled(digest(game)), side="Red")
    with pytest.raises(InputError, match="for one side"):
        game.digest()


def test_real_dice_go_on_the_form(begin):
    game = begin(dice={"all": "typed"}, players={"Red": "doctrine"})
    game.answer("doctrine round")
    count, side = game.show().prompt.dice, game.asked
    game.reply("1. " + "6 " * count, side=game.scenario.sides[side])
    assert [6] * count in [each.facts.get("faces") for each in game.show(since=0).log]


def test_the_digest_of_a_huge_battle_is_short(begin):
    game = begin("squadrons/armada", seed=1)
    for side in (0, 1):
        game.reply("Order: all: doctrine", side=game.scenario.sides[side])
    assert len(digest(game).partition("YOUR TURN")[0]) < 10_000


@settings(max_examples=200)
@given(
    st.lists(st.sampled_from([*"\n\n>=:1. ", "Form 1-abcdef", "End of form", "Order", "[quote]"]))
)
def test_any_text_is_read_without_a_crash(parts):
    loose, copies = read_reply("".join(parts))
    assert all(copy.code == "1-abcdef" for copy in copies)
    assert not loose.code


def test_by_command(game, path, write, tmp_path):
    sent = command("digest", path, "--side", "Red").stdout
    reply = write(quoted(filled(sent)), "reply.txt", "utf-16")
    assert "Send a digest to: Blue." in command("reply", path, reply).stdout
    assert plotroom.reply(path, "1. line", side="Blue").answers == 1
    game.show()
    game.seat(players={"all": "doctrine"})
    command("export", path, tmp_path / "game.record", "--side", "Red")
    assert "every result follows" in command("audit", tmp_path / "game.record", "--brief").stdout
