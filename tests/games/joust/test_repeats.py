import plotroom
from plotroom.games.joust.doctrine import flights, raids, strikes


def test_passing_over_like_ships_changes_no_choice(monkeypatch):
    counts = {"side.Communists.unit.Beijing.count": 3, "side.Capitalists.unit.Station.count": 3}
    scenario = plotroom.load("joust/even", set=counts)

    def battles():
        return [plotroom.run(scenario, seed=seed).events for seed in range(2)]

    quick = battles()
    for module in (flights, raids, strikes):
        monkeypatch.setattr(module, "is_repeat", lambda battle, ship: False)
    assert battles() == quick
