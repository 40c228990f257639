"""Dinner Rush's keys: a cluster for each role, in the order of the hands on the keyboard."""

from collections.abc import Mapping

# Each role's actions, with their names on screen.
ROLE_ACTIONS = {
    "head-chef": {
        "ticket_up": "ticket up",
        "ticket_down": "ticket down",
        "yes": "call / right",
        "no": "drop / wrong",
        "flip": "flip",
    },
    "line-cook": {
        "slot_up": "die up",
        "slot_down": "die down",
        "next_ticket": "next ticket",
        "pass": "pass",
        "throw": "throw",
    },
    "sous-chef": {"die_left": "die left", "release": "let go", "die_right": "die right"},
    "server": {"left": "left", "right": "right", "take": "take", "mop": "mop"},
}
ACTIONS = tuple(action for actions in ROLE_ACTIONS.values() for action in actions)
ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}

_ELSEWHERE = [*"rftgv", *"jkl", "left", "right", "up", "down"]
PRESETS = {
    layout: dict(zip(ACTIONS, [*chef, *_ELSEWHERE], strict=True))
    for layout, chef in {"qwerty": "qawsz", "azerty": "aqzsw", "qwertz": "qawsy"}.items()
}


def label(key: str) -> str:
    return ARROWS.get(key, key.upper() if len(key.upper()) == 1 else key)


def objection(keys: Mapping[str, str], action: str, key: str) -> str | None:
    """Why `action` can't have `key`, if it can't."""
    if key not in ARROWS and not (len(key) == 1 and key.isprintable() and key not in " ?"):
        return "Use an arrow, or one character other than Space and ?."
    rival = next((other for other in keys if other != action and keys[other] == key), None)
    return f"{label(key)} is already the key for {rival}." if rival else None
