"""No volley does more than 3 damage to a squadron, however many dice get through."""

from plotroom import replaces
from plotroom.games.squadrons.volleys import unstopped_damage


@replaces(unstopped_damage)
def glancing_blows(rules, attack, defense):
    return min(unstopped_damage(rules, attack, defense), 3)
