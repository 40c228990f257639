"""Finds today's name for each Dinner Rush key that an older settings file has moved."""

_SECTION = "dinner-rush"
# Each cursor key of the second edition went to the job that took its place.
_SECOND_EDITION = {
    "cook_left": "pick_green",
    "cook_right": "pick_yellow",
    "pick": "pick_brown",
    "die_left": "grip_green",
    "die_right": "grip_brown",
}
_FIRST_EDITION = {
    "yes": "approve",
    "no": "reject",
    "slot_up": "pick_green",
    "next_ticket": "pick_yellow",
    "slot_down": "pick_brown",
    "die_left": "grip_green",
    "die_right": "grip_brown",
    "release": "tongs",
    "take": "up",
    "mop": "down",
    **{
        name: name
        for name in ("ticket_up", "ticket_down", "flip", "throw", "pass", "left", "right")
    },
}
# Today's id for each name of the first edition, which stored its keys directly under `[keys]`.
ACTIONS = {old: f"{_SECTION}.{new}" for old, new in _FIRST_EDITION.items()}
OLD_NAMES = {action: name for name, action in ACTIONS.items()}
# The same for the second edition's names, which are in the game's own table.
IN_TABLE = {f"{_SECTION}.{old}": f"{_SECTION}.{new}" for old, new in _SECOND_EDITION.items()}
