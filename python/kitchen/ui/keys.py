"""The rebindable keys of the screens that all games share."""

from kitchen.storage.keys import Key, KeySet

TURNS = KeySet(
    "turns",
    {
        "Turn-based games": (
            Key("hint", "h", "Ask for a hint"),
            Key("undo", "u", "Undo"),
            Key("skip", "space", "Skip a bot's pauses"),
        )
    },
)
CURTAIN = KeySet(
    "curtain",
    {"The curtain": [Key(f"player_{n}", str(n), f"Lift it for player {n}") for n in range(1, 5)]},
)
SHIFT = KeySet("shift", {"Real-time games": (Key("go_on", "space", "Start, or go on"),)})
REPLAY = KeySet(
    "replay",
    {
        "Replays": (
            Key("play", "space", "Play or pause"),
            Key("step_back", "left", "Step back"),
            Key("step_on", "right", "Step on"),
            Key("faster", "up", "Faster"),
            Key("slower", "down", "Slower"),
            Key("start", "home", "Go to the start"),
            Key("end", "end", "Go to the end"),
            Key("view", "v", "See it as another seat"),
            Key("take_over", "t", "Take over"),
            Key("review", "r", "Review"),
        )
    },
)
RESULT = KeySet(
    "result",
    {
        "The result": (
            Key("again", "n", "Play again"),
            Key("harder", "h", "Play again, a notch harder"),
            Key("replay", "p", "Replay"),
        )
    },
)
SHARED = (TURNS, CURTAIN, SHIFT, REPLAY, RESULT)
