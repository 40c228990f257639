"""A form's row, and a drop-down list whose value ← and → also change."""

from collections.abc import Mapping
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.widget import Widget
from textual.widgets import Label, Select

from kitchen.core.text import printable


class Choice(Select[str], inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", priority=True),
        Binding("right", "turn(1)", priority=True),
        Binding("space", "show_overlay"),
    ]

    def __init__(self, name: str, options: Mapping[str, str], value: str, note: str) -> None:
        self._first = value if value in options else next(iter(options))
        super().__init__(
            [(Text(printable(label)), option) for option, label in options.items()],
            value=self._first,
            allow_blank=False,
            type_to_search=False,
            compact=True,
            name=name,
        )
        self._order, self.note = [*options], note

    @property
    def chosen(self) -> str:
        """The current value, which unlike `value` is also available before mounting."""
        return self.value if isinstance(self.value, str) else self._first

    def action_turn(self, step: int) -> None:
        self.value = self._order[(self._order.index(self.chosen) + step) % len(self._order)]


class Row(HorizontalGroup):
    def __init__(self, label: str, *fields: Widget, classes: str | None = None) -> None:
        self.label = Label(label, markup=False)
        super().__init__(self.label, *fields, classes=classes)
