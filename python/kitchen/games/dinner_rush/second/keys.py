"""A cluster of keys for each role, in the order of the hands on the keyboard."""

from kitchen.storage.keys import Key, KeySet

KEYS = KeySet(
    "dinner-rush",
    {
        "Head Chef": (
            Key("ticket_up", "q", "ticket up", "ticket_up", alone="left"),
            Key("ticket_down", "a", "ticket down", "ticket_down", alone="right"),
            Key("say", "e", "read out", alone="space"),
            Key("approve", "w", "it's right", "yes", alone="up"),
            Key("reject", "s", "it's wrong", "no", alone="down"),
            Key("flip", "z", "flip", "flip", alone="enter"),
        ),
        "Line Cook": (
            Key("cook_left", "r", "point left", "slot_up", alone="left"),
            Key("cook_right", "t", "point right", "next_ticket", alone="right"),
            Key("pick", "f", "pick up", "slot_down", alone="up"),
            Key("throw", "v", "throw", "throw", alone="space"),
            Key("pass", "g", "pass", "pass", alone="down"),
            Key("ask", "b", "ask again", alone="enter"),
        ),
        "Sous-Chef": (
            Key("die_left", "j", "die left", "die_left", alone="left"),
            Key("tongs", "k", "tongs", "release", alone="space"),
            Key("die_right", "l", "die right", "die_right", alone="right"),
            Key("send_back", "i", "send back", alone="down"),
        ),
        "Server": (
            Key("left", "left", "left", "left", alone="left"),
            Key("right", "right", "right", "right", alone="right"),
            Key("up", "up", "take, go", "take", alone="up"),
            Key("down", "down", "slow, end", "mop", alone="down"),
        ),
    },
    beside=("shift",),
    is_timed=True,
)
