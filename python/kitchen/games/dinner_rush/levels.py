"""The levels as the lobby offers them, and the step to an easier or a harder one."""

from collections.abc import Mapping

from kitchen.ui.game_ui import Level

ROLES = {
    "Head Chef": "Chooses the next order and calls it. Checks each dish, and flips the timer.",
    "Line Cook": "Throws dice at the grills until they fit the order.",
    "Sous-Chef": "Stacks the dice with swinging tongs, in the order of the card.",
    "Server": "Runs the dish past the diners, and picks dice as tips.",
}
_NOTES = {
    "first-day": (
        "First day",
        "A short shift of simple dishes, with hints. The timer flips itself.",
    ),
    "quiet-night": ("Quiet night", "A full shift. You flip the timer, and orders stay on screen."),
    "full-house": ("Full house", "Orders fade, a grill holds one die, and dishes are carried."),
    "saturday-rush": (
        "Saturday rush",
        "Three orders a flip, special requests, and dice from high up.",
    ),
    "critic": ("The critic is in", "Hard recipes, and every role at its hardest."),
    "by-the-book": ("By the book", "The printed game, with no helping, diners or deliveries."),
}
KEYS = tuple(_NOTES)
LEVELS = {key: Level(name, note, {"level": key}) for key, (name, note) in _NOTES.items()}
# Our levels, the easiest first. The printed game is not on this ladder.
_LADDER = KEYS[:-1]


def step(rules: Mapping[str, str], by: int) -> Level | None:
    """The level that is `by` steps harder than that of these rules, if there is one."""
    if rules["level"] not in _LADDER:
        return None
    at = _LADDER.index(rules["level"]) + by
    return LEVELS[_LADDER[at]] if 0 <= at < len(_LADDER) else None
