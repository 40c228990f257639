"""A lesson for each role, with bots in the other seats and no timer.

A lesson only counts dishes. Each instruction comes from the game's own hint for the position, so
it follows whatever the learner does.
"""

from kitchen.core.types import NAMELESS
from kitchen.games.dinner_rush.types import events
from kitchen.games.dinner_rush.types.pieces import ROLE_TITLES, Role
from kitchen.host.guide import Guide, Lesson

# What counts as one dish done, and how many the lesson asks for. The Server's comes first, since it
# is the quickest way to see a dish served. Prep plates one dish for the Sous-Chef.
_GOALS: dict[Role, tuple[type[events.Event], int]] = {
    "server": (events.Tipped, 3),
    "line-cook": (events.Passed, 3),
    "sous-chef": (events.Plated, 3),
    "head-chef": (events.Sold, 3),
}
GUIDES = {
    ROLE_TITLES[role]: Guide[events.Event](
        players=tuple(NAMELESS if other == role else "bot:hard" for other in ROLE_TITLES),
        rules={
            "level": "first-day",
            "practice": "kitchen",
            "shift": "full",
            "auto_flip": "off" if role == "head-chef" else "on",
        },
        seed=5,
        lessons=[Lesson("", (done,))] * count,
        farewell=f"You can be the {ROLE_TITLES[role]} now!",
        starts_after=1,
    )
    for role, (done, count) in _GOALS.items()
}
