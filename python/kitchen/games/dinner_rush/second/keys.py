"""A cluster of keys for each role, in the order of the hands on the keyboard."""

from kitchen.storage.keys import Key, KeySet

KEYS = KeySet(
    "dinner-rush",
    {
        "Head Chef": (
            Key("ticket_up", "q", "ticket up", "ticket_up"),
            Key("ticket_down", "a", "ticket down", "ticket_down"),
            Key("say", "e", "read out"),
            Key("approve", "w", "it's right", "yes"),
            Key("reject", "s", "it's wrong", "no"),
            Key("flip", "z", "flip", "flip"),
        ),
        "Line Cook": (
            Key("cook_left", "r", "point left", "slot_up"),
            Key("cook_right", "t", "point right", "next_ticket"),
            Key("pick", "f", "pick up", "slot_down"),
            Key("throw", "v", "throw", "throw"),
            Key("pass", "g", "pass", "pass"),
            Key("ask", "b", "ask again"),
        ),
        "Sous-Chef": (
            Key("die_left", "j", "die left", "die_left"),
            Key("tongs", "k", "tongs", "release"),
            Key("die_right", "l", "die right", "die_right"),
            Key("send_back", "i", "send back"),
        ),
        "Server": (
            Key("left", "left", "left", "left"),
            Key("right", "right", "right", "right"),
            Key("up", "up", "take, go", "take"),
            Key("down", "down", "slow, end", "mop"),
        ),
    },
    beside=("shift",),
    is_timed=True,
)
