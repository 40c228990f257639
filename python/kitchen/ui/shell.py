"""What every screen can ask of the app: settings, inks, the time, and the way to other screens."""

import os
import time
from abc import abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path

from rich.segment import Segment
from textual import events
from textual.app import App
from textual.color import Color
from textual.filter import LineFilter
from textual.widgets import Input

from kitchen import settings
from kitchen.engine import Session
from kitchen.files import printable
from kitchen.info import GameInfo, Preset
from kitchen.ui import themes
from kitchen.ui.ascii import to_ascii

MIN_WIDTH, MIN_HEIGHT = 80, 24
# The clock that Textual stamps key presses with.
_EVENT_CLOCK = time.perf_counter if os.name == "nt" else time.monotonic


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(to_ascii(text), style, control) for text, style, control in segments]


class Shell(App[None]):
    CSS_PATH = Path(__file__).with_name("kitchen.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    TITLE = "Kitchen"

    def __init__(
        self, *, force_ascii: bool = False, clock: Callable[[], float] = _EVENT_CLOCK
    ) -> None:
        self._colourless = bool(os.environ.get("NO_COLOR"))
        if not self._colourless:
            # An empty NO_COLOR asks for nothing, though Textual would obey it.
            os.environ.pop("NO_COLOR", None)
        super().__init__(ansi_color=True if self._colourless else None)
        self.clock = clock
        self.settings = settings.load()
        self.force_ascii = force_ascii
        self._ascii = AsciiFilter()
        self.apply_settings()

    @property
    def is_ascii(self) -> bool:
        return self.force_ascii or self.settings.is_on("ascii")

    @property
    def is_cramped(self) -> bool:
        return self.size.width < MIN_WIDTH or self.size.height < MIN_HEIGHT

    def apply_settings(self) -> None:
        few_colours = self._colourless or self.console.color_system in ("standard", "windows")
        name = "terminal" if few_colours else self.settings["theme"]
        self.inks = themes.Inks(name)
        self.register_theme(themes.textual_theme(name))
        self.theme = name
        self.animation_level = "none"

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *([self._ascii] if self.is_ascii else [])]

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Paste):
            if not isinstance(self.focused, Input):
                return
            event.text = printable(" ".join(event.text[:200].split()))
        if isinstance(event, events.Key) and self.is_cramped and not event.key.startswith("ctrl+"):
            return
        await super().on_event(event)

    def ring(self) -> None:
        if self.settings.is_on("bell"):
            self.bell()

    def warn(self, message: str) -> None:
        self.notify(printable(message), severity="warning", markup=False, timeout=10)

    @abstractmethod
    def show_menu(self) -> None: ...

    @abstractmethod
    def play(
        self, session: Session, *, resumed: Path | None = None, guided: bool = False
    ) -> None: ...

    @abstractmethod
    def show_result(self, session: Session, *, guided: bool = False) -> None: ...

    @abstractmethod
    def show_replay(self, session: Session) -> None: ...

    @abstractmethod
    def show_lobby(self, info: GameInfo, preset: Preset | None = None) -> None: ...
