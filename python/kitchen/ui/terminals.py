"""What a terminal can show, and the filters that keep a screen within that."""

import functools
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from rich.color import Color as RichColor
from rich.color import ColorSystem, ColorType
from rich.console import Console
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
    system = Console(force_terminal=True, _environ=environment).color_system
    colours: Colours = "all" if system == "truecolor" else "256" if system == "256" else "16"
    if any(name in environment.get("TERM", "") for name in _WITH_ALL_COLOURS):
        colours = "all"
    # An empty NO_COLOR counts as unset.
    return Abilities(
        "none" if environment.get("NO_COLOR") else colours, is_short_of_unicode(environment)
    )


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
