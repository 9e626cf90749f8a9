from support import every_game as every_game

from plotroom.testing import Wanderer as Wanderer
from plotroom.testing import arbitrary as arbitrary
