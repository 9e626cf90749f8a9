import pytest

import plotroom


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.plotroom"


@pytest.fixture
def begin(path):
    """Start a game as the referee, and close it after the test."""
    sessions = []

    def begin(scenario="squadrons/duel", **options):
        sessions.append(plotroom.start(scenario, path, **{"referee": True} | options))
        return sessions[-1]

    yield begin
    for session in sessions:
        session.close()
