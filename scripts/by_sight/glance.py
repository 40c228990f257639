"""What one look at a kitchen of 80 by 24 takes in: its words, and the marker and targets on a track."""

import re
from dataclasses import dataclass
from typing import NamedTuple, Self

import pyte

# What the player acts on is this old, as a person's reactions make it.
REACTION_SECONDS = 0.2
_EIGHTHS = "█▏▎▍▌▋▊▉"
# The colours of a target and of a marker, in the dark theme.
_TARGET, _MARKER = "8fcf7a", "eee6d8"

# A key, and the seconds until its effect is in sight.
Tap = tuple[str, float]


class Track(NamedTuple):
    """Positions are in columns."""

    marker: float
    targets: frozenset[int]


@dataclass(frozen=True)
class Glance:
    at: float
    text: str
    track: Track | None

    @classmethod
    def of(cls, screen: pyte.Screen, text: str, at: float) -> Self:
        tracks = (_track(screen, y) for y in range(5, screen.lines - 2))
        return cls(at, text, next(filter(None, tracks), None))

    def __contains__(self, words: str) -> bool:
        return words in self.text

    def find(self, pattern: str) -> list[str]:
        return re.findall(pattern, self.text)


def _track(screen: pyte.Screen, y: int) -> Track | None:
    row = [screen.buffer[y][x] for x in range(screen.columns)]
    targets = frozenset(x for x, cell in enumerate(row) if (cell.data, cell.fg) == ("█", _TARGET))
    markers = (
        x + _EIGHTHS.index(cell.data) / 8 + 0.5
        for x, cell in enumerate(row)
        if cell.data in _EIGHTHS and cell.data and _MARKER in (cell.fg, cell.bg)
    )
    marker = next(markers, None)
    return Track(marker, targets) if targets and marker is not None else None


def is_on_target(seen: Glance, before: Glance) -> bool:
    """Whether the marker will be well inside a target by now, if it has kept its speed."""
    if not seen.track or not before.track or seen.at == before.at:
        return False
    speed = (seen.track.marker - before.track.marker) / (seen.at - before.at)
    there = seen.track.marker + speed * REACTION_SECONDS
    targets = seen.track.targets | before.track.targets
    return bool(speed) and all(int(there + side) in targets for side in (-1, 0, 1))
