"""Practice for one role."""

from kitchen.games.dinner_rush.view import ROLE_TITLES
from kitchen.ui.kit import Exercise

_AIMS = {
    "head-chef": "Flip a short timer in its last second and a half, and tell right dishes from wrong ones.",
    "line-cook": "Land every die on a grill with room, and pass only dishes that are ready.",
    "sous-chef": "Stack die after die without a topple.",
    "server": "Carry dish after dish without a fall.",
}
DRILLS = [
    Exercise(
        "Drill",
        title,
        _AIMS[role],
        ["You" if other == title else other for other in ROLE_TITLES.values()],
        {"practice": role},
    )
    for role, title in ROLE_TITLES.items()
]
