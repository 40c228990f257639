"""The first edition has a cluster of keys for each role, in the order of the hands on the keyboard."""

from kitchen.storage.keys import Key, KeySet

KEYS = KeySet(
    "",
    {
        "Head Chef, first edition": (
            Key("ticket_up", "q", "ticket up", alone="left"),
            Key("ticket_down", "a", "ticket down", alone="right"),
            Key("yes", "w", "call / right", alone="up"),
            Key("no", "s", "drop / wrong", alone="down"),
            Key("flip", "z", "flip", alone="space"),
        ),
        "Line Cook, first edition": (
            Key("slot_up", "r", "die up", alone="right"),
            Key("slot_down", "f", "die down", alone="left"),
            Key("next_ticket", "t", "next ticket", alone="up"),
            Key("pass", "g", "pass", alone="down"),
            Key("throw", "v", "throw", alone="space"),
        ),
        "Sous-Chef, first edition": (
            Key("die_left", "j", "die left", alone="left"),
            Key("release", "k", "let go", alone="space"),
            Key("die_right", "l", "die right", alone="right"),
        ),
        "Server, first edition": (
            Key("left", "left", "left", alone="left"),
            Key("right", "right", "right", alone="right"),
            Key("take", "up", "take", alone="up"),
            Key("mop", "down", "mop", alone="down"),
        ),
    },
    beside=("shift",),
    is_timed=True,
)
