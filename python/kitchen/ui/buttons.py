"""The buttons that a touch screen shows in place of keys."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Button(NamedTuple):
    label: str
    press: Callable[[], object]
    # The page's styles for it: `main`, `quiet`, `good`, `bad`, a die's colour, or `pointed`.
    look: str = ""
    # A hidden button keeps its place, so that its neighbours don't move under a thumb.
    is_shown: bool = True
    # Its share of its row's width.
    span: int = 1
    # A timed button acts as the finger comes down.
    is_timed: bool = False
    # What it is called between the host and the page, if its label may change.
    name: str = ""

    @property
    def id(self) -> str:
        return self.name or self.label


# The rows of buttons, from the top. There is room for three without covering the picture.
Pad = list[list[Button]]


def shown(*buttons: Button) -> list[Button]:
    """A row of just those buttons that work now."""
    return [button for button in buttons if button.is_shown]


def in_rows(buttons: Sequence[Button], across: int) -> Pad:
    return [[*buttons[at : at + across]] for at in range(0, len(buttons), across)]
