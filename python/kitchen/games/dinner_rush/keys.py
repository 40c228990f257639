"""The first edition has a cluster of keys for each role, in the order of the hands on the keyboard."""

from kitchen.storage.keys import Key, KeySet

KEYS = KeySet(
    "",
    {
        "Head Chef, first edition": (
            Key("ticket_up", "q", "ticket up"),
            Key("ticket_down", "a", "ticket down"),
            Key("yes", "w", "call / right"),
            Key("no", "s", "drop / wrong"),
            Key("flip", "z", "flip"),
        ),
        "Line Cook, first edition": (
            Key("slot_up", "r", "die up"),
            Key("slot_down", "f", "die down"),
            Key("next_ticket", "t", "next ticket"),
            Key("pass", "g", "pass"),
            Key("throw", "v", "throw"),
        ),
        "Sous-Chef, first edition": (
            Key("die_left", "j", "die left"),
            Key("release", "k", "let go"),
            Key("die_right", "l", "die right"),
        ),
        "Server, first edition": (
            Key("left", "left", "left"),
            Key("right", "right", "right"),
            Key("take", "up", "take"),
            Key("mop", "down", "mop"),
        ),
    },
    beside=("shift",),
    is_timed=True,
)
