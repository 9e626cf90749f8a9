"""Practice that has been done before, kept by all that it depended on."""

import functools
import hashlib
from pathlib import Path

from pydantic import TypeAdapter

import plotroom.orders
from plotroom.kernel import cache
from plotroom.kernel.native import Image
from plotroom.orders.phrases import answers_to, stats_for
from plotroom.practice.ground import Ground
from plotroom.practice.result import Practice

_KIND = "practice"


def key_for(ground: Ground, *terms: object) -> object:
    """The battle as it is set up, the compiled rules, the words for orders, and the `terms`."""
    experiment, cast = ground.experiment, ground.experiment.cast
    words = [
        (topic.name, answers_to(glossary, topic), list(stats_for(glossary, topic)))
        for glossary in ground.glossaries
        for topic in glossary.topics
    ]
    battle = Image.of(experiment.start).digest(), cast.sides, cast.units, ground.written
    rules = experiment.program().fingerprint, ground.scenario.game.practice
    return _method(), rules, experiment.seats, battle, words, terms


def recall(key: object) -> Practice | None:
    entry = cache.fetch(_KIND, key)
    return None if entry is None else _adapter().validate_json(entry)


def remember(key: object, practice: Practice) -> None:
    cache.store(_KIND, key, _adapter().dump_json(practice))


@functools.cache
def _adapter() -> TypeAdapter[Practice]:
    return TypeAdapter(Practice)


@functools.cache
def _method() -> str:
    folders = Path(__file__).parent, Path(plotroom.orders.__file__).parent
    sources = (path.read_bytes() for each in folders for path in sorted(each.glob("*.py")))
    return hashlib.sha256(b"".join(sources)).hexdigest()
