"""Where a hex lies: in its sector, and on the map of all sectors."""

from plotroom.kernel.hexes import column_of, row_of

COLUMNS, ROWS = 32, 40  # of a sector
SUBSECTORS = "ABCDEFGHIJKLMNOP"  # across, then down
_SUBSECTORS_A_SIDE = 4


def is_in_sector(hex: str) -> bool:
    return 1 <= column_of(int(hex)) <= COLUMNS and 1 <= row_of(int(hex)) <= ROWS


def subsector_of(hex: str) -> str:
    across = (column_of(int(hex)) - 1) * _SUBSECTORS_A_SIDE // COLUMNS
    down = (row_of(int(hex)) - 1) * _SUBSECTORS_A_SIDE // ROWS
    return SUBSECTORS[across + _SUBSECTORS_A_SIDE * down]


def in_subsector(letter: str, hex: str) -> str:
    """The sector's name for a hex that is numbered within its subsector."""
    down, across = divmod(SUBSECTORS.index(letter), _SUBSECTORS_A_SIDE)
    column = column_of(int(hex)) + across * COLUMNS // _SUBSECTORS_A_SIDE
    return f"{column:02}{row_of(int(hex)) + down * ROWS // _SUBSECTORS_A_SIDE:02}"


def locate(position: tuple[int, int], hex: str) -> tuple[int, int]:
    """The global x and y of a hex in the sector at `position`.

    The origin is hex 0140 of the sector at (0, 0), so it is the columns of odd x that lie lower.
    A hex beyond its sector's edge, such as a route's 3300, falls in the neighbouring sector.
    """
    across, down = position
    return COLUMNS * across + column_of(int(hex)) - 1, ROWS * (down - 1) + row_of(int(hex))


def parsecs(a: tuple[int, int], b: tuple[int, int]) -> int:
    """The distance between two results of `locate`."""
    across = b[0] - a[0]
    down = (b[1] - b[0] // 2) - (a[1] - a[0] // 2)
    return max(abs(across), abs(down), abs(across + down))
