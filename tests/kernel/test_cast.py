from hypothesis import given
from hypothesis import strategies as st

from plotroom.kernel.cast import Cast, Group
from plotroom.kernel.schema import fold
from plotroom.kernel.view import Force, Piece

names = st.sampled_from(["Ace", "ace", "Ace 1", "Ace 2", "Ace 1 1", "Bolt"])


@given(st.lists(st.tuples(names, st.integers(0, 1), st.integers(1, 3)), max_size=8))
def test_no_two_units_read_alike(groups):
    cast = Cast(["Blue", "Red"])
    for group in groups:
        cast.enlist(Group(*group, summary=""))
    assert len({fold(cast.name(n)) for n in range(len(cast.units))}) == len(cast.units)


def test_a_side_is_named_only_where_that_is_needed():
    cast = Cast(["Blue", "Red"])
    for group in [("Ace", 0, 2), ("Bolt", 0, 1), ("Ace", 1, 1)]:
        cast.enlist(Group(*group, summary=""))
    assert list(map(cast.name, range(4))) == ["Blue Ace 1", "Blue Ace 2", "Bolt", "Red Ace"]


def test_like_pieces_share_a_row():
    pieces = [Piece(f"Ace {n}", {"damage": int(n == 4)}) for n in range(1, 6)]
    table = Force("Blue", (*pieces, Piece("Bolt", {"range": 2}))).table()
    assert table == [
        ["", "damage", "range"],
        ["Ace 1-3, 5", "0", ""],
        ["Ace 4", "1", ""],
        ["Bolt", "", "2"],
    ]
