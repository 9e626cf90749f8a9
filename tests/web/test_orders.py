"""Standing orders, given by tapping on a phone."""

import pytest
from playwright.sync_api import expect
from web.club import MARKUP, duel
from web.test_browser import PHONE, act, only_save

import plotroom


def orders_in(club, side="Blue"):
    with plotroom.resume(only_save(club), side=side) as session:
        return [(order.text, order.span) for order in session.orders()]


@pytest.fixture
def phone(club, visit):
    seats = club.start("squadrons/even", ["human", "doctrine"])
    return visit(club.site + seats["side-0"], **PHONE)


def give(page, **picks):
    page.get_by_role("button", name="Orders").tap()
    for name, value in picks.items():
        box = page.locator(f"#orders [name={name}]")
        if name in ("kind", "span"):
            box.and_(page.locator(f"[value={value}]")).tap()
        else:
            (box.fill if name in ("amount", "text") else box.select_option)(value)
    act(page, page.get_by_role("button", name="Give", exact=True).tap)
    expect(page.locator("#orders")).to_be_hidden()


def test_orders_are_built_moved_and_withdrawn_by_tapping(club, phone):
    give(phone, who="Dreadnought", choice="reserve", stat="damage", amount="2", span="round")
    give(phone, question="target", who="all", choice="lowest hits_left", stat="", span="always")
    first = ("Dreadnought if damage >= 2: station reserve", "round")
    assert set(orders_in(club)) == {first, ("all: target lowest hits_left", "always")}
    before = orders_in(club)
    phone.get_by_role("button", name="Orders").tap()
    act(phone, phone.get_by_role("button", name="Move down").first.tap)
    assert orders_in(club) == before[::-1]
    expect(phone.locator("#order-list li").first).to_contain_text(before[1][0])
    act(phone, phone.get_by_role("button", name="Withdraw").first.tap)
    assert orders_in(club) == before[:1]
    assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_an_answer_is_extended_to_its_class(club, phone):
    phone.get_by_label("Whom the answer is for").select_option(
        label="For every Dreadnought, from now on"
    )
    act(phone, phone.get_by_role("button", name="In reserve").tap)
    expect(phone.locator(".prompt h2")).to_contain_text("Picket 1")
    expect(phone.get_by_label("Whom the answer is for")).to_have_value("")
    assert orders_in(club) == [("Dreadnought: station reserve", "always")]
    act(phone, phone.get_by_role("button", name="Undo").tap)
    assert orders_in(club) == []


def test_a_player_is_asked_only_about_what_he_names(club, phone):
    give(phone, kind="ask", question="target", who="Picket 2")
    expect(phone.locator(".prompt h2")).to_contain_text("What does Picket 2 attack")


def test_a_mistake_is_explained_in_the_dialog(club, phone):
    phone.get_by_role("button", name="Orders").tap()
    phone.locator("#orders [name=text]").fill("all: target Crusier")
    phone.get_by_role("button", name="Give", exact=True).tap()
    expect(phone.locator("#orders .problem")).to_contain_text("Did you mean 'Cruiser'")
    assert orders_in(club) == []


def test_orders_reach_no_other_seat_and_stay_text(club):
    (club.folder / "duel.toml").write_text(duel(name=MARKUP))
    seats = club.start("duel.toml")
    assert club.send(seats["side-0"], f'"{MARKUP}" if round == 77: jump no', "order").json()[
        "is_taken"
    ]
    own = club.guest.get(f"{seats['side-0']}/orders").json()["html"]
    assert ("round == 77" in own, "<img" in own) == (True, False)
    for role in ("side-1", "spectator"):
        for page in ("", "/orders", "/orders?side=Blue", "/report", "/post"):
            assert "round == 77" not in club.guest.get(seats[role] + page).text
    assert "error" in club.send(seats["side-1"], "", "withdraw", number=1, note="Blue").json()


def test_an_order_that_hands_over_every_choice_asks_first(club):
    seat = club.start("squadrons/duel", ["human", "doctrine"])["side-0"]
    assert "question" in club.send(seat, "All : Doctrine", "order").json()
    assert plotroom.show(only_save(club)).inputs == 0
