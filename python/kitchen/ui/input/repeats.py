"""Tells a held key from taps by timing alone, for terminals that don't report repeats."""

import math
from typing import Literal

# "maybe" is a press that came when a held key's first repeat would.
Press = Literal["tap", "maybe", "held"]

# Keyboards wait this long before they repeat a key, and then repeat it faster than fingers can.
LEAST_DELAY, MOST_DELAY = 0.2, 0.7
RAPID = 0.1


class Repeats:
    """Classifies one player's key presses. Pressing another key ends a hold."""

    def __init__(self) -> None:
        self._key, self._time, self._gap = "", 0.0, math.inf
        self._last: Press = "tap"

    def forget(self) -> None:
        self._key = ""

    def judge(self, key: str, time: float) -> Press:
        gap = time - self._time if key == self._key else math.inf
        press: Press
        if gap > MOST_DELAY:
            press = "tap"
        elif gap < RAPID:
            # Only the second half of a double tap comes this soon after a key went down.
            press = "tap" if self._gap > MOST_DELAY else "held"
        elif gap < LEAST_DELAY:
            press = "tap" if self._last == "tap" else "maybe"
        else:
            # A held key pauses only before its first repeat, so a second pause means a tap.
            press = "tap" if self._last == "maybe" and self._gap >= LEAST_DELAY else "maybe"
        self._key, self._time, self._gap, self._last = key, time, gap, press
        return press
