"""A small battle of squadrons, to hang clauses on."""

from support import blue_and_red

import plotroom

HAWK = {"name": "Hawk", "jump": 2, "attack": 2, "defense": 3}
OWL = {"name": "Owl", "jump": 1, "attack": 1, "defense": 2}


def clause(on, **keys):
    return {"name": "Whim", "on": on} | keys


def data(*clauses, blue=HAWK, red=OWL, **declared):
    sides = blue_and_red([blue], [red], doctrine="stand")
    return {"game": "squadrons", "side": sides, "rules": declared | {"clause": list(clauses)}}


def duel(*clauses, **more):
    return plotroom.load(data(*clauses, **more))


def texts(table):
    return [entry.text for entry in table.log]


def facts(view, name):
    return next(dict(p.facts) for force in view.forces for p in force.pieces if p.name == name)
