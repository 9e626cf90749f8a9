"""Couriers. A letter is posted now, and opened when it is due."""

from plotroom.games.war.options import Lag
from plotroom.games.war.records import Faction, Fleet, War
from plotroom.kernel.calendar import DAYS
from plotroom.kernel.records import NOBODY


def news_lag(war: War, faction: Faction, world: int) -> int:
    """Weeks between a world and a capital."""
    news = war.rules.news
    return scaled_lag(war, faction.lags[world]) if news.lag == Lag.COURIER else 0


def orders_lag(war: War, faction: Faction, fleet: Fleet) -> int:
    news = war.rules.news
    if news.lag == Lag.PLOTTED:
        return scaled_lag(war, max(0, news.plot_weeks - fleet.tactics))
    return news_lag(war, faction, fleet.at) if fleet.exists else 0


def scaled_lag(war: War, weeks: int) -> int:
    return min((weeks * war.rules.news.percent + 50) // 100, DAYS - 2)


def send_news(war: War, side: int, world: int, letter: tuple[int, ...]) -> None:
    """From a world to a capital, if there is still a government there to read it."""
    if side != NOBODY and war.standings[side].camp != NOBODY:
        due = war.clock.round + news_lag(war, war.factions[side], world)
        war.post.add(queue(war, side, world, due), side, letter)


def queue(war: War, side: int, world: int, due: int) -> int:
    """A world's letters keep their order, even when the capital has moved nearer to it."""
    place = side * len(war.systems) + world
    war.post.dues[place] = max(war.post.dues[place], due)
    return war.post.dues[place]
