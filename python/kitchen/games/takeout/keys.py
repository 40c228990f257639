"""Takeout's keys."""

from kitchen.storage.keys import Key, KeySet

KEYS = KeySet(
    "takeout",
    {
        "Takeout": (
            Key("draw_kitchen", "k", "Draw from the Kitchen"),
            Key("draw_table", "t", "Take the Table's top card"),
            Key("previous", "left", "Previous card"),
            Key("next", "right", "Next card"),
            Key("choose", "enter", "Play or choose"),
            Key("discard", "d", "Discard"),
            Key("next_pile", "tab", "Browse the next pile"),
            Key("previous_pile", "shift+tab", "Browse the previous pile"),
        )
    },
    beside=("turns",),
)
