from games.joust.tabletop import Tabletop, battle, group, ship

from plotroom.games.joust.picture import PICTURE
from plotroom.kernel.picture import Scene
from plotroom.kernel.view import REFEREE


def test_every_piece_has_its_counters_and_its_inertia_marker():
    table = Tabletop(battle([ship("Carrier", (0, 30), fighters=2), group("Van", 1, (9, 30))]))
    panels = PICTURE.paper(Scene(table.battle, table.cast, REFEREE, table.view()))
    [counters] = (panel.figures for panel in panels if panel.title == "Blue: counters")
    groups = ("Van", "Strike 1", "Strike 2", "Strike 3")
    assert [figure.label for figure in counters] == [
        *(f"Carrier, {what}" for what in ("ship", "patrol", "spent", "inertia")),
        *(f"{name}, {what}" for name in groups for what in ("armed", "spent", "inertia")),
        "Momentum, wins a tie",
    ]
