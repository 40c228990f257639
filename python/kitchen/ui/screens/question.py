"""Dialogs that ask for confirmation, for a key to bind, or for a name."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Label

from kitchen.core.text import printable
from kitchen.ui import buttons as touch
from kitchen.ui.bindings import Hints
from kitchen.ui.screens.page import Hinted
from kitchen.ui.widgets.text_field import TextField

Reply = Callable[[], object]
MOST_LETTERS = 24


class Dialog(Hinted, ModalScreen[None]):
    CSS_PATH = "question.tcss"

    def __init__(self, title: str, detail: str) -> None:
        super().__init__()
        self._title, self._detail = printable(title), printable(detail)

    def buttons(self) -> Sequence[Widget]:
        return []

    def compose(self) -> ComposeResult:
        with VerticalGroup(id="dialog"):
            yield Label(self._title, id="title", markup=False)
            yield Label(self._detail, id="detail", markup=False)
            yield HorizontalGroup(*self.buttons())
        if not self.shell.has_buttons and not self.shell.is_upright:
            yield self.footer()


class Question(Dialog):
    """A yes-or-no dialog. Enter picks the focused answer, at first yes, and Esc cancels."""

    AUTO_FOCUS, _usual = "Button", "yes"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "answer('yes')", priority=True),
        Binding("n", "answer('no')", priority=True),
        Binding("q", "answer('quit')", priority=True),
        Binding("r", "answer('resign')", priority=True),
        Binding("enter", "choose", priority=True),
        Binding("escape", "answer('')", priority=True),
        Binding("left,up", "app.focus_previous", priority=True),
        Binding("right,down", "app.focus_next", priority=True),
    ]

    def __init__(
        self,
        question: str,
        detail: str,
        on_yes: Reply,
        on_no: Reply = lambda: None,
        **others: Reply,
    ) -> None:
        """`others` adds buttons, and may hold `quit` and `resign`."""
        super().__init__(question, detail)
        self._replies = {"yes": on_yes, "no": on_no} | others

    def buttons(self) -> list[Button]:
        return [Button(name.title(), name=name, compact=True) for name in self._replies]

    def pad(self) -> touch.Pad:
        return [
            [
                touch.Button(name.title(), partial(self.action_answer, name))
                for name in self._replies
            ]
        ]

    def hints(self) -> Hints:
        answers = {f"answer('{name}')": name for name in self._replies}
        return answers | {"choose": "choose", "answer('')": "back"}

    def action_answer(self, name: str) -> None:
        if self.is_active and self.shell.press != "held" and (name in self._replies or not name):
            self.shell.close(self)
            if name:
                self._replies[name]()

    def action_choose(self) -> None:
        self.action_answer((self.focused and self.focused.name) or self._usual)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_answer(event.button.name or "")


class CautiousQuestion(Question):
    """A question to which Enter at first says no."""

    AUTO_FOCUS, _usual = "Button:last-of-type", "no"


class KeyPrompt(Dialog):
    """A dialog that passes the next key to `on_choice`, named as in the settings file."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "cancel", priority=True)]

    def __init__(self, title: str, on_choice: Callable[[str], None]) -> None:
        super().__init__(title, "Press the new key.")
        self._on_choice = on_choice

    def hints(self) -> Hints:
        return {"cancel": "keep the old key"}

    def action_cancel(self) -> None:
        self.shell.close(self)

    def take_key(self, event: events.Key) -> bool:
        if event.key == "escape" or event.key.startswith("ctrl+"):
            return False
        # The Enter that opened this may still be down.
        if self.shell.press == "tap":
            self.shell.close(self)
            is_character = event.is_printable and event.key != "space"
            self._on_choice(event.character or "" if is_character else event.key)
        return True


class NamePrompt(Dialog):
    """Asks for a name. `objection` says why one won't do, and `on_name` gets one that will."""

    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", priority=True),
        Binding("escape", "cancel", priority=True),
    ]

    def __init__(
        self,
        question: str,
        suggested: str,
        objection: Callable[[str], str],
        on_name: Callable[[str], None],
    ) -> None:
        super().__init__(question, "Type it, and press Enter.")
        self._field = TextField("", suggested, MOST_LETTERS)
        self._objection, self._on_name = objection, on_name

    def buttons(self) -> Sequence[Widget]:
        return [self._field]

    def hints(self) -> Hints:
        return {"accept": "done", "cancel": "back"}

    def action_cancel(self) -> None:
        self.shell.close(self)

    def action_accept(self) -> None:
        name = " ".join(printable(self._field.value).split()) or self._field.placeholder
        if objection := self._objection(name):
            self.query_one("#detail", Label).update(objection)
        elif self.is_active and self.shell.press != "held":
            self.shell.close(self)
            self._on_name(name)
