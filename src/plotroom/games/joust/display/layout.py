"""Tables for playing with miniatures. Each is a row of headings, and then its rows."""

from plotroom.games.joust.geometry import INCH, in_inches
from plotroom.games.joust.options import Rules
from plotroom.games.joust.records import Battle, Unit
from plotroom.games.joust.space import face_needed

_MOST_DELTAS = 40  # that fit on a page


def layout_table(battle: Battle, ship: Unit) -> list[list[str]]:
    """Where a ship is after each turn's movement, from the edges of a table centred on the star."""
    table = battle.rules.table
    rows = [["turn", "from left", "from near", "over the star", "move", ""]]
    for turn, stop in enumerate(ship.route[: battle.clock.last_round + 1]):
        x, y = in_inches(stop.position)
        left, near = x + table.width / 2, y + table.depth / 2
        height = (stop.position.length - battle.space.star_radius) / INCH
        move = f"{ship.motion_on(turn).velocity.length / INCH:.1f}" if turn else ""
        is_on_table = 0 <= left <= table.width and 0 <= near <= table.depth
        remark = ", ".join(["burn"] * stop.is_burn + ["off table"] * (not is_on_table))
        lengths = (f"{length:.1f}" for length in (left, near, height))
        rows.append([str(turn) if turn else "set-up", *lengths, move, remark])
    return rows


def gravity_table(battle: Battle) -> list[list[str]]:
    space = battle.space
    bands = ((band.radius - space.star_radius, band.pull) for band in space.bands)
    return [["height, up to", "pull"], *([f"{h / INCH:g}", f"{p / INCH:g}"] for h, p in bands)]


def dice_table(rules: Rules) -> list[list[str]]:
    """The face that an attack or a recovery needs, as far as the delta at which all need a 10."""
    bonuses = (0, rules.recovery.unattacked, rules.recovery.coasting)
    last = min(rules.die.sides + max(bonuses), _MOST_DELTAS)
    rows = [["delta", "attack", *(f"recover, +{bonus}" for bonus in bonuses)]]
    for delta in range(1, last + 1):
        faces = (f"{face_needed(rules, delta, bonus)}+" for bonus in (0, *bonuses))
        rows.append([str(delta), *faces])
    return rows
