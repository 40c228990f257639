"""How each role is played. None plays cleverly: the question is whether the screen says enough."""

import re
from collections.abc import Callable

from scripts.by_sight.glance import Glance, Tap, is_on_target

_KEYS = {"green": "1", "yellow": "2", "brown": "3"}
_COLOUR = "(?:green|yellow|brown)"
# The seconds until a key's effect has been seen.
_PAUSE = 0.35
# A look and a slightly earlier one give the next tap, if there is one to make.
Player = Callable[[Glance, Glance], Tap | None]


def _help(seen: Glance, before: Glance) -> Tap | None:
    if "in the green" in seen:
        return ("4", _PAUSE) if is_on_target(seen, before) else None
    if way := seen.find(r"([←→])  now"):
        return "left" if way[0] == "←" else "right", _PAUSE
    return ("4", _PAUSE) if "help out:" in seen else None


def head_chef(seen: Glance, before: Glance) -> Tap | None:
    if seen.find(r"lost in [01]\.|to start!"):
        return "enter", 1
    if "Is this dish right?" in seen:
        pairs = re.findall(rf"({_COLOUR})\b.*\b({_COLOUR}) *\S*$", seen.text, re.MULTILINE)
        least, total = seen.find(r"total (\d+) or more"), seen.find(r"total (\d+)(?!\d| or)")
        is_enough = not (least and total) or int(total[0]) >= int(least[0])
        return "up" if is_enough and all(one == other for one, other in pairs) else "down", _PAUSE
    if "asks for" in seen:
        return "space", _PAUSE
    return ("1", _PAUSE) if "Choose a ticket" in seen else _help(seen, before)


def line_cook(seen: Glance, before: Glance) -> Tap | None:
    if "throw when" in seen:
        return ("space", 0.6) if is_on_target(seen, before) else None
    if "ready!" in seen:
        return "enter", _PAUSE
    if colour := seen.find(rf"(?:Pick up|Reroll the) ({_COLOUR})"):
        return _KEYS[colour[0]], _PAUSE
    return _help(seen, before)


def sous_chef(seen: Glance, before: Glance) -> Tap | None:
    if "Grip the next" in seen:
        colour = seen.find(rf"(?:next: |▸)(?:any )?({_COLOUR})")
        return (_KEYS[colour[0]], _PAUSE) if colour else None
    if "send back" in seen:
        return ("space", _PAUSE) if is_on_target(seen, before) else None
    return _help(seen, before)


def server(seen: Glance, before: Glance) -> Tap | None:
    if way := seen.find("tap (left|right)!"):
        return way[0], 0.3
    if "slow down!" in seen:
        return "down", 0.3
    if "take it!" in seen or "as tips" in seen:
        return "up", _PAUSE
    if "steady" in seen:
        return None if "among diners" in seen else ("up", 0.8)
    return _help(seen, before)
