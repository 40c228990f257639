"""The settings that a guest can change for their own screen."""

from collections.abc import Callable, Iterator
from functools import partial

from kitchen.storage.settings import CHOICES
from kitchen.ui.app.shell import Shell
from kitchen.ui.screens.listing import Entry
from kitchen.ui.terminals import Colours

_FOR_ALL = {"theme": "Theme", "art": "Pixel art", "reduced_motion": "Reduced motion"}
_IN_A_TERMINAL = {
    "bell": "Terminal bell",
    "ascii": "ASCII only",
    "wide_symbols": "Wide symbols",
    "layout": "Keyboard",
}
_DEPTHS: tuple[Colours, ...] = ("16", "256", "all")


def entries(shell: Shell, on_change: Callable[[], None]) -> Iterator[Entry]:
    def turn(name: str) -> None:
        # A page has no terminal whose colours that theme could use.
        values = [
            value for value in CHOICES[name] if value != "terminal" or not shell.is_in_browser
        ]
        shell.settings.chosen[name] = values[(values.index(shell.settings[name]) + 1) % len(values)]
        on_change()

    def turn_colours() -> None:
        shell.colours = _DEPTHS[(_DEPTHS.index(shell.colours) + 1) % len(_DEPTHS)]
        on_change()

    if shell.colours in _DEPTHS and not shell.is_in_browser:
        note = "ssh doesn't say how many your terminal has. Most have all, and the art needs 256."
        yield Entry(f"Colours: {shell.colours}", turn_colours, note)
    for name, label in (
        _FOR_ALL | ({"sound": "Sound"} if shell.is_in_browser else _IN_A_TERMINAL)
    ).items():
        yield Entry(
            f"{label}: {shell.settings[name]}",
            partial(turn, name),
            "For your own screen, until you leave.",
        )
