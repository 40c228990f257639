"""What one look at a kitchen of 80 by 24 takes in."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass

# What the player acts on is this old, as a person's reactions make it.
REACTION_SECONDS = 0.2
_EIGHTHS = "█▏▎▍▌▋▊▉"

# A colour's letter, and the face.
Die = tuple[str, int]
# A colour's letter, and the faces that will do. Any will, if there are none.
Wanted = tuple[str, str]
# A key, and the seconds until its effect is in sight.
Tap = tuple[str, float]


@dataclass(frozen=True)
class Glance:
    """The rows inside one role's pane."""

    at: float
    rows: Sequence[str]

    def __contains__(self, words: str) -> bool:
        return any(words in row for row in self.rows)

    def row_with(self, pattern: str) -> int | None:
        return next((y for y, row in enumerate(self.rows) if re.search(pattern, row)), None)

    def marker(self, y: int) -> float | None:
        found = re.search(f"[{_EIGHTHS}]", self.rows[y])
        return found and found.start() + _EIGHTHS.index(found[0]) / 8 + 0.5


def lead(seen: Glance, before: Glance, y: int) -> float | None:
    """Where a moving marker will have got to by now."""
    here, there = seen.marker(y), before.marker(y)
    if here is None or there is None or here == there:
        return None
    return here + (here - there) / (seen.at - before.at) * REACTION_SECONDS


def dice_in(text: str) -> list[Die]:
    return [(colour, int(face)) for colour, face in re.findall(r"([GYB])(\d)", text)]


def wanted_in(text: str) -> list[Wanted]:
    return re.findall(r"\b([GYB])(\d*)\b", text)


def fits(die: Die, wanted: Wanted) -> bool:
    return die[0] == wanted[0] and (not wanted[1] or str(die[1]) in wanted[1])


def best_order(dice: Sequence[Die], card: Sequence[Wanted]) -> tuple[Die, ...]:
    """The dice in the order in which the most of them fit."""
    return max(itertools.permutations(dice), key=lambda order: sum(map(fits, order, card)))
