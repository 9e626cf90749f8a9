import pytest
from campaign.fleets import skirmish
from web.conftest import browser, club, private_state, visit  # noqa: F401 - fixtures

import plotroom


@pytest.fixture
def reach(tmp_path):
    return plotroom.new_campaign(skirmish(), tmp_path / "reach.campaign", title="The Reach")
