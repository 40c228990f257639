"""Where each of the monkey's visits begins. Between them they reach every screen."""

from typing import NamedTuple


class Start(NamedTuple):
    # The command's arguments. Files are in the frozen data folder.
    words: str
    # The keys that lead on from there. A number is seconds to wait.
    keys: tuple[str | float, ...] = ()
    has_guest: bool = False


def _menu(entry: int, *keys: str) -> Start:
    """The first entry is Continue."""
    return Start("", (*["down"] * entry, "enter", *keys))


_COUNTDOWN = ("space", 3.2)
STARTS = [
    Start(""),
    Start("", ("ctrl+p",)),
    Start("", ("?",)),
    Start("", ("ctrl+q",)),
    *(_menu(entry) for entry in range(1, 10)),
    _menu(1, "enter"),
    _menu(1, "n", "enter", "r"),
    _menu(1, "n", "enter", "f"),
    _menu(4, "up", "enter"),
    # Learn has a lesson for each role, then two guided games, and then the drills.
    *(_menu(6, *["down"] * lesson, "enter", "space") for lesson in range(4)),
    *(_menu(6, *["down"] * guide, "enter") for guide in (4, 5)),
    _menu(6, *["down"] * 7, "enter", "space"),
    # Its last two entries are Takeout's puzzles.
    _menu(6, "up", "enter"),
    _menu(6, "up", "up", "enter"),
    _menu(9, *["down"] * 11, "enter"),
    Start("week --grade 2"),
    Start("week --players Ana --seed 1"),
    Start("week --resume"),
    # The feats are above the two finished weeks, at the foot of the list.
    Start("week", ("up", "up", "up", "enter")),
    *(_menu(4, *["down"] * week, "enter") for week in range(3)),
    Start("play takeout --players Ana,bot:easy,Cy"),
    Start("play takeout --players Ana,bot:easy --pack heist.csv --rule undo=free"),
    Start("play point-chef --players Ana,Bo --pack banquet --rule undo=free"),
    Start("play dinner-rush --players Ana,Bo,Cy,Di", _COUNTDOWN),
    Start("play dinner-rush --players Ana --rule level=first-day", _COUNTDOWN),
    Start("play dinner-rush --players Ana,Bo --rule level=saturday-rush", _COUNTDOWN),
    Start("resume saves/point-chef-midway.json"),
    Start("resume saves/point-chef-midway.json", ("l",)),
    Start("resume saves/dinner-rush-second-two.json", _COUNTDOWN),
    Start("resume saves/dinner-rush-second-solo.json", _COUNTDOWN),
    Start("resume saves/dinner-rush-first-two.json", _COUNTDOWN),
    Start("replay finished/dinner-rush-second-four.json"),
    Start("replay finished/dinner-rush-first-three.json", ("r",)),
    Start("replay finished/takeout-resigned.json", ("r",)),
    Start("replay finished/takeout-hinted.json"),
    Start("replay finished/point-chef-free-undo.json", ("r",)),
    Start("result finished/dinner-rush-second-four.json"),
    Start("result finished/takeout-own-bot.json", ("space",)),
    Start("host", has_guest=True),
    Start("host", (1.0, "enter")),
    Start("host takeout --players Ana,guest", has_guest=True),
    Start("host point-chef --players guest,bot:easy", has_guest=True),
    Start("host dinner-rush --players Ana,guest,bot:hard", has_guest=True),
    Start("week --players Ana,guest", has_guest=True),
    Start("resume --host saves/takeout-hosted.json", has_guest=True),
]
