"""Turns text into ASCII, cell for cell."""

import functools
import unicodedata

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
