"""A panel of what has happened, which follows the game until it is scrolled back."""

from collections.abc import Sequence

from kitchen.text.canvas import Canvas
from kitchen.text.lines import wrap


class History:
    def __init__(self) -> None:
        # The first line in view, or `None` while it shows the latest.
        self._top: int | None = None
        # As last drawn: the top line of the latest page, and a page's height.
        self._last_top, self._page = 0, 1

    def follow(self) -> None:
        self._top = None

    def scroll(self, lines: int = 0, pages: int = 0) -> None:
        top = self._last_top if self._top is None else self._top
        top = max(top + lines + pages * max(self._page - 1, 1), 0)
        self._top = top if top < self._last_top else None

    def draw(self, canvas: Canvas, texts: Sequence[str], is_boxed: bool) -> None:
        canvas.on_click("screen.history")
        title = [("History", ""), (" PgUp PgDn", "muted")]
        inside = canvas.box("faint", title) if is_boxed else canvas
        lines = [
            (line, "" if at == len(texts) else "muted")
            for at, text in enumerate(texts, 1)
            for line in wrap(text, inside.width - 3)
        ]
        self._page, self._last_top = inside.height, max(len(lines) - inside.height, 0)
        top = self._last_top if self._top is None else min(self._top, self._last_top)
        for y, (line, ink) in enumerate(lines[top : top + inside.height]):
            inside.put(1, y, line, ink)
        if self._last_top:
            edge, thumb = inside.width - 1, top * (inside.height - 1) // self._last_top
            inside.put(edge, 0, "│", "faint", inside.height)
            inside.put(edge, thumb, "┃", "muted" if self._top is None else "accent bold")
