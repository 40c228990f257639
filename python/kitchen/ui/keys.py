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
# The buttons of a player's pad in a real-time game. Each station gives them its own jobs.
BUTTONS = {
    "one": "First choice, or green",
    "two": "Second choice, or yellow",
    "three": "Third choice, or brown",
    "help": "Help",
    "main": "The timed tap",
    "go": "Pass on, or flip",
    "left": "Left",
    "right": "Right",
    "up": "Up",
    "down": "Down",
    "hop": "Hop to another station",
}


def _pad(prefix: str, keys: str) -> list[Key]:
    return [
        Key(prefix + button, key, title)
        for (button, title), key in zip(BUTTONS.items(), keys.split(), strict=True)
    ]


ALONE = KeySet(
    "alone",
    {"A keyboard to yourself": _pad("", "1 2 3 4 space enter left right up down tab")},
    is_timed=True,
)
SHARING = KeySet(
    "sharing",
    {
        "Sharing: the far left": _pad("a_", "1 2 3 q x e a d w s z"),
        "Sharing: left of the middle": _pad("b_", "4 5 6 r b y f h t g v"),
        "Sharing: right of the middle": _pad("c_", "7 8 9 u , o j l i k m"),
        "Sharing: the far right": _pad("d_", "0 p ; ' / enter left right up down backspace"),
    },
    is_timed=True,
)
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
            Key("again", "enter", "Play the same again", spare="n"),
            Key("swap", "s", "Play again in other roles", spare=""),
            Key("easier", "e", "Play an easier level", spare=""),
            Key("harder", "h", "Play a harder level"),
            Key("lesson", "l", "Take the lesson for what cost most", spare=""),
            Key("replay", "p", "Replay"),
            Key("onward", "v", "In a room, vote on another game", spare=""),
        )
    },
)
SHARED = (ALONE, SHARING, TURNS, CURTAIN, SHIFT, REPLAY, RESULT)
