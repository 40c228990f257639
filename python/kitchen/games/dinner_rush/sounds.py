"""Chooses the sounds to play between two views. A sound's voice is the role that made it."""

from collections.abc import Iterator, Sequence
from typing import Any

from kitchen.core.types import TICKS_PER_SECOND, Told
from kitchen.games.dinner_rush.types import events
from kitchen.games.dinner_rush.types.view import LineCookPane, View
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
    events.Delivered: Sound("rattle", COOK),
    events.WalkedOut: Sound("crash", CHEF),
}


def _words_heard(pane: LineCookPane) -> int:
    return sum(die is not None for order in pane.orders for die in order.stack)


def _of_work(before: View, after: View) -> Iterator[Sound]:
    """The sounds of changes that have no event, such as a die landing."""
    cook, earlier = after.line_cook, before.line_cook
    if cook and earlier and len(cook.flying) < len(earlier.flying):
        yield Sound("sizzle" if len(cook.cooked) > len(earlier.cooked) else "clack", COOK)
    if cook and earlier and _words_heard(cook) > _words_heard(earlier):
        yield Sound("blip", CHEF)
    old, new = (view.sous_chef.dish if view.sous_chef else None for view in (before, after))
    if old and new and len(new.stack) > len(old.stack):
        yield Sound("clack", SOUS)


def between(before: View, after: View, news: Sequence[Told[Any]]) -> Iterator[Sound]:
    seconds = after.sand // TICKS_PER_SECOND
    # The clock ticks all through last orders.
    is_loud = after.alarm == "last_orders" and after.extras.last_orders
    if (
        after.timed
        and seconds < before.sand // TICKS_PER_SECOND
        and (is_loud or seconds < TICKING_SECONDS)
    ):
        yield Sound("tick", CHEF)
    if any(isinstance(told.event, events.LastOrders) for told in news):
        yield from (Sound("bell", voice, 0.12 * voice) for voice in range(4))
    for role, (old, new) in enumerate(zip(before.stations, after.stations, strict=True)):
        if new.drops > old.drops:
            yield Sound("crash", role)
        if new.hits > old.hits:
            yield Sound("tick", role)
    # The cards of a chain ring one after another, each a note higher.
    fired = [told.event for told in news if isinstance(told.event, events.Reacted)]
    for at, event in enumerate(fired[:4]):
        yield Sound("chime" if event.cents >= 0 else "buzzer", at, 0.1 + 0.12 * at)
    yield from filter(None, (_OF_EVENTS.get(type(told.event)) for told in news))
    yield from _of_work(before, after)
