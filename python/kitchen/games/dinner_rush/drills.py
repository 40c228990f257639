"""The drills, each of which lets a player practise one role."""

from kitchen.core.types import NAMELESS
from kitchen.games.dinner_rush.types.pieces import ROLE_TITLES
from kitchen.ui.game_ui import Exercise

_AIMS = {
    "head-chef": "Flip a short timer in its last second and a half, and tell right dishes from wrong ones.",
    "line-cook": "Cook each order as it is read out, and land every die on a grill with room.",
    "sous-chef": "Stack each card from memory without a topple, and send wrong sets back.",
    "server": "Carry dish after dish through the diners without a fall.",
}
DRILLS = [
    Exercise(
        "Drill",
        title,
        _AIMS[role],
        [NAMELESS if other == title else "bot:easy" for other in ROLE_TITLES.values()],
        {"practice": role},
    )
    for role, title in ROLE_TITLES.items()
]
