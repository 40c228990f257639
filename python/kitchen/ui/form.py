"""Rows of choices, for the lobby and the settings."""

from collections.abc import Mapping

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.message import Message

from kitchen.ui.canvas import Canvas, clip
from kitchen.ui.page import Page
from kitchen.ui.picture import Picture

LABEL_WIDTH, VALUE_WIDTH = 19, 20


class Row(Picture, can_focus=True):
    """A label and a value, with a sentence that explains them."""

    def __init__(self, name: str, label: str, value: str, note: str) -> None:
        super().__init__()
        self.key, self.label, self.value, self.note = name, label, value, note

    def shown(self) -> str:
        return self.value

    def paint(self, canvas: Canvas) -> None:
        lit = self.screen.focused is self
        canvas.write(
            0, 0, [("▸ " if lit else "  ", "accent"), (self.label, "bold" if lit else "muted")]
        )
        value = canvas.region(LABEL_WIDTH + 2, 0, VALUE_WIDTH, 1)
        value.put(0, 0, " " * VALUE_WIDTH, "accent solid" if lit else "")
        value.centre(0, clip(self.shown(), VALUE_WIDTH), "accent solid bold" if lit else "")

    def on_focus(self) -> None:
        self.redraw()

    def on_blur(self) -> None:
        self.redraw()


class Choice(Row):
    """A row whose value turns with ← and →, or a click on its arrows."""

    class Changed(Message):
        def __init__(self, choice: "Choice") -> None:
            super().__init__()
            self.key, self.value = choice.key, choice.value

    def __init__(
        self, name: str, label: str, options: Mapping[str, str], value: str, note: str
    ) -> None:
        super().__init__(name, label, value if value in options else next(iter(options)), note)
        self._options = options

    def shown(self) -> str:
        return self._options[self.value]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        ink = "accent" if self.screen.focused is self else "faint"
        canvas.put(LABEL_WIDTH, 0, "◂", ink)
        canvas.put(LABEL_WIDTH + VALUE_WIDTH + 3, 0, "▸", ink)
        canvas.region(LABEL_WIDTH - 1, 0, 3, 1).on_click("left")
        canvas.region(LABEL_WIDTH + 2, 0, VALUE_WIDTH + 3, 1).on_click("right")

    def _turn(self, key: str) -> None:
        values = list(self._options)
        self.value = values[
            (values.index(self.value) + (1 if key == "right" else -1)) % len(values)
        ]
        self.redraw()
        self.post_message(self.Changed(self))

    def on_key(self, event: events.Key) -> None:
        if event.key in ("left", "right"):
            event.stop()
            self._turn(event.key)

    def on_picture_pressed(self, event: Picture.Pressed) -> None:
        event.stop()
        self._turn(event.key)


class Rows(VerticalScroll, can_focus=False, inherit_bindings=False):
    """It leaves the arrow keys to the form."""


class Form(Page):
    """Rows that ↑ and ↓ move through, over a line that explains the row in focus."""

    complaint = ""

    def rows(self) -> ComposeResult:
        yield from ()

    def body(self) -> ComposeResult:
        with Rows():
            yield from self.rows()
        yield Picture(self._paint_note, id="note")

    def _paint_note(self, canvas: Canvas) -> None:
        note = self.focused.note if isinstance(self.focused, Row) else "Type a name."
        canvas.centred(76, 3).paragraph(
            1, self.complaint or note, "bad" if self.complaint else "muted", 2, centre=True
        )

    def complain(self, text: str) -> None:
        self.complaint = text
        self.query_one("#note", Picture).redraw()

    def on_descendant_focus(self) -> None:
        self.complain("")
        self.refresh_keys()

    def press(self, key: str, time: float) -> None:
        if key == "down":
            self.focus_next()
        elif key == "up":
            self.focus_previous()
        else:
            super().press(key, time)
