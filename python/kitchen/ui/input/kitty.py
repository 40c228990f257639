"""Parses the kitty keyboard protocol, which reports text, physical keys and repeats."""

import re

from textual import events

from kitchen.ui.input.layouts import is_foreign
from kitchen.ui.textual_patches import FUNCTIONAL_KEYS, key_of

# Asks for unambiguous codes, repeats and releases, physical keys, all keys and their text.
REQUEST = "\x1b[>31u"
REPORT = re.compile(r"\x1b\[([\d:]*)(?:;(\d*)(?::(\d+))?(?:;([\d:]*))?)?([u~ABCDEFHPQS])")
REPEAT, RELEASE = "2", "3"
_SHIFT = 1
_MODIFIERS = {2: "alt", 4: "ctrl", 8: "super", 16: "hyper", 32: "meta"}
# Lock, modifier and media keys, which do nothing when pressed alone.
_SILENT = {*range(57358, 57364), *range(57428, 57455)}


class Keystroke(events.Key):
    """A key from a terminal that tells repeats from presses."""

    def __init__(self, key: str, character: str | None, is_repeat: bool) -> None:
        super().__init__(key, character)
        self.is_repeat = is_repeat


Keystroke.handler_name = events.Key.handler_name


def keys_in(report: re.Match[str]) -> list[tuple[str, str | None]]:
    """Each key's name and character. A number that is no character raises `ValueError`."""
    codes, modifiers, _, text, end = report.groups("")
    code, _, place = (int(part or 0) for part in [*codes.split(":"), "", ""][:3])
    held = max(int(modifiers or 1) - 1, 0)
    prefix = [name for bit, name in _MODIFIERS.items() if held & bit]
    typed = [char for part in text.split(":") if part and (char := chr(int(part))).isprintable()]
    name = FUNCTIONAL_KEYS.get(f"{code or 1}{end}")
    if code in _SILENT:
        return []
    if typed:
        # An input method commits a whole phrase at once, and with no key.
        by_place = place and len(typed) == 1 and is_foreign(typed[0])
        return [(key_of(chr(place) if by_place else char), char) for char in typed]
    if name is None:
        if end != "u" or not (char := chr(code)).isprintable():
            return []
        name = key_of(chr(place) if place and not char.isascii() else char)
        if not prefix:
            return [(name, char)]
    return [("+".join([*sorted([*prefix, *["shift"] * (held & _SHIFT)]), name]), None)]
