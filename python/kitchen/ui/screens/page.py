"""The base classes of screens: a heading, a footer of keys, help and a too-small notice."""

import functools
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from typing import ClassVar, NamedTuple, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding, BindingType
from textual.dom import DOMNode
from textual.screen import Screen
from textual.widgets import Footer

from kitchen.text.canvas import Canvas
from kitchen.ui.app.navigation import Home, Navigator, navigator_of
from kitchen.ui.app.shell import Shell
from kitchen.ui.bindings import Hints
from kitchen.ui.buttons import Button, Pad
from kitchen.ui.screens.steady import Steady
from kitchen.ui.terminals import MIN_HEIGHT, MIN_WIDTH, UPRIGHT_HEIGHT, UPRIGHT_WIDTH
from kitchen.ui.widgets.footer import KeyFooter, UprightKeys
from kitchen.ui.widgets.picture import Picture, paint_heading


class Command(NamedTuple):
    title: str
    # The name of the key that does the same.
    key: str
    run: Callable[[], Awaitable[None]]


class Hinted(Steady, Screen[None]):
    """A screen whose footer shows the keys and labels that `hints` currently returns."""

    _hinted: Hints | None = None

    @property
    def shell(self) -> Shell:
        return cast(Shell, self.app)

    @property
    def home(self) -> Home:
        assert self.navigator.home, "a guest's app has only the table"
        return self.navigator.home

    @property
    def navigator(self) -> Navigator:
        return navigator_of(self)

    @property
    def is_guest(self) -> bool:
        return self.navigator.home is None

    def hints(self) -> Hints:
        return {}

    def pad(self) -> Pad:
        """The buttons for a touch screen."""
        return []

    def take_key(self, event: events.Key) -> bool:
        """Lets a subclass handle a key before the bindings. Returns whether it did."""
        return False

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        self._hinted = hints = self._all_hints()
        usable, shown = super().active_bindings, {}
        for action, words in hints.items():
            group = Binding.Group(words, compact=True)
            for key, active in usable.items():
                if active.binding.action == action:
                    binding = replace(active.binding, description=words, show=True, group=group)
                    shown[key] = active._replace(binding=binding, tooltip="")
        return shown

    def _all_hints(self) -> Hints:
        return self.hints()

    def refresh_hints(self) -> None:
        """Refreshes the footer only if the hints have changed, since its layout is slow."""
        if not self.shell.has_buttons and self._all_hints() != self._hinted:
            self.refresh_bindings()
            for keys in self.query(UprightKeys) if self.shell.is_upright else ():
                keys.redraw()

    def commands(self) -> Iterator[Command]:
        """The actions that the command palette offers on this screen."""
        done = set()
        for node, binding, *_ in super().active_bindings.values():
            if binding.priority and binding.description and binding.action not in done:
                done.add(binding.action)
                run = functools.partial(self._run_command, binding.action, node)
                if binding.action != "command_palette":
                    yield Command(binding.description, self.app.get_key_display(binding), run)

    async def _run_command(self, action: str, node: DOMNode) -> None:
        if self.is_active:
            self.shell.input.press = "tap"
            await self.app.run_action(action, node)

    def footer(self) -> Footer:
        return KeyFooter(show_command_palette=False)


class Page(Hinted):
    """A full-screen page. Subclasses provide `body`, bindings and `hints`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Go back", priority=True),
        Binding("question_mark", "help", "Help", key_display="?", priority=True),
    ]
    heading = ""
    help_text = ""

    def body(self) -> ComposeResult:
        yield from ()

    def below(self) -> ComposeResult:
        yield from ()

    def show_roster(self) -> None:
        """Called when someone in the room joins, leaves or sends a message."""

    def compose(self) -> ComposeResult:
        if self.heading:
            yield Picture(lambda canvas: paint_heading(canvas, self.heading), id="heading")
        yield from self.body()
        yield from self.below()
        if not self.shell.has_buttons:
            yield self.footer()
        if self.shell.may_stand_upright and not self.shell.has_buttons:
            yield UprightKeys()
        yield Picture(self._paint_cramped, id="cramped")

    def hints(self) -> Hints:
        return {"back": "back"}

    def pad(self) -> Pad:
        return [[Button("Back", self.action_back)]]

    def _all_hints(self) -> Hints:
        return self.hints() | ({"help": "help"} if self.help_text else {})

    def explain(self) -> str:
        """The help page, as Markdown."""
        return self.help_text

    def show_settings(self) -> None:
        """Called when a global key has changed a setting."""

    def interrupt(self) -> None:
        """Called just before the process is suspended, and just after it resumes."""

    def action_back(self) -> None:
        self.shell.close(self)

    def action_help(self) -> None:
        self.navigator.show_help(self.explain())

    def _paint_cramped(self, canvas: Canvas) -> None:
        width, height = self.app.size
        upright = f" or {UPRIGHT_WIDTH}×{UPRIGHT_HEIGHT}" if self.shell.may_stand_upright else ""
        text = f"Paused. The terminal is {width}×{height}, and Kitchen needs {MIN_WIDTH}×{MIN_HEIGHT}{upright}."
        canvas.paragraph(max(canvas.height // 2 - 1, 0), text, "accent", centre=True)

    def on_screen_resume(self) -> None:
        """Redraws the pictures, in case pixel art has been switched on or off."""
        self._redraw_pictures()

    def _redraw_pictures(self) -> None:
        for picture in self.query(Picture):
            picture.redraw()

    def on_resize(self) -> None:
        if self.has_class("-cramped") and not self.shell.is_cramped:
            # A picture that keeps its size gets no `Resize`, and may have been left blank.
            self.call_after_refresh(self._redraw_pictures)
        self.set_class(self.shell.is_cramped, "-cramped")
        self.set_class(self.app.size.width >= 120 and self.app.size.height >= 40, "-roomy")
        self.set_class(self.shell.is_upright, "-upright")
