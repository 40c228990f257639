"""The command palette: a screen's actions, filtered as the user types.

Textual's own palette searches on a worker, and crashes when keys come faster than its results.
"""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center

from kitchen.text.lines import pad
from kitchen.ui.bindings import Hints
from kitchen.ui.screens.listing import Entry, ListPage
from kitchen.ui.screens.page import Command
from kitchen.ui.widgets.text_field import TextField


class Palette(ListPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pageup", "turn_page('up')", priority=True),
        Binding("pagedown", "turn_page('down')", priority=True),
    ]
    heading = "Commands"

    def __init__(self, commands: Sequence[Command]) -> None:
        super().__init__()
        self._commands, self._listed_for = sorted(commands, key=lambda command: command.title), ""
        self._search = TextField("", "Type to search", 40)
        self.options.can_focus = False
        self.add_class("palette")

    def body(self) -> ComposeResult:
        yield Center(self._search)
        yield from super().body()

    def list_entries(self) -> list[Entry]:
        self._listed_for = self._search.value
        words = self._listed_for.casefold().split()
        found = [
            command
            for command in self._commands
            if all(word in command.title.casefold() for word in words)
        ]
        entries = [
            Entry(f"{pad(command.title, 36)}{command.key}", partial(self._run, command))
            for command in found
        ]
        return entries or [Entry("No command has those words", lambda: None)]

    def first_choice(self) -> int:
        return 0

    def on_input_changed(self) -> None:
        if self._search.value != self._listed_for:
            self.on_screen_resume()

    def _run(self, command: Command) -> None:
        self.shell.close(self)
        self.shell.call_later(command.run)

    def hints(self) -> Hints:
        return super().hints() | {"open": "do it"}

    def action_move(self, step: int) -> None:
        """Updates the list before moving, since a key can overtake `Input.Changed`."""
        self.on_input_changed()
        super().action_move(step)

    def action_open(self) -> None:
        self.on_input_changed()
        super().action_open()

    async def action_turn_page(self, way: str) -> None:
        self.on_input_changed()
        await self.options.run_action(f"page_{way}")
