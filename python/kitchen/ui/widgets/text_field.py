"""A line of text to type in."""

from dataclasses import replace
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widgets import Input


class TextField(Input):
    # Without priority, a Backspace would act only after the letters that were typed behind it.
    # Enter is left to the page.
    BINDINGS: ClassVar[list[BindingType]] = [
        replace(binding, priority=binding.key != "enter")
        for binding in Binding.make_bindings(Input.BINDINGS)
    ]

    def __init__(self, value: str, placeholder: str, most: int, *, replaces: bool = False) -> None:
        """With `replaces`, focusing selects the value, so that typing replaces it."""
        super().__init__(
            value, placeholder, max_length=most, compact=True, select_on_focus=replaces
        )
        self.cursor_blink = False
