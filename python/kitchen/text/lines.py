"""Lines of styled text, measured in terminal cells. Text is never parsed as markup."""

import functools
import re
from collections.abc import Sequence

from rich.cells import get_character_cell_size

from kitchen.core.text import printable

# Text and its ink, which is a style description such as "accent bold".
Span = tuple[str, str]
Line = Sequence[Span]

SEAT_INKS = ("blue", "pink", "cyan", "yellow")
EIGHTHS = " ▏▎▍▌▋▊▉"


@functools.lru_cache(maxsize=8192)
def cells(text: str) -> tuple[str, ...]:
    """One string for each cell. A wide character is followed by an empty one."""
    found: list[str] = []
    # Terminals disagree on the width of an emoji's selector, and of a soft hyphen.
    for char in printable(text).replace("\ufe0f", "").replace("\xad", ""):
        if size := get_character_cell_size(char):
            found += [char, ""][:size]
        elif found:
            found[-1 if found[-1] else -2] += char
    return tuple(found)


def width_of(line: str | Line) -> int:
    return len(cells(line)) if isinstance(line, str) else sum(len(cells(text)) for text, _ in line)


def clip(text: str, width: int) -> str:
    """Text that fits, ending in … if it was cut."""
    all_cells = cells(text)
    if len(all_cells) <= width:
        return text
    if width < 1:
        return ""
    end = width - 1
    return "".join(all_cells[: end if all_cells[end] else end - 1]) + "…"


def pad(text: str, width: int) -> str:
    text = clip(text, width)
    return text + " " * (width - width_of(text))


@functools.lru_cache(maxsize=2048)
def wrap(text: str, width: int, most: int = 99) -> tuple[str, ...]:
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and width_of(longer) > width and len(lines) < most:
            lines.append(word)
        else:
            lines[-1] = longer
    return tuple(clip(line, width) for line in lines)


def fold(line: Line, width: int) -> list[Line]:
    """Breaks a styled line between its words into rows that fit. One that fits is kept as it is."""
    if width_of(line) <= width:
        return [line]
    rows: list[list[Span]] = [[]]
    gap: Line = []
    for text, ink in line:
        for word in re.findall(r" +|[^ ]+", text):
            if word.isspace():
                gap = [(word[:2], ink)] if rows[-1] else []
                continue
            if rows[-1] and width_of([*rows[-1], *gap, (word, ink)]) > width:
                rows.append([])
                gap = []
            rows[-1] += [*gap, (clip(word, width), ink)]
            gap = []
    return [*rows]


def bar(share: float, width: int) -> str:
    """A bar of `width` cells, filled to an eighth of a cell."""
    whole, part = divmod(round(min(max(share, 0), 1) * width * 8), 8)
    return ("█" * whole + EIGHTHS[part]).ljust(width)[:width]
