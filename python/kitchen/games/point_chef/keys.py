"""Point Chef's keys."""

from kitchen.storage.keys import Key, KeySet

KEYS = KeySet(
    "point-chef",
    {
        "Point Chef": (
            Key("place_head_chef", "1", "Place a Head Chef"),
            Key("place_bartender", "2", "Place a Bartender"),
            Key("place_waiter", "3", "Place a Waiter"),
            *(Key(way, way, f"Cursor {way}") for way in ("left", "up", "down", "right")),
            Key("next", "tab", "Next lit space"),
            Key("previous", "shift+tab", "Previous lit space"),
            Key("choose", "enter", "Pick or go"),
            Key("stop", "s", "Stop here"),
            Key("reroll", "r", "Reroll"),
            Key("keep", "k", "Keep the roll"),
        )
    },
    beside=("turns",),
)
