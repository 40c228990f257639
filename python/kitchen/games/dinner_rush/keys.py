"""Dinner Rush's keys: one cluster for each role, from left to right across the keyboard."""

from kitchen.storage.keys import Key, KeySet

KEYS = KeySet(
    "dinner-rush",
    {
        "Head Chef": (
            Key("ticket_up", "q", "ticket up", alone="left"),
            Key("ticket_down", "a", "ticket down", alone="right"),
            Key("say", "e", "read out", alone="space"),
            Key("approve", "w", "it's right", alone="up"),
            Key("reject", "s", "it's wrong", alone="down"),
            Key("flip", "z", "flip", alone="enter"),
        ),
        "Line Cook": (
            Key("cook_left", "r", "point left", alone="left"),
            Key("cook_right", "t", "point right", alone="right"),
            Key("pick", "f", "pick up", alone="up"),
            Key("throw", "v", "throw", alone="space"),
            Key("pass", "g", "pass", alone="down"),
            Key("ask", "b", "ask again", alone="enter"),
        ),
        "Sous-Chef": (
            Key("die_left", "j", "die left", alone="left"),
            Key("tongs", "k", "tongs", alone="space"),
            Key("die_right", "l", "die right", alone="right"),
            Key("send_back", "i", "send back", alone="down"),
        ),
        "Server": (
            Key("left", "left", "left", alone="left"),
            Key("right", "right", "right", alone="right"),
            Key("up", "up", "take, go", alone="up"),
            Key("down", "down", "slow, end", alone="down"),
        ),
    },
    beside=("shift",),
    is_timed=True,
)
