"""A page that is a list to choose from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from kitchen.files import printable
from kitchen.ui.canvas import Canvas
from kitchen.ui.page import KeyHint, Page
from kitchen.ui.picture import Picture


@dataclass(frozen=True)
class Entry:
    label: str
    choose: Callable[[], object]
    note: str = ""
    # Whether a line follows it.
    ends_group: bool = False


class ListPage(Page):
    entries: Sequence[Entry] = ()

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
            options += [Option(Text(f" {printable(entry.label)}")), *[None] * entry.ends_group]
        self.options.set_options(options)
        self.options.highlighted = at
        self.aside.redraw()

    def on_option_list_option_highlighted(self) -> None:
        self.aside.redraw()

    def on_option_list_option_selected(self) -> None:
        if self.is_active and self.chosen:
            self.chosen.choose()

    def on_picture_pressed(self, event: Picture.Pressed) -> None:
        if event.key == "enter":
            self.options.action_select()

    def keys(self) -> list[KeyHint]:
        return [("up down", "choose"), ("enter", "open"), *super().keys()]
