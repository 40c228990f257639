"""Converts text to ASCII of the same width, and detects when a stream needs that."""

import functools
import os
import unicodedata
from collections.abc import Mapping
from typing import TextIO

from rich.cells import get_character_cell_size

_LIKENESSES = {
    "-": "─━╌–—▔",
    "=": "═≡",
    "|": "│┃║╎▏▎▍▕",
    "+": "╭╮╰╯┌┐└┘┏┓┗┛╔╗╚╝┬┴├┤┼✓",
    "#": "█▉▊▋▌▐▓▆▇■",
    ":": "▒",
    ".": "░·…☆",
    '"': "▀“”",
    "_": "▁▂▃▄▅",
    ">": "▸▶→",
    "<": "◂◀←",
    "^": "▲↑",
    "v": "▼↓",
    "*": "●★•♥◆",
    "o": "○◇",
    "x": "✗×",
    "X": "╳",
    "/": "╱",
    "\\": "╲",
    "~": "≈",
    "'": "‘’",
}
_TABLE = {fancy: plain for plain, fancies in _LIKENESSES.items() for fancy in fancies}


def _plain(char: str) -> str:
    if char in _TABLE:
        return _TABLE[char]
    base = unicodedata.normalize("NFKD", char)[0]
    return (base if base.isascii() else "?") * get_character_cell_size(char)


@functools.lru_cache(maxsize=4096)
def to_ascii(text: str) -> str:
    return text if text.isascii() else "".join(c if c.isascii() else _plain(c) for c in text)


@functools.lru_cache(maxsize=4096)
def to_sure_width(text: str) -> str:
    """Replaces the characters that some terminals draw one cell wide, and others two."""
    return "".join(_plain(c) if unicodedata.east_asian_width(c) == "A" else c for c in text)


def _is_narrow(encoding: str | None) -> bool:
    return bool(encoding and not encoding.lower().startswith("utf"))


def is_short_of_unicode(environment: Mapping[str, str]) -> bool:
    locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    return _is_narrow(locale.partition("@")[0].partition(".")[2])


def needs_ascii(stream: TextIO | None) -> bool:
    """Whether the stream or the locale has an encoding other than Unicode."""
    return _is_narrow(getattr(stream, "encoding", None)) or is_short_of_unicode(os.environ)
