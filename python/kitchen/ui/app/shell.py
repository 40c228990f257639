"""The base app, which gives widgets the settings, styles, sound and latest input."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from textual import events
from textual.binding import Binding
from textual.driver import Driver
from textual.filter import LineFilter
from textual.screen import Screen
from textual.widget import Widget

from kitchen.core.text import printable
from kitchen.storage import keys
from kitchen.storage.settings import Settings
from kitchen.text.ascii import needs_ascii
from kitchen.text.canvas import UPRIGHT_BELOW
from kitchen.ui import themes
from kitchen.ui.input.input_filter import EVENT_CLOCK, InputFilter
from kitchen.ui.input.repeats import Press
from kitchen.ui.sound.speaker import Speaker
from kitchen.ui.terminals import (
    ASCII,
    SURE_WIDTH,
    Abilities,
    colour_filter,
    is_too_small,
    own_abilities,
)
from kitchen.ui.textual_patches import PatchedApp, key_of

_PAGE_STYLES = Path(__file__).parents[1] / "pages.tcss"


class Shell(PatchedApp):
    CSS_PATH = Path(__file__).parents[1] / "kitchen.tcss"
    ALLOW_SELECT = False
    TITLE = "Kitchen"
    # Whether its pages all have upright layouts, is in a browser, and has buttons in place of keys.
    may_stand_upright = is_in_browser = has_buttons = False

    def __init__(
        self,
        settings: Settings,
        *,
        force_ascii: bool = False,
        clock: Callable[[], float] = EVENT_CLOCK,
        abilities: Abilities | None = None,
    ) -> None:
        """`abilities` defaults to those of this machine's terminal."""
        self.colours, is_ascii = abilities or own_abilities()
        super().__init__(has_colour=self.colours != "none")
        self.settings, self.clock, self.speaker = settings, clock, Speaker()
        self.input = InputFilter(self, clock, self.take_key, self.warn, lambda: self.is_cramped)
        self._force_ascii = (
            force_ascii or is_ascii or (not abilities and needs_ascii(sys.__stderr__))
        )
        self.apply_settings()

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            from kitchen.ui.input.windows_driver import TerminalDriver
        else:
            from kitchen.ui.input.posix_driver import TerminalDriver

        return TerminalDriver

    @property
    def is_cramped(self) -> bool:
        return is_too_small(self.size, self.may_stand_upright)

    @property
    def is_upright(self) -> bool:
        return self.size.width < UPRIGHT_BELOW

    def warn(self, message: str) -> None:
        self.notify(printable(message), severity="warning", markup=False, timeout=10)

    def take_key(self, event: events.Key) -> bool:
        """Lets a subclass handle a key before the bindings. Returns whether it did."""
        return False

    @property
    def press(self) -> Press:
        """Whether the key being handled is a tap, or the repeat of a held key."""
        return self.input.press

    async def on_event(self, event: events.Event) -> None:
        if await self.input.admits(event):
            await super().on_event(event)

    def simulate_key(self, key: str) -> None:
        """Sends the key for a click on the footer, which must not count as a held key."""
        self.input.forget_held_key()
        super().simulate_key(key)

    @property
    def is_ascii(self) -> bool:
        return self._force_ascii or self.settings.is_on("ascii")

    def apply_settings(self) -> None:
        name = "terminal" if self.colours in ("none", "16") else self.settings["theme"]
        self.inks = themes.Inks(name)
        self.use_theme(themes.textual_theme(name))
        # The half blocks in pixel art are not ASCII, and their width is ambiguous.
        has_blocks = not self.is_ascii and not self.settings.is_on("wide_symbols")
        self.has_art = self.settings.is_on("art") and name in themes.WITH_ART and has_blocks
        self.has_motion = not self.settings.is_on("reduced_motion")
        self.speaker.volume = int(self.settings["volume"]) * self.settings.is_on("sound")
        self.animation_level = "none"
        chosen = self.settings.keys
        # By action id, the key's Textual name and the label that players see.
        self.keymap = {id: key_of(key) if len(key) == 1 else key for id, key in chosen.items()}
        self.key_labels = {id: keys.label(key) for id, key in chosen.items()}
        self.input.set_keyboard(self.settings["layout"], chosen.values())
        if self.is_running:
            self.set_keymap(self.keymap)

    def on_mount(self) -> None:
        self.set_keymap(self.keymap)

    def labels_of(self, key_set: keys.KeySet) -> dict[str, str]:
        """Key labels by action name, to fill the placeholders in lessons and help."""
        return {key.name: self.key_labels[key_set.id_of(key.name)] for key in key_set}

    def get_key_display(self, binding: Binding) -> str:
        return (
            self.key_labels.get(binding.id or "") or binding.key_display or keys.label(binding.key)
        )

    def get_line_filters(self) -> Sequence[LineFilter]:
        own = (
            [ASCII]
            if self.is_ascii
            else ([SURE_WIDTH] if self.settings.is_on("wide_symbols") else [])
        )
        fewer = [] if self.colours == "all" else [colour_filter(self.colours)]
        return [*super().get_line_filters(), *fewer, *own]

    def may_write_over(self, widget: Widget) -> bool:
        """Whether the terminal shows all of this widget, with nothing on top of it."""
        screen = widget.screen
        if screen is not self.screen or self.is_covered or self.is_cramped or self.is_headless:
            return False
        # Just after a resize, the layout is still that of the old size.
        is_laid_out = screen.outer_size == self.size and not screen.has_class("-cramped")
        return is_laid_out and self.size.region.contains_region(widget.content_region)

    def ring(self) -> None:
        if self.settings.is_on("bell"):
            self.bell()

    def open(self, screen: Screen[None]) -> None:
        if not self.stylesheet.has_source(str(_PAGE_STYLES)):
            self.stylesheet.read(_PAGE_STYLES)
        if not self.is_quitting:
            self.input.await_before_input(self.push_screen(screen))

    def close(self, screen: Screen[Any]) -> None:
        if screen.is_active:
            self.pop_screen()
            self.input.note_change()
