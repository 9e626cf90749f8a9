"""Tools for testing a game, and the checks that every game must pass."""

from plotroom.testing.checking import Failure
from plotroom.testing.rigged import Rigged
from plotroom.testing.scenarios import arbitrary
from plotroom.testing.suite import Finding, verify
from plotroom.testing.wanderer import Wanderer

__all__ = ["Failure", "Finding", "Rigged", "Wanderer", "arbitrary", "verify"]
