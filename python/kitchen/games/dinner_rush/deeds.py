"""What a night's awards count in Dinner Rush."""

from collections import Counter
from collections.abc import Sequence

from kitchen.core.types import Facts, Told
from kitchen.games.dinner_rush.types import events
from kitchen.games.dinner_rush.types.view import View
from kitchen.host.game_rules import Deed

_HELPED = Deed("Helping hand", "did the crew a favour", "did the crew {} favours")
_DROPPED = Deed("Butterfingers", "lost a dish", "lost {} dishes")
_TIPPED = Deed("Most charming", "took $1 in tips", "took ${} in tips")


def count(view: View, log: Sequence[Told[events.Event]], facts: Facts) -> Counter[tuple[int, Deed]]:
    """A lone player may have hopped, so that no station's deeds are surely theirs."""
    found: Counter[tuple[int, Deed]] = Counter()
    seats = {station.role: station.seat for station in view.stations}
    for told in () if facts.may_hop else log:
        match told.event:
            case events.Helped(by):
                found[seats[by], _HELPED] += 1
            case events.Dropped(_, by):
                found[seats[by], _DROPPED] += 1
            case events.Tipped(_, dollars):
                found[seats["server"], _TIPPED] += dollars
    return found
