from plotroom.games.doubleblind.memo import Memo


def test_a_crowded_memo_forgets_places_but_never_confuses_them():
    memo, places = Memo(), range(101, 3000)
    for place in places:
        memo.note(place, place / 2)
    known = list(filter(memo.knows, places))
    assert 200 < len(known) < len(places)
    assert all(memo.recall(place) == place / 2 for place in known)
    memo.forget()
    assert not any(map(memo.knows, places))
