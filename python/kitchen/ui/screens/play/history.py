"""The page that lists every event that a seat has seen."""

from collections.abc import Sequence

from kitchen.text.lines import Line, pad, wrap
from kitchen.ui.screens.reading import ReadingPage
from kitchen.ui.widgets.picture import Sheet

WIDTH = 68


class HistoryPage(ReadingPage):
    heading = "History"

    def __init__(self, entries: Sequence[tuple[str, str]], screen_width: int) -> None:
        """Each entry is a time, such as the turn, and the event's text."""
        lines: list[Line] = []
        width = max(min(WIDTH, screen_width - 10), 1)
        for at, (when, text) in enumerate(entries):
            is_new = not at or when != entries[at - 1][0]
            for row, line in enumerate(wrap(text, width)):
                lines.append(
                    [(pad(when if is_new and not row else "", 8), "accent"), (pad(line, width), "")]
                )
        super().__init__(Sheet(lines or [[("Nothing has happened yet.", "muted")]]), "reading")

    def on_mount(self) -> None:
        self._scroller.scroll_end(animate=False)
