"""What is known of a sector besides its worlds."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Allegiance:
    name: str
    base: str = ""
    """The code of the larger body that it is part of."""


@dataclass(frozen=True)
class Route:
    """An end's offset is the number of sectors across and down to the one that its hex is in."""

    start: str
    end: str
    start_offset: tuple[int, int] = (0, 0)
    end_offset: tuple[int, int] = (0, 0)


@dataclass(frozen=True)
class Metadata:
    name: str = ""
    position: tuple[int, int] | None = None
    """Sectors to trailing and to rimward of the origin."""
    data_file: str = ""
    metadata_file: str = ""
    subsectors: Mapping[str, str] = field(default_factory=dict)
    """Names, by letter."""
    allegiances: Mapping[str, Allegiance] = field(default_factory=dict)
    """By code."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """What the map writes within the borders of each allegiance, by its code."""
    routes: tuple[Route, ...] = ()
    warnings: tuple[str, ...] = ()
    """What could not be read, and was left out."""

    def filled_from(self, other: "Metadata") -> "Metadata":
        """This, with whatever it lacks taken from `other`."""
        allegiances = dict(other.allegiances)
        for code, own in self.allegiances.items():
            theirs = allegiances.get(code, own)
            allegiances[code] = Allegiance(own.name or theirs.name, own.base or theirs.base)
        return Metadata(
            name=self.name or other.name,
            position=self.position or other.position,
            data_file=self.data_file or other.data_file,
            metadata_file=self.metadata_file or other.metadata_file,
            subsectors={**other.subsectors, **self.subsectors},
            allegiances=allegiances,
            labels={**other.labels, **self.labels},
            routes=self.routes or other.routes,
            warnings=tuple(dict.fromkeys(self.warnings + other.warnings)),
        )
