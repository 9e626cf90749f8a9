"""The tactics on the game's page are followed."""

from games.squadrons.tabletop import ATLANTIC, TIGRESS, Ones, battle, unit
from pages import text_of

from plotroom.games.squadrons import events as e
from plotroom.games.squadrons.records import Station

ROUND = 3  # steps


def following(orders, blue, red):
    """Blue's doctrine would stand and fight."""
    assert all(f"`{order}`" in text_of("docs/games/squadrons.md") for order in orders)
    return Ones(battle(blue, red, blue_side={"orders": orders}))


def test_spare_squadrons_reach_past_the_line_for_the_tenders():
    red = [unit("Rider", 2, 4, carried_by="Tender"), unit("Tender", 0, 5, jump=3)]
    table = following(["all: target Tender"], [TIGRESS | {"count": 3}], red).step(2)
    targets = [table.cast.name(each.target) for each in table.told(e.Engages)[:3]]
    assert targets == ["Tender", "Tender", "Rider"]


def test_the_damaged_go_back_for_damage_control():
    orders = ["all if damage >= 2 and defense >= 3: station reserve"]
    blue = [TIGRESS | {"damage": 2}, ATLANTIC | {"damage": 2}, unit("Fresh", 4, 10)]
    table = following(orders, blue, [TIGRESS]).step(ROUND)
    assert [throw.subject.squadron for throw in table.thrown(e.DamageControl)] == [0]


def test_riders_are_recovered_and_their_tender_jumps_out():
    orders = [
        "Rider if round >= 2: station recovery",
        "Tender: station reserve",
        "Rider: tender any",
        "Tender if load == capacity: jump yes",
    ]
    tender = unit("Tender", 0, 5, jump=3, capacity=2)
    blue = [tender, unit("Rider", 1, 4, count=2, carried_by="Tender"), unit("Rearguard", 1, 10)]
    table = following(orders, blue, [unit("Monitor", 1, 10)]).step(2 * ROUND)
    assert [each.station for each in table.battle.squadrons[:3]] == [Station.ESCAPED] * 3
