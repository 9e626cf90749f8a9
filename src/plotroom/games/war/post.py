"""Couriers. A letter is posted now, and opened when it is due."""

from typing import NamedTuple

from plotroom.games.war.letters import Report
from plotroom.games.war.options import Lag
from plotroom.games.war.records import CALENDAR, Faction, Fleet, Post, War
from plotroom.kernel.primitives import kind_of
from plotroom.kernel.records import NOBODY, Roster

_NEXT, _KIND, _SIDE, _BODY = range(4)
ENVELOPE = _BODY + len(Report._fields)  # words

Words = tuple[int, int, int, int, int, int, int, int, int, int, int, int, int, int, int, int]


class Letter(NamedTuple):
    kind: int  # its class's `kind_code`
    side: int  # to or from whose capital
    words: Words  # its fields, and then some that mean nothing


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
    return min((weeks * war.rules.news.percent + 50) // 100, CALENDAR - 2)


def send_news(war: War, side: int, world: int, letter: tuple[int, ...]) -> None:
    """From a world to a capital, if there is still a government there to read it."""
    if side != NOBODY and war.standings[side].camp != NOBODY:
        due = war.clock.round + news_lag(war, war.factions[side], world)
        send(war, side, queue(war, side, world, due) - war.clock.round, letter)


def queue(war: War, side: int, world: int, due: int) -> int:
    """A world's letters keep their order, even when the capital has moved nearer to it."""
    place = side * len(war.systems) + world
    war.post.dues[place] = max(war.post.dues[place], due)
    return war.post.dues[place]


def send(war: War, side: int, weeks: int, letter: tuple[int, ...]) -> None:
    post, words = war.post, war.post.words
    at = post.spare
    if at != NOBODY:
        post.spare = words[at + _NEXT]
    elif len(words) + ENVELOPE <= post.room:
        at = len(words)
        for _ in range(ENVELOPE):
            words.append(0)
    else:
        raise OverflowError("the couriers cannot carry so many letters")
    words[at + _NEXT], words[at + _KIND], words[at + _SIDE] = NOBODY, kind_of(letter), side
    for place in range(len(letter)):
        words[at + _BODY + place] = letter[place]
    day = (war.clock.round + weeks) % CALENDAR
    if post.firsts[day] == NOBODY:
        post.firsts[day] = at
    else:
        words[post.lasts[day] + _NEXT] = at
    post.lasts[day] = at


def has_letter(post: Post, week: int) -> bool:
    return post.firsts[week % CALENDAR] != NOBODY


def take_letter(post: Post, week: int) -> Letter:
    day, words = week % CALENDAR, post.words
    at = post.firsts[day]
    post.firsts[day] = words[at + _NEXT]
    words[at + _NEXT], post.spare = post.spare, at
    return Letter(words[at + _KIND], words[at + _SIDE], _body(words, at + _BODY))


def _body(words: Roster, at: int) -> Words:
    return (*_four(words, at), *_four(words, at + 4), *_four(words, at + 8), *_four(words, at + 12))


def _four(words: Roster, at: int) -> tuple[int, int, int, int]:
    return words[at], words[at + 1], words[at + 2], words[at + 3]
