"""What a night's awards count in Takeout."""

from collections import Counter
from collections.abc import Sequence

from kitchen.core.types import Told
from kitchen.games.takeout.types import events, moves
from kitchen.host.game_rules import Deed

_STOLE = Deed("Quickest chopsticks", "stole a dish", "stole {} dishes")
_ROBBED = Deed("Most generous", "had a dish taken", "had {} dishes taken")


def count(log: Sequence[Told[events.Event]]) -> Counter[tuple[int, Deed]]:
    found: Counter[tuple[int, Deed]] = Counter()
    for told in log:
        match told.event:
            case events.Played(thief, moves.Chopsticks(seat=victim)):
                found.update([(thief, _STOLE), (victim, _ROBBED)])
            case events.Played(_, moves.Dabao(seat=victim)):
                found[victim, _ROBBED] += 1
    return found
