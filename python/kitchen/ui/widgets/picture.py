"""Widgets that draw on a canvas, and repaint only the rows that changed."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import cast

from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from kitchen.text.canvas import Canvas
from kitchen.text.lines import Line, clip, fold, width_of
from kitchen.ui.app.shell import Shell
from kitchen.ui.terminals import is_too_small


def paint_heading(canvas: Canvas, title: str, aside: Line = ()) -> None:
    canvas.put(0, 0, " " * canvas.width, "raised")
    canvas.put(1, 0, clip(title, canvas.width - width_of(aside) - 4), "accent bold raised")
    canvas.padded().right(0, [(text, f"{ink} raised") for text, ink in aside])


class Picture(Widget):
    def __init__(
        self, painter: Callable[[Canvas], None] | None = None, *, id: str | None = None
    ) -> None:
        super().__init__(id=id)
        self._painter = painter
        self._canvas = Canvas(0, 0)

    @property
    def shell(self) -> Shell:
        return cast(Shell, self.app)

    @property
    def has_room(self) -> bool:
        """Whether there is room to draw. Just after a resize, the layout may still be too small."""
        if not (self.size.width and self.size.height) or self.shell.is_cramped:
            return False
        return not is_too_small(self.screen.outer_size, self.shell.may_stand_upright)

    def paint(self, canvas: Canvas) -> None:
        if self._painter:
            self._painter(canvas)

    def redraw(self) -> None:
        old, new = self._canvas, Canvas(*self.size)
        if self.has_room or self.id == "cramped":
            self.paint(new)
        if not self._replace(new):
            return
        changed = [
            Region(0, y, new.width, 1)
            for y in range(new.height)
            if old.chars[y] != new.chars[y] or old.inks[y] != new.inks[y]
        ]
        if changed:
            self.refresh(*changed)

    def _replace(self, new: Canvas) -> bool:
        """Swaps the canvas, and returns whether the old one had the same type and size."""
        old, self._canvas = self._canvas, new
        if old.hotspots != new.hotspots:
            self.shell.input.note_change()
        is_alike = (type(old), old.width, old.height) == (type(new), new.width, new.height)
        if not is_alike:
            self.refresh()
        return is_alike

    def render_line(self, y: int) -> Strip:
        canvas, inks = self._canvas, self.shell.inks
        if y >= canvas.height:
            return Strip.blank(self.size.width, inks[""])
        segments, x, chars = [], 0, canvas.chars[y]
        for ink, run in groupby(canvas.inks[y]):
            end = x + len(list(run))
            segments.append(Segment("".join(chars[x:end]), inks[ink]))
            x = end
        return Strip(segments, canvas.width)

    def watch_virtual_size(self, virtual_size: Size) -> None:
        """Posts the `Resize` that Textual omits if a size was read just before the layout.

        If Textual does send one, the two merge in the queue.
        """
        self.post_message(events.Resize(self.outer_size, virtual_size))

    def on_resize(self) -> None:
        self.redraw()

    async def on_click(self, event: events.Click) -> None:
        if self.shell.input.is_stale(event) or not self.is_attached or not self.screen.is_active:
            return
        for columns, rows, action in reversed(self._canvas.hotspots):
            if event.x in columns and event.y in rows:
                await self.run_action(action)
                return


class Sheet(Picture):
    """Lines of text in a centred block, as tall as they need."""

    def __init__(self, lines: Sequence[Line] = (), *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._lines = lines
        # By line, the action that a click on it runs.
        self.links: dict[int, str] = {}
        self.styles.height = max(len(lines), 1)

    def show(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self.styles.height = max(len(lines), 1)
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        rows = [
            (at, row) for at, line in enumerate(self._lines) for row in fold(line, canvas.width)
        ]
        left = max((canvas.width - max((width_of(row) for _, row in rows), default=0)) // 2, 0)
        # If this changes the height, the new layout draws the sheet again.
        self.styles.height = max(len(rows), 1)
        for y, (at, row) in enumerate(rows[: canvas.height]):
            canvas.write(left, y, row)
            if at in self.links:
                canvas.region(0, y, canvas.width, 1).on_click(self.links[at])
