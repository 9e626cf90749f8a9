"""What a squadron or a fleet is worth in a fight."""

from plotroom.games.squadrons.records import Battle, Fleet, Squadron


def strength(battle: Battle, fleet: Fleet) -> int:
    """Firepower times staying power. Damage that can be repaired counts half."""
    firepower = staying_power = 0
    for roster in (fleet.present, fleet.aboard):
        for number in roster:
            squadron = battle.squadrons[number]
            firepower += squadron.current_attack
            firepower += squadron.attack if squadron.current_defense else squadron.current_attack
            staying_power += dice_to_destroy(squadron) if squadron.attack else 0
    return firepower * staying_power


def shield(squadron: Squadron) -> int:
    """Roughly how many attack dice its defense stops in a volley."""
    return squadron.current_defense * min(max(6 + squadron.modifier, 0), 6) // 6


def dice_to_destroy(squadron: Squadron) -> int:
    return shield(squadron) + squadron.hits_left


def likely_damage(squadron: Squadron, dice: int) -> float:
    """Of a volley. Its defense does little against many dice, and nothing against the faces that
    a bad modifier leaves out of reach."""
    sure = min(1 - squadron.modifier, 7) if squadron.modifier < 0 else 0  # sixths of a point a die
    outnumbering = dice / (dice + shield(squadron))
    return dice * (sure + (7 - sure) * outnumbering * outnumbering) / 6


def harm(squadron: Squadron, dice: int) -> float:
    """What a volley at it is worth. Damage counts three times while it takes away attack dice."""
    damage = min(likely_damage(squadron, dice), float(squadron.hits_left))
    return damage + 2 * min(damage, float(squadron.current_attack))
