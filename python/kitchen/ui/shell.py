"""What every screen can ask of the app: settings, inks, and the way to other screens."""

import os
import sys
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from rich.segment import Segment
from textual.binding import Binding
from textual.color import Color
from textual.filter import LineFilter
from textual.screen import Screen

from kitchen.host.seat import Seat
from kitchen.storage import keys, settings
from kitchen.storage.packs import Pack
from kitchen.ui import themes
from kitchen.ui.ascii import needs_ascii, to_ascii, to_sure_width
from kitchen.ui.input.kitty import key_of
from kitchen.ui.input.listener import EVENT_CLOCK, Listener
from kitchen.ui.keys import SHARED
from kitchen.ui.kit import AnyKit
from kitchen.ui.sound.speaker import Speaker

AnySeat = Seat[Any, Any, Any]


class TextFilter(LineFilter):
    def __init__(self, change: Callable[[str], str]) -> None:
        super().__init__()
        self._change = change

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(self._change(text), style, control) for text, style, control in segments]


_ASCII, _SURE_WIDTH = TextFilter(to_ascii), TextFilter(to_sure_width)


def key_sets(kits: Mapping[str, AnyKit]) -> list[keys.KeySet]:
    return [*(it.keys for kit in kits.values() for it in kit.editions()), *SHARED]


class Shell(Listener):
    CSS_PATH = Path(__file__).with_name("kitchen.tcss")
    ALLOW_SELECT = False
    TITLE = "Kitchen"

    def __init__(
        self,
        kits: Mapping[str, AnyKit],
        *,
        force_ascii: bool = False,
        clock: Callable[[], float] = EVENT_CLOCK,
    ) -> None:
        self._colourless = bool(os.environ.get("NO_COLOR"))
        if not self._colourless:
            # An empty NO_COLOR asks for nothing, though Textual would obey it.
            os.environ.pop("NO_COLOR", None)
        super().__init__(clock, ansi_color=True if self._colourless else None)
        self.kits = kits
        self.settings = settings.load(key_sets(kits))
        self._force_ascii = force_ascii or needs_ascii(sys.__stderr__)
        self.speaker = Speaker()
        self.apply_settings()

    @property
    def is_ascii(self) -> bool:
        return self._force_ascii or self.settings.is_on("ascii")

    def apply_settings(self) -> None:
        few_colours = self._colourless or self.console.color_system in ("standard", "windows")
        name = "terminal" if few_colours else self.settings["theme"]
        self.has_256 = self.console.color_system == "256"
        self.inks = themes.Inks(name, self.has_256)
        self.register_theme(themes.textual_theme(name, self.has_256))
        # Half blocks are neither ASCII nor sure of their width.
        has_blocks = not self.is_ascii and not self.settings.is_on("wide_symbols")
        self.has_art = self.settings.is_on("art") and name in themes.WITH_ART and has_blocks
        self.has_motion = not self.settings.is_on("reduced_motion")
        self.speaker.volume = int(self.settings["volume"]) * self.settings.is_on("sound")
        self.theme = name
        self.animation_level = "none"
        chosen = self.settings.keys
        # By each action's id: its key as Textual names it, and as a player would.
        self.keymap = {id: key_of(key) if len(key) == 1 else key for id, key in chosen.items()}
        self.key_labels = {id: keys.label(key) for id, key in chosen.items()}
        self.set_keyboard(self.settings["layout"], chosen.values())
        if self.is_running:
            self.set_keymap(self.keymap)

    def on_mount(self) -> None:
        self.set_keymap(self.keymap)

    def labels_of(self, key_set: keys.KeySet) -> dict[str, str]:
        """By each action's name, to fill the braces in lessons and help."""
        return {key.name: self.key_labels[key_set.id_of(key.name)] for key in key_set}

    def get_key_display(self, binding: Binding) -> str:
        return (
            self.key_labels.get(binding.id or "") or binding.key_display or keys.label(binding.key)
        )

    def get_line_filters(self) -> Sequence[LineFilter]:
        own = [_ASCII] if self.is_ascii else [_SURE_WIDTH] * self.settings.is_on("wide_symbols")
        return [*super().get_line_filters(), *own]

    def may_write_over(self, screen: Screen[Any]) -> bool:
        """Whether the terminal shows this screen, with nothing on top of it."""
        is_covered = self._batch_count or len(self._notifications) or self.is_cramped
        return screen is self.screen and not is_covered and not self.is_headless

    def write_over(self, codes: str) -> None:
        """Sends escape codes to the terminal, as one frame."""
        if codes and self._driver:
            self._begin_update()
            self._driver.write(codes)
            self._end_update()
            self._driver.flush()

    def ring(self) -> None:
        if self.settings.is_on("bell"):
            self.bell()

    def open(self, screen: Screen[None]) -> None:
        self.await_before_input(self.push_screen(screen))

    def close(self, screen: Screen[Any]) -> None:
        if screen.is_active:
            self.pop_screen()
            self.note_change()

    @abstractmethod
    def show_menu(self) -> None: ...

    @abstractmethod
    def show_lobby(self, kit: AnyKit) -> None:
        """By way of the game's levels, if it has any."""

    @abstractmethod
    def show_form(self, kit: AnyKit, rules: Mapping[str, str] | None = None) -> None: ...

    @abstractmethod
    def start(
        self,
        kit: AnyKit,
        players: Sequence[str],
        rules: Mapping[str, str],
        pack: Pack | None = None,
    ) -> None:
        """Raises `KitchenError` if such a game can't be played."""

    @abstractmethod
    def start_guide(self, kit: AnyKit) -> None: ...

    @abstractmethod
    def resume_save(self, path: Path) -> None: ...

    @abstractmethod
    def replay_save(self, path: Path) -> None: ...

    @abstractmethod
    def serve(self, seat: AnySeat) -> None:
        """Has the seat's host answer its intents, and the seat's screens show the new frame."""

    @abstractmethod
    def leave(self, seat: AnySeat) -> None: ...

    @abstractmethod
    def show_result(self, seat: AnySeat) -> None: ...

    @abstractmethod
    def show_replay(self, seat: AnySeat) -> None: ...

    @abstractmethod
    def rematch(self, seat: AnySeat) -> None: ...

    @abstractmethod
    def retry(self, seat: AnySeat, rules: Mapping[str, str]) -> None: ...

    @abstractmethod
    def take_over(self, seat: AnySeat) -> None: ...
