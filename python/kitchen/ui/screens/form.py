"""A form: rows of fields that ↑ and ↓ move through, above a note on the focused one."""

from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll

from kitchen.text.canvas import Canvas
from kitchen.ui.bindings import Hints
from kitchen.ui.screens.page import Page
from kitchen.ui.widgets.choice import Choice
from kitchen.ui.widgets.picture import Picture


class Rows(VerticalScroll, can_focus=False):
    """The scrolling container for the fields. It never takes the focus itself."""


class Form(Page):
    CSS_PATH = Path(__file__).with_name("form.tcss")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "row(-1)", priority=True),
        Binding("down", "row(1)", priority=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._complaint, self._note = "", Picture(self._paint_note, id="note")

    def rows(self) -> ComposeResult:
        yield from ()

    def body(self) -> ComposeResult:
        with Rows():
            yield from self.rows()
        yield self._note

    def note(self) -> str:
        return self.focused.note if isinstance(self.focused, Choice) else ""

    def _paint_note(self, canvas: Canvas) -> None:
        ink = "bad" if self._complaint else "muted"
        canvas.centred(76, 3).paragraph(1, self._complaint or self.note(), ink, 2, centre=True)

    def complain(self, text: str) -> None:
        self._complaint = text
        self._note.redraw()

    def on_descendant_focus(self) -> None:
        self._note.redraw()

    def hints(self) -> Hints:
        if self._is_listing:
            return {"select": "choose", "dismiss": "close"}
        turns = dict.fromkeys(("turn(-1)", "turn(1)"), "change")
        return {"row(-1)": "row", "row(1)": "row"} | turns | super().hints()

    @property
    def _is_listing(self) -> bool:
        return any(choice.expanded for choice in self.query(Choice))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Disables the form's bindings while a drop-down list is open."""
        return not self._is_listing

    def action_row(self, step: int) -> None:
        self.complain("")
        (self.focus_next if step > 0 else self.focus_previous)()
