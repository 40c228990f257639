"""What the kitchen sounds like. A sound's voice is the role that made it."""

from collections.abc import Iterator, Sequence
from typing import Any

from kitchen.core.types import TICKS_PER_SECOND, Told
from kitchen.games.dinner_rush import events
from kitchen.games.dinner_rush.view import Shift
from kitchen.ui.sound import Sound

CHEF, COOK, SOUS, SERVER = range(4)
TICKING_SECONDS = 5
_OF_EVENTS: dict[type, Sound] = {
    events.Flipped: Sound("swish", CHEF),
    events.Called: Sound("blip", CHEF),
    events.Passed: Sound("bell", COOK),
    events.Plated: Sound("bell", SOUS),
    events.Arrived: Sound("bell", SERVER),
    events.Sold: Sound("coins", CHEF),
    events.Tipped: Sound("coins", SERVER),
}


def between(before: Shift, after: Shift, news: Sequence[Told[Any]]) -> Iterator[Sound]:
    seconds = after.sand // TICKS_PER_SECOND
    if after.timed and seconds < min(before.sand // TICKS_PER_SECOND, TICKING_SECONDS):
        yield Sound("tick", CHEF)
    for role, (old, new) in enumerate(zip(before.stations, after.stations, strict=True)):
        if new.drops > old.drops:
            yield Sound("crash", role)
    yield from filter(None, (_OF_EVENTS.get(type(told.event)) for told in news))
