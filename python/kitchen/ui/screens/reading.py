"""Pages that are only read, and scroll if they are long."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widget import Widget

from kitchen.ui.bindings import Hints
from kitchen.ui.buttons import Button, Pad
from kitchen.ui.screens.page import Page


class Scroller(VerticalScroll):
    def watch_show_vertical_scrollbar(self) -> None:
        if self.is_attached:
            self.screen.refresh_bindings()

    def hints(self) -> Hints:
        return (
            {"scroll_up": "scroll", "scroll_down": "scroll"} if self.show_vertical_scrollbar else {}
        )


class ReadingPage(Page):
    def __init__(self, content: Widget, classes: str) -> None:
        super().__init__()
        self._scroller = Scroller(content, classes=classes)

    def body(self) -> ComposeResult:
        yield self._scroller

    def hints(self) -> Hints:
        return self._scroller.hints() | super().hints()

    def pad(self) -> Pad:
        scroller = self._scroller
        up = Button("Page up", scroller.action_page_up, is_shown=scroller.scroll_y > 0)
        down = Button(
            "Page down",
            scroller.action_page_down,
            is_shown=scroller.scroll_y < scroller.max_scroll_y,
        )
        return [[up, down], *super().pad()]


class HelpPage(ReadingPage):
    heading = "Help"

    def __init__(self, text: str) -> None:
        from textual.widgets import Markdown

        super().__init__(Markdown(text, open_links=False), "reading")

    def action_help(self) -> None:
        self.action_back()
