"""Ship profiles as players post them: bare strings, fleet listings, cards and Shipyard's text."""

from plotroom.formats.ships.listing import Listing, read_listing
from plotroom.formats.ships.profile import Profile

__all__ = ["Listing", "Profile", "read_listing"]
