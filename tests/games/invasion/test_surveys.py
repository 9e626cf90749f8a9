import pytest

import plotroom
from plotroom.games.invasion import cover, fronts, orders, salvoes
from plotroom.kernel.primitives import clone

NARROW = [
    (cover, "survey_around"),
    (salvoes, "survey_around"),
    (orders, "survey_traffic"),
    (orders, "survey_sky"),
]


@pytest.mark.parametrize("player", ["doctrine", "random"])
@pytest.mark.parametrize(("module", "name"), NARROW)
def test_a_narrow_survey_finds_what_a_whole_one_would(monkeypatch, module, name, player):
    narrow, surveys = getattr(module, name), []

    def public(force):
        fronts = clone(force.fronts)
        for front in fronts:
            front.lurking = 0.0  # losses under cover wait for the end of the phase
        return fronts, force.armed_ships, force.launchers, force.embarked

    def both(battle, subject, *rest):
        narrow(battle, subject, *rest)
        whole = clone(battle)
        fronts.survey(whole)
        surveys.append((public(battle.force(subject.side)), public(whole.force(subject.side))))

    monkeypatch.setattr(module, name, both)
    plotroom.run("invasion/even", seed=1, players={"all": player})
    assert surveys
    assert all(found == expected for found, expected in surveys)
