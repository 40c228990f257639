"""What every screen can ask of its app, a guest's too: settings, inks, and the way on."""

import os
import sys
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.color import ColorSystem
from textual.binding import Binding
from textual.filter import LineFilter, Monochrome, NoColor
from textual.screen import Screen
from textual.widget import Widget
from textual.worker import WorkerFailed

from kitchen.host.seat import Seat
from kitchen.storage import keys
from kitchen.storage.settings import Settings
from kitchen.storage.settings import load as load_settings
from kitchen.text.ascii import needs_ascii
from kitchen.ui import themes
from kitchen.ui.game_ui import AnyKit
from kitchen.ui.input.kitty import key_of
from kitchen.ui.input.listener import EVENT_CLOCK, Listener
from kitchen.ui.keys import SHARED
from kitchen.ui.sound.speaker import Speaker
from kitchen.ui.terminals import ASCII, SURE_WIDTH, Abilities, abilities_of, colour_filter

if TYPE_CHECKING:
    from kitchen.ui.app.room_link import RoomLink

AnySeat = Seat[Any, Any, Any]


def key_sets(kits: Mapping[str, AnyKit]) -> list[keys.KeySet]:
    return [*(it.keys for kit in kits.values() for it in kit.editions()), *SHARED]


class Shell(Listener):
    CSS_PATH = Path(__file__).parents[1] / "kitchen.tcss"
    ALLOW_SELECT = False
    TITLE = "Kitchen"
    is_guest = False
    # At a table with guests.
    link: "RoomLink | None" = None
    # The first error that ended the app. Whoever ran the app reports it.
    error: BaseException | None = None

    def __init__(
        self,
        kits: Mapping[str, AnyKit],
        *,
        force_ascii: bool = False,
        clock: Callable[[], float] = EVENT_CLOCK,
        abilities: Abilities | None = None,
        settings: Settings | None = None,
    ) -> None:
        """The last two are this machine's, unless they are given."""
        self.colours, is_ascii = abilities or abilities_of(os.environ)
        super().__init__(clock, ansi_color=True if self.colours == "none" else None)
        # Textual has gone by this machine's environment, which is not a guest's.
        self.no_color, self.console._color_system = self.colours == "none", ColorSystem.TRUECOLOR
        self._filters = [it for it in self._filters if not isinstance(it, NoColor | Monochrome)]
        self.kits, self.speaker = kits, Speaker()
        self.settings = settings or load_settings(key_sets(kits))
        self._force_ascii = (
            force_ascii or is_ascii or (not abilities and needs_ascii(sys.__stderr__))
        )
        self.apply_settings()

    @property
    def is_ascii(self) -> bool:
        return self._force_ascii or self.settings.is_on("ascii")

    def apply_settings(self) -> None:
        name = "terminal" if self.colours in ("none", "16") else self.settings["theme"]
        self.inks = themes.Inks(name)
        self.register_theme(themes.textual_theme(name))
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
        own = [ASCII] if self.is_ascii else [SURE_WIDTH] * self.settings.is_on("wide_symbols")
        fewer = [] if self.colours == "all" else [colour_filter(self.colours)]
        return [*super().get_line_filters(), *fewer, *own]

    def may_write_over(self, widget: Widget) -> bool:
        """Whether the terminal shows all of this widget, with nothing on top of it."""
        screen = widget.screen
        is_covered = self._batch_count or len(self._notifications) or self.is_cramped
        if screen is not self.screen or is_covered or self.is_headless:
            return False
        # Just after a resize, the layout is still that of the old size.
        is_laid_out = screen.outer_size == self.size and not screen.has_class("-cramped")
        return is_laid_out and self.size.region.contains_region(widget.content_region)

    def write_over(self, codes: str) -> None:
        """Sends escape codes to the terminal, as one frame."""
        if codes and self._driver:
            self._begin_update()
            self._driver.write(codes)
            self._end_update()
            self._driver.flush()

    def fail(self, error: BaseException) -> None:
        """Ends the app because of an error."""
        self.error = self.error or error
        self.exit(return_code=1)

    def _handle_exception(self, error: Exception) -> None:
        self.error = self.error or (error.error if isinstance(error, WorkerFailed) else error)
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        self.panic()

    def panic(self, *renderables: Any) -> None:
        """Drops Textual's own report, which prints local variables and so hidden cards."""
        self._return_code = 1
        super().panic()

    def ring(self) -> None:
        if self.settings.is_on("bell"):
            self.bell()

    def open(self, screen: Screen[None]) -> None:
        self.await_before_input(self.push_screen(screen))

    def close(self, screen: Screen[Any]) -> None:
        if screen.is_active:
            self.pop_screen()
            self.note_change()

    def ask_to_leave_room(self, **others: Callable[[], object]) -> None:
        from kitchen.ui.screens.question import Question

        roster = self.link.member.roster if self.link else None
        if not self.is_guest:
            words = (
                "Close the table?",
                "Your guests will be sent home. A game that has begun is saved.",
            )
        elif roster and roster.own and roster.is_playing:
            words = "Leave the table?", "Your seat is kept, and the game waits for you."
        else:
            words = "Leave the table?", "You can join again by the same line."
        title, detail = words
        self.open(Question(title, detail, self.show_menu, **others))

    @abstractmethod
    def show_menu(self) -> None:
        """Leaves any table. A guest has no menu, and goes back to their own terminal."""

    @abstractmethod
    def serve(self, seat: AnySeat) -> None:
        """Has the seat's host answer its intents, and the seat's screens show the new frame."""

    @abstractmethod
    def move_on(self, seat: AnySeat) -> None:
        """To the page that the seat's frame now calls for, such as the result."""

    @abstractmethod
    def play_again(self, seat: AnySeat, rules: Mapping[str, str] | None = None) -> None:
        """A rematch or, with `rules`, the same seats with those house rules changed."""
