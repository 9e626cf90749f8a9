"""Small forces, and ways to make a battle end as a test needs."""

from games.war.theatre import row, squadrons, war
from support import blue_and_red

import plotroom

ATTACK, WAIT = "hold, mix, Fleet 1, attack, B, none, 52", "hold, mix, none, 52"


def skirmish(**extras):
    cruisers = {"name": "Cruiser", "count": 3, "jump": 2, "attack": 6, "defense": 6}
    raiders = {"name": "Raider", "count": 2, "jump": 2, "attack": 2, "defense": 3}
    sides = blue_and_red([cruisers], [raiders], doctrine="stand")
    sides[0] |= extras
    return {"game": "squadrons", "title": "A skirmish", "side": sides}


def clash(**rules):
    """A war in which Blue's `ATTACK` leads to a battle in the first week."""
    bold = {"admirals": {"attack_odds": [0, 0, 0], "stand_odds": [0, 0, 0]}}
    return war(row("Bl", "Re", "Re"), [squadrons(4, "A")], [squadrons(3, "B")], **bold | rules)


def decide(campaign, *rulings):
    """Fight the next battle by rulings alone."""
    with plotroom.resume(campaign.fight(), referee=True) as session:
        for ruling in rulings:
            session.rule(ruling)
    return campaign.show()


def rout(campaign):
    return decide(campaign, "set Cruiser 2.damage=3", "destroy Raider 1", "destroy Raider 2")


def units(standing):
    return {unit.name: unit for roster in standing.rosters for unit in roster.units}


def fielded(campaign):
    """Each side's units in the next battle, by name."""
    _, cast = campaign.next_battle().set_up()
    return {side: [u.name for u in cast.units if u.side == n] for n, side in enumerate(cast.sides)}
