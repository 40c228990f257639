"""The colour themes. Drawing code uses style names (inks), and the theme gives the colours."""

import functools
from dataclasses import replace

from rich.style import Style
from textual.theme import BUILTIN_THEMES, Theme

_THEMES = ("dark", "light", "high-contrast", "colour-blind", "terminal")
_INKS = {
    "paper":   ("#1b1917", "#faf6ee", "#000000", "#1b1917", "default"),
    "surface": ("#2b2724", "#ebe3d3", "#262626", "#2b2724", "default"),
    "text":    ("#eee6d8", "#2b2520", "#ffffff", "#eee6d8", "default"),
    "muted":   ("#a79d8e", "#6b6054", "#e0e0e0", "#a79d8e", "default"),
    "faint":   ("#756c60", "#857a69", "#a8a8a8", "#756c60", "default"),
    "accent":  ("#f2a65a", "#a84a08", "#ffd700", "#e69f00", "yellow"),
    "good":    ("#8fcf7a", "#27722c", "#00ff5f", "#56b4e9", "green"),
    "bad":     ("#f2705f", "#bd2a1c", "#ff5f5f", "#f07830", "red"),
    "green":   ("#74c476", "#27722c", "#00ff5f", "#56b4e9", "green"),
    "yellow":  ("#f0d264", "#806800", "#ffff00", "#f0e442", "yellow"),
    "brown":   ("#c48a5e", "#75401c", "#ff9f5f", "#cc79a7", "magenta"),
    "pink":    ("#f297c0", "#b02a74", "#ff87ff", "#cc79a7", "magenta"),
    "blue":    ("#7fb2f0", "#1f5fb0", "#5fafff", "#8c9cff", "blue"),
    "cyan":    ("#72d6d0", "#08767a", "#00ffff", "#20c09a", "cyan"),
}  # fmt: skip


# The themes that have pixel art. The art can't keep to high contrast or to 16 colours.
WITH_ART = ("dark", "light", "colour-blind")


def numbers(name: str) -> dict[str, int]:
    return {ink: int(colours[_THEMES.index(name)][1:], 16) for ink, colours in _INKS.items()}


def _palette(name: str) -> dict[str, str]:
    return {ink: colours[_THEMES.index(name)] for ink, colours in _INKS.items()}


@functools.lru_cache(maxsize=4096)
def style_of(colour: int | None, paper: int, bold: bool) -> Style:
    """The Rich style for a run of cells in a scene."""
    return Style(
        color=f"#{paper if colour is None else colour:06x}", bgcolor=f"#{paper:06x}", bold=bold
    )


def textual_theme(name: str) -> Theme:
    ink = _palette(name)
    if name == "terminal":
        base = BUILTIN_THEMES["ansi-dark"]
        own = {
            "muted": "ansi_default",
            "faint": "ansi_default",
            "input-cursor-text-style": "reverse",
        }
        return replace(
            base,
            name=name,
            primary="ansi_yellow",
            accent="ansi_yellow",
            variables=base.variables | own,
        )
    return Theme(
        name=name,
        dark=name != "light",
        primary=ink["accent"],
        accent=ink["accent"],
        success=ink["good"],
        error=ink["bad"],
        warning=ink["yellow"],
        foreground=ink["text"],
        background=ink["paper"],
        surface=ink["surface"],
        panel=ink["surface"],
        variables={"muted": ink["muted"], "faint": ink["faint"]},
    )


class Inks(dict[str, Style]):
    """Styles by description: a colour's name with any of `bold`, `solid` and `raised`."""

    def __init__(self, theme: str) -> None:
        # A camera reads a QR code best in black on white, whatever the theme.
        super().__init__(qr=Style(color="#000000", bgcolor="#ffffff"))
        self._palette = _palette(theme)

    def __missing__(self, ink: str) -> Style:
        words = ink.split()
        colour = next((word for word in reversed(words) if word in self._palette), "text")
        self[ink] = Style(
            color=self._palette[colour],
            bgcolor=self._palette["surface" if "raised" in words else "paper"],
            bold="bold" in words,
            # Not bright black, which is the background itself in Solarized.
            dim=colour == "faint" and self._palette[colour] == "default",
            # Reversed, so that it is still a block where there is no colour.
            reverse="solid" in words,
        )
        return self[ink]
