"""The named difficulty levels, and the single steps that make a shift harder."""

from collections.abc import Mapping

from kitchen.ui.game_ui import Level

ROLES = {
    "Head Chef": "Picks the next order and reads it out. Checks each dish, and flips the timer.",
    "Line Cook": "Remembers the order, and throws dice at the grills until they fit.",
    "Sous-Chef": "Stacks the dice with swinging tongs, in the order of the card.",
    "Server": "Runs the dish past the diners, and picks dice as tips.",
}
_BUSY = {"line_cook": "medium", "server": "medium"}
_RUSH = _BUSY | {"sous_chef": "hard", "line_cook": "hard"}
LEVELS = (
    Level(
        "First day",
        "Two minutes. Orders stay on screen, and the timer flips itself.",
        {"notes": "on", "auto_flip": "on", "shift": "short"},
    ),
    Level("Quiet night", "A full shift, with every role on Easy.", {}),
    Level("Full house", "One die to a grill, and the dishes must be carried.", _BUSY),
    Level("Saturday rush", "Dice are thrown from high up, and the tongs are one-handed.", _RUSH),
    Level(
        "The critic is in",
        "Hard recipes, three orders a flip, and every role at its hardest.",
        _RUSH | {"server": "hard", "head_chef": "hard", "recipes": "hard"},
    ),
)
# Steps up in difficulty, easiest first: the house rule, its old and new values, and a label.
_NOTCHES = (
    ("shift", "short", "full", "a full shift"),
    ("auto_flip", "on", "off", "flip by hand"),
    ("notes", "on", "off", "no notes"),
    ("line_cook", "easy", "medium", "one die a grill"),
    ("server", "easy", "medium", "carry the dish"),
    ("line_cook", "medium", "hard", "throw from high"),
    ("sous_chef", "easy", "hard", "one-handed tongs"),
    ("head_chef", "easy", "hard", "three a flip"),
    ("server", "medium", "hard", "on two fingers"),
    ("recipes", "easy", "hard", "hard recipes"),
)


def harder(rules: Mapping[str, str]) -> Level | None:
    notches = (Level(name, "", {key: to}) for key, at, to, name in _NOTCHES if rules[key] == at)
    return next(notches, None)
