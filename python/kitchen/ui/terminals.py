"""What a terminal can show, and the filters that keep a screen within that."""

import functools
import os
import sys
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from rich.color import Color as RichColor
from rich.color import ColorSystem, ColorType
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter
from textual.geometry import Size

from kitchen.core import nearest_of_256
from kitchen.text.ascii import is_short_of_unicode, to_ascii, to_sure_width
from kitchen.text.canvas import UPRIGHT_BELOW

MIN_WIDTH, MIN_HEIGHT = UPRIGHT_BELOW, 24
# A guest's screen may also be upright, as a phone's is.
UPRIGHT_WIDTH, UPRIGHT_HEIGHT = 44, 28
Colours = Literal["none", "16", "256", "all"]
# ssh passes TERM, and seldom COLORTERM.
_WITH_ALL_COLOURS = ("kitty", "alacritty", "wezterm", "foot", "ghostty", "direct")


class Abilities(NamedTuple):
    colours: Colours
    is_ascii: bool


def abilities_of(environment: Mapping[str, str]) -> Abilities:
    """What a terminal says of itself. Rich would answer for this machine's console, on Windows."""
    term, claim = (environment.get(name, "").strip().lower() for name in ("TERM", "COLORTERM"))
    colours: Colours = "256" if term.endswith("256color") else "16"
    if claim in ("truecolor", "24bit") or any(name in term for name in _WITH_ALL_COLOURS):
        colours = "all"
    # An empty NO_COLOR counts as unset.
    return Abilities(
        "none" if environment.get("NO_COLOR") else colours, is_short_of_unicode(environment)
    )


def own_abilities() -> Abilities:
    """Those of this machine's terminal. A Windows console has all colours, and sets no TERM."""
    is_console = sys.platform == "win32" and "TERM" not in os.environ
    return abilities_of({**os.environ, "COLORTERM": "truecolor"} if is_console else os.environ)


class TextFilter(LineFilter):
    def __init__(self, change: Callable[[str], str]) -> None:
        super().__init__()
        self._change = change

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(self._change(text), style, control) for text, style, control in segments]


ASCII, SURE_WIDTH = TextFilter(to_ascii), TextFilter(to_sure_width)


@functools.lru_cache(maxsize=8192)
def within(style: Style, colours: Colours) -> Style:
    def fitted(colour: RichColor | None) -> RichColor | None:
        if colour is None or colour.type != ColorType.TRUECOLOR:
            return colour
        if colours == "16":
            return colour.downgrade(ColorSystem.STANDARD)
        # Rich's own choice would turn cream to pink.
        return RichColor.from_ansi(nearest_of_256(int(colour.get_truecolor().hex[1:], 16))[0])

    if colours == "none":
        return style.without_color
    return style + Style.from_color(fitted(style.color), fitted(style.bgcolor))


class ColourFilter(LineFilter):
    """Reduces styles to the colours that one app's terminal has.

    The console can't do this: a style caches its first escape codes, and apps share styles.
    """

    def __init__(self, colours: Colours) -> None:
        super().__init__()
        self._colours = colours

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text, style and within(style, self._colours), control)
            for text, style, control in segments
        ]


colour_filter = functools.cache(ColourFilter)


def is_too_small(size: Size, may_stand_upright: bool) -> bool:
    if may_stand_upright and size.width >= UPRIGHT_WIDTH and size.height >= UPRIGHT_HEIGHT:
        return False
    return size.width < MIN_WIDTH or size.height < MIN_HEIGHT
