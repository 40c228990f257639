"""The kitchen's layout (`Plan`), and what each station needs to draw a frame (`Spot`)."""

import functools
import itertools
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple, TypeVar

from kitchen.art import dishes, sprites
from kitchen.art.sprites import Size
from kitchen.core import Sprite
from kitchen.core.types import BaseEvent, Told
from kitchen.ui.pixels.people import Mood
from kitchen.ui.pixels.scene import Scene

K = TypeVar("K", bound=BaseEvent)
# Where the stations meet, in eightieths of the width.
_EDGES = (0, 20, 45, 63, 80)
# By the room's size, the least width of a station that is not the player's own.
_LEAST_WIDTHS = ((16, 19, 14, 14), (20, 25, 18, 17), (28, 35, 25, 24))
# By size, in rows: a station's tallest wall, the counter, and the floor with its labels.
_WALLS, _COUNTERS, _FLOORS = (17, 28, 39), (3, 5, 7), (4, 3, 5)


class Plan(NamedTuple):
    """The kitchen's layout. `counter`, `floor` and `footer` are the rows where those start."""

    # The drawing size of the room and of each station. Other players' may be a size smaller.
    size: Size
    sizes: tuple[Size, ...]
    edges: tuple[int, ...]
    counter: int
    floor: int
    footer: int

    def top(self, station: int) -> int:
        return max(self.counter - _WALLS[self.sizes[station]], 1)

    def stations(self, scene: Scene) -> list[Scene]:
        return [
            scene.region(left, self.top(at), right - left, self.footer - self.top(at))
            for at, (left, right) in enumerate(itertools.pairwise(self.edges))
        ]


def edges_for(
    width: int, own: Collection[int], least: Sequence[int], eightieths: Sequence[int] = _EDGES
) -> tuple[int, ...]:
    """The columns where the stations meet. The `own` stations get the width the others spare."""
    usual = tuple(edge * width // 80 for edge in eightieths)
    if len(own) in (0, 4):
        return usual
    shares = [right - left for left, right in itertools.pairwise(usual)]
    others = [0 if at in own else max(least[at], shares[at] * 2 // 3) for at in range(4)]
    spare, weight = width - sum(others), sum(shares[at] for at in own)
    widths = [width or spare * shares[at] // weight for at, width in enumerate(others)]
    return (0, *itertools.accumulate(widths[:-1]), width)


@functools.lru_cache(maxsize=32)
def plan_for(width: int, height: int, footer_rows: int, own: tuple[int, ...] = ()) -> Plan:
    size, footer = sprites.size_for(width, height), height - footer_rows
    spare = max(footer - 1 - _WALLS[size] - _COUNTERS[size] - _FLOORS[size], 0)
    floor = footer - _FLOORS[size] - spare // 4
    smaller: Size = 1 if size == 2 else 0
    sizes = tuple(size if at in own or not own else smaller for at in range(4))
    edges = edges_for(width, own, _LEAST_WIDTHS[size])
    return Plan(size, sizes, edges, floor - _COUNTERS[size], floor, footer)


class Spot(NamedTuple):
    """One station's region and the state needed to draw it. Rows count from the region's top."""

    scene: Scene
    size: Size
    counter: int
    floor: int
    # The game's time, so that a pause stops the picture and a replay moves it.
    tick: int
    has_motion: bool
    recent: Sequence[Told[Any]]
    mood: Mood
    pack: str

    @property
    def ground(self) -> int:
        """The counter's top, in pixels."""
        return 2 * self.counter

    def beat(self, ticks: int) -> int:
        """A counter for idle animations. It rises every `ticks` ticks, or is 0 with motion off."""
        return self.tick // ticks if self.has_motion else 0

    def latest(self, kind: type[K], within: int) -> tuple[K, int] | None:
        """The latest event of this kind and its age, if it is less than `within` ticks old."""
        for told in self.recent:
            if isinstance(told.event, kind) and self.tick - told.tick < within:
                return told.event, self.tick - told.tick
        return None

    def picture_of(self, dish: str) -> Sprite:
        return sprites.of_pack(self.pack).get(dish) or dishes.fitting(dish)

    def rows(self, first: int, count: int = 1) -> Scene:
        return self.scene.region(0, first, self.scene.width, count)

    def sign(self, row: int, text: str, ink: str = "muted on-black") -> None:
        """Writes a centred label, padded with a space on each side if there is room."""
        self.scene.centre(row, f" {text} " if len(text) + 2 <= self.scene.width else text, ink)
