"""Find what a script claims in what the rules have told."""

import functools
import re
from collections import defaultdict

from plotroom.kernel.cast import Cast
from plotroom.referee.log import Entry

_TEXTS_KEPT = 2**12


class Claims:
    """Each entry of a log can bear out one claim. Entries are indexed by their words, so that a
    claim is compared only with those that have its rarest."""

    def __init__(self, log: list[Entry], cast: Cast) -> None:
        self.first = 0  # the first entry that a claim may be about
        self._log = log
        self._claimed: set[int] = set()
        self._places: defaultdict[str, dict[int, str]] = defaultdict(dict)  # with their texts
        self._indexed = 0
        self._searched = 0  # how far, for the open claim
        self.read_with(cast)

    def read_with(self, cast: Cast) -> None:
        self.reader = Reader(cast)
        self._forget()

    def begin_at(self, first: int) -> None:
        if first != self.first:
            self.first = first
            self._forget()

    def _forget(self) -> None:
        self._places.clear()
        self._indexed = self.first

    def reword_last(self, entry: Entry) -> None:
        last = len(self._log) - 1
        if last < self._indexed:
            self._unindex(last)
            self._indexed = last
        self._log[last] = entry

    def bear_out(self, claim: str) -> bool:
        """With the latest entry that can."""
        self._catch_up()
        words = self.reader.spaced(claim)
        searched, self._searched = self._searched, len(self._log)
        places = min((self._places[word] for word in words.split(" ")), key=len)
        for place, text in reversed(places.items()):
            if place < searched:
                break
            if words in text:
                self._claimed.add(place)
                self._unindex(place)
                self._searched = 0
                return True
        return False

    def _catch_up(self) -> None:
        for place in range(self._indexed, len(self._log)):
            if place not in self._claimed:
                text = self.reader.spaced(self._log[place].text)
                for word in text.split(" "):
                    self._places[word][place] = text
        self._indexed = len(self._log)

    def _unindex(self, place: int) -> None:
        for word in self.reader.spaced(self._log[place].text).split(" "):
            self._places[word].pop(place, None)


class Reader:
    """Compares words, whatever their case and punctuation. A unit's name is one word, so that
    `Cruiser` is not found in `Heavy Cruiser`, nor `Picket: 2` in `Picket 2: 0`."""

    def __init__(self, cast: Cast) -> None:
        self._names = {tuple(_words(cast.name(number))) for number in range(len(cast.units))}
        self._longest = max(map(len, self._names), default=0)
        self.spaced = functools.lru_cache(_TEXTS_KEPT)(self._spaced)

    def says(self, text: str, words: str) -> bool:
        return self.spaced(words) in self.spaced(text)

    def _spaced(self, text: str) -> str:
        words, joined = _words(text), []
        while words:
            lengths = range(min(self._longest, len(words)), 1, -1)
            length = next((n for n in lengths if tuple(words[:n]) in self._names), 1)
            joined.append("_".join(words[:length]))
            del words[:length]
        return " ".join(["", *(word for word in joined if word != ":"), ""])


def _words(text: str) -> list[str]:
    return re.findall(r"-?\w+|:", text.casefold())
