"""What a night's awards count in Point Chef."""

from collections import Counter
from collections.abc import Sequence

from kitchen.core.types import Told
from kitchen.games.point_chef.types import events
from kitchen.host.game_rules import Deed

_DEEDS: dict[type, Deed] = {
    events.Attacked: Deed("Shortest temper", "started a fight", "started {} fights"),
    events.Delivered: Deed("Fleetest feet", "ran a meal home", "ran {} meals home"),
}


def count(log: Sequence[Told[events.Event]]) -> Counter[tuple[int, Deed]]:
    done = (told.event for told in log)
    return Counter(
        (event.seat, _DEEDS[type(event)])
        for event in done
        if isinstance(event, events.Attacked | events.Delivered)
    )
