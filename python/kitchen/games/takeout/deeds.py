"""What a night's awards count in Takeout."""

import itertools
from collections import Counter
from collections.abc import Sequence

from kitchen.core.types import Told
from kitchen.games.takeout.types import events, moves
from kitchen.games.takeout.types.view import Spot
from kitchen.host.game_rules import Deed

_STOLE = Deed("Quickest chopsticks", "stole a dish", "stole {} dishes")
_ROBBED = Deed("Most generous", "had a dish taken", "had {} dishes taken")


def count(log: Sequence[Told[events.Event]]) -> Counter[tuple[int, Deed]]:
    found: Counter[tuple[int, Deed]] = Counter()
    player = 0
    for told, following in itertools.zip_longest(log, log[1:]):
        match told.event:
            case _ if following and isinstance(following.event, events.Stopped):
                pass
            case events.Played(thief, moves.Chopsticks(seat=victim)):
                found.update([(thief, _STOLE), (victim, _ROBBED)])
            case events.Played(_, moves.Dabao(seat=victim)):
                found[victim, _ROBBED] += 1
            case events.Played(player):
                pass
            case events.Moved(Spot("meal", int(victim)), end, int()) if victim != player:
                found[victim, _ROBBED] += 1
                found[player, _STOLE] += end.seat == player
    return +found
