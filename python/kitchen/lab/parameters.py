"""Numeric pack values that `tune` may change, such as card counts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kitchen.lab.workshop import Levers
from kitchen.storage.packs.documents import Place, Values

# Each parameter's offset from its original value.
Turns = tuple[int, ...]


class Parameter(NamedTuple):
    label: str
    place: Place
    value: int
    least: int
    most: int
    # For a number inside some text, such as an effect: that text, and which of its numbers it is.
    inside: tuple[str, int] | None = None


@dataclass
class Parameters(Levers[Turns]):
    """Numeric edits for `tune`. A step adds or subtracts a stride, spread evenly over a group."""

    parameters: Sequence[Parameter]
    groups: Sequence[Sequence[int]]
    strides: Sequence[int]
    games: int
    effort: int
    # At 2, many small changes count as nearer than a few large ones.
    power: int = 1

    def __post_init__(self) -> None:
        self.untouched = (0,) * len(self.parameters)

    def _turned(self, changes: Turns, group: Sequence[int], way: int) -> Iterator[Turns]:
        turns = [*changes]

        def has_room(at: int) -> bool:
            return (
                self.parameters[at].least
                <= self.parameters[at].value + turns[at] + way
                <= self.parameters[at].most
            )

        for done in range(1, max(self.strides) + 1):
            if not (free := [*filter(has_room, group)]):
                yield tuple(turns)
                return
            turns[min(free, key=lambda at: way * turns[at])] += way
            if done in self.strides:
                yield tuple(turns)

    def steps(self, changes: Turns) -> Iterator[Turns]:
        for group in self.groups:
            for way in (1, -1):
                yield from self._turned(changes, group, way)

    def size(self, changes: Turns) -> int:
        return sum(int(abs(by) ** self.power) for by in changes)

    def values(self, changes: Turns) -> Values:
        values: dict[Place, object] = {}
        for parameter, by in zip(self.parameters, changes, strict=True):
            if by and parameter.inside:
                text, nth = parameter.inside
                parts = re.split(r"(\d+)", str(values.get(parameter.place, text)))
                parts[2 * nth + 1] = str(parameter.value + by)
                values[parameter.place] = "".join(parts)
            elif by:
                values[parameter.place] = parameter.value + by
        return values

    def words(self, changes: Turns) -> list[str]:
        moved = zip(self.parameters, changes, strict=True)
        return [
            f"{parameter.label} from {parameter.value} to {parameter.value + by}"
            for parameter, by in moved
            if by
        ]
