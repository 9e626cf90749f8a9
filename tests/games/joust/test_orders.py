from games.joust.tabletop import battle, group, ship

import plotroom


def told(scenario, *orders):
    data = plotroom.load(scenario).to_data()
    for side, own in zip(data["side"], orders, strict=False):
        side["orders"] = own
    return plotroom.run(data, seed=1).events


def lines(events, words):
    return [(each.round, each.text) for each in events if words in each.text]


def test_the_authors_story_can_be_played_out():
    """Beijing keeps her screen, and the cutters go out again and again to joust with it."""
    events = told("joust/story")
    assert not lines(events, "leaves Beijing")
    assert len(lines(events, "Beijing's patrol intercepts")) >= 3
    assert lines(events, "Beijing rearms")


def test_the_rational_doctrine_holds_fire_on_a_fast_pass():
    def attacks(speed):
        blue = [group("Lancers", 4, (-2, 30), (speed, 0))]
        scenario = battle(blue, [ship("Hulk", (0, 30))], doctrine="reckless")
        return lines(told(scenario, ["all if delta > 4: attack no"]), "attacks Hulk")

    assert attacks(2)
    assert not attacks(9)


def test_a_strike_goes_out_only_to_meet_raiders():
    orders = ["all: strike raiders", "all: course intercept enemy Lancers"]
    carrier = ship("Carrier", (0, 30), patrol=9)
    raiders = group("Lancers", 4, (4, 30))
    scenario = battle([carrier], [raiders], begin="launch", fighter_thrust=4)
    events = told(scenario, orders, ["all: course coast"])
    assert lines(events, "leaves Carrier with 4 armed fighters")
    assert lines(events, "jousts with Lancers: 4 a side")
