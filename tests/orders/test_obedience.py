"""Which order is followed, and what it may know. The ships are those of `drill`."""

import pytest
from orders.parade import answers, obeying

BY_DOCTRINE = ["Raider 2"] * 4


def test_the_first_order_that_fits_is_followed():
    orders = ["Scout 2: salvo 0", "all if damage > 0: salvo most", "all: salvo 2", "all: salvo 3"]
    assert answers("salvo", *orders) == ["2", "0", "8", "2"]


def test_an_order_whose_answer_is_not_legal_gives_way_to_the_next():
    assert answers("stance", "all: stance charge") == ["hold", "hold", "charge", "charge"]
    stances = answers("stance", "all: stance charge", "Scout 1: stance fall back")
    assert stances == ["fall_back", "hold", "charge", "charge"]
    assert answers("target", "all: target Hulk 2", "all: target Raider 1") == ["Raider 1"] * 4


def test_an_order_on_another_question_changes_nothing():
    assert answers("target", "all: stance charge", "all: salvo most") == BY_DOCTRINE


@pytest.mark.parametrize("exception", ["Scout: doctrine", "Scout: target doctrine", "Scout: ask"])
def test_an_exception_shields_from_the_orders_below_it(exception):
    assert answers("target", exception, "all: target Hulk") == [*BY_DOCTRINE[:2], *["Hulk 1"] * 2]


@pytest.mark.parametrize("answer", ["Raider", "any", "highest guns"])
def test_among_equals_doctrines_pick_wins(answer):
    assert answers("target", f"all: target {answer}") == BY_DOCTRINE


@pytest.mark.parametrize("answer", ["Raider 1 or Hulk", "lowest damage"])
def test_other_equals_are_taken_in_turn(answer):
    assert answers("target", f"all: target {answer}") == ["Raider 1", "Hulk 1"] * 2


@pytest.mark.parametrize("answer", ["Ghost", "any with guns > 5", "any with distance < 1"])
def test_no_order_can_pick_out_a_unit_that_its_side_cannot_tell(answer):
    assert answers("target", f"all: target {answer}") == BY_DOCTRINE


def test_a_hidden_unit_is_not_counted_or_steered_by():
    assert obeying("all if count(Ghost) > 0") == []
    assert answers("move", "all: move toward Ghost") == answers("move")
    assert answers("move", "all: move toward enemy")[3] == "P3"  # past the Ghost, at P2


def test_an_enemys_private_stat_is_unknown():
    assert answers("target", "all: target highest fuel", "all: target Hulk") == ["Hulk 1"] * 4


@pytest.mark.parametrize("test", ["fuel > 2", "not fuel > 2", "fuel != fuel"])
def test_what_is_unknown_is_neither_true_nor_false(test):
    assert answers("target", f"all: target any with {test}", "all: target Hulk") == ["Hulk 1"] * 4
