"""One pane for each role."""

from typing import Protocol, TypeVar

from kitchen.games.dinner_rush.view import View
from kitchen.ui.canvas import Canvas
from kitchen.ui.widgets.table import Jobs

P = TypeVar("P", contravariant=True)


class Painter(Protocol[P]):
    """What each module here offers for its role's part of the view."""

    BRIEFING: str

    def jobs(self, pane: P, /) -> Jobs: ...

    def draw(self, canvas: Canvas, pane: P, view: View, large: bool, /) -> None: ...
