"""A page that is a list to choose from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from kitchen.core.text import printable
from kitchen.text.canvas import Canvas
from kitchen.ui.bindings import Hints
from kitchen.ui.screens.page import Page
from kitchen.ui.widgets.picture import Picture


@dataclass(frozen=True)
class Entry:
    label: str
    choose: Callable[[], object]
    note: str = ""
    # Whether a separator follows this entry.
    ends_group: bool = False

    def prompt(self, chosen: bool) -> Text:
        return Text(f"{'▸' if chosen else ' '} {printable(self.label)}")


class ListPage(Page):
    # The list binds these keys too, but without priority later keys could overtake them.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", priority=True),
        Binding("down", "move(1)", priority=True),
        Binding("enter", "open", priority=True),
    ]
    entries: Sequence[Entry] = ()
    _marked = 0

    def __init__(self) -> None:
        super().__init__()
        self.options = OptionList()
        self.aside = Picture(self._paint_note, id="note")

    def list_entries(self) -> Sequence[Entry]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Container(self.options, classes="listing")
        yield self.aside

    def _paint_note(self, canvas: Canvas) -> None:
        if self.chosen:
            canvas.centred(76, 3).paragraph(0, self.chosen.note, "muted", 3, centre=True)

    @property
    def chosen(self) -> Entry | None:
        at = self.options.highlighted
        return None if at is None or at >= len(self.entries) else self.entries[at]

    def first_choice(self) -> int:
        return min(self.options.highlighted or 0, len(self.entries) - 1)

    def on_screen_resume(self) -> None:
        self.entries = self.list_entries()
        at = self.first_choice()
        options: list[Option | None] = []
        for entry in self.entries:
            options += [Option(entry.prompt(chosen=False)), *[None] * entry.ends_group]
        self.options.set_options(options)
        self.shell.input.note_change()
        self.options.highlighted = self._marked = at
        self.on_option_list_option_highlighted()
        self.refresh_hints()

    def on_option_list_option_highlighted(self) -> None:
        """An arrow marks the choice, for terminals without colour."""
        before, self._marked = self._marked, self.options.highlighted or 0
        for at in {before, self._marked}:
            self.options.replace_option_prompt_at_index(
                at, self.entries[at].prompt(at == self._marked)
            )
        self.aside.redraw()

    def on_option_list_option_selected(self) -> None:
        self.action_open()

    def action_move(self, step: int) -> None:
        (self.options.action_cursor_down if step > 0 else self.options.action_cursor_up)()

    def action_open(self) -> None:
        if self.is_active and self.chosen and self.shell.press != "held":
            self.chosen.choose()

    def hints(self) -> Hints:
        moves = dict.fromkeys(("move(-1)", "move(1)"), "choose") if len(self.entries) > 1 else {}
        return moves | {"open": "open"} | super().hints()
