import pytest
from games.joust.tabletop import Tabletop, battle, ship

import plotroom
from plotroom.games.joust import GAME
from plotroom.kernel.records import NOBODY
from plotroom.kernel.simulation import Simulation


@pytest.mark.parametrize("name", ["xingyun", "even", "twins", "attack"])
@pytest.mark.parametrize("run", range(2))
def test_the_winner_has_lost_less_in_the_final_position(name, run):
    scenario, table = plotroom.load(f"joust/{name}"), Simulation()
    state, _ = scenario.set_up()
    table.restart(1, run)

    def worth(side):
        own = (unit for unit in state.units if unit.side == side)
        return sum(unit.fighters + unit.aboard + 5 * unit.hull_left for unit in own)

    lead = worth(1) - worth(0)
    while not state.clock.is_over:
        GAME.step(table, state)
    lead += worth(0) - worth(1)
    assert state.clock.winner == (int(lead < 0) if lead else NOBODY)


def test_the_verdict_says_when_losses_outweigh_a_landing():
    table = Tabletop(battle([ship("Carrier", (0, 30), fighters=6)], objective="landing"))
    table.unit("Carrier").damage = 3
    assert GAME.word_ending(table.play_out().battle, table.cast) == (
        "Victory for Red, by 15 points to 10: the landing succeeded, but losses offset it."
    )
