"""The review of a real-time game."""

from textual.app import ComposeResult

from kitchen.ui.app.navigation import AnySeat
from kitchen.ui.bindings import Hints
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.screens.play.seated import SeatedPage
from kitchen.ui.screens.reading import Scroller
from kitchen.ui.widgets.picture import Sheet


class TimelinePage(SeatedPage):
    AUTO_FOCUS = "Scroller"
    heading = "Review"
    help_text = "# Review\nIt shows where each dish's time went.\n"

    def __init__(self, game: AnyGameUI, seat: AnySeat) -> None:
        super().__init__(game, seat)
        self._sheet = Sheet()
        self._scroller = Scroller(self._sheet, classes="poster")

    def body(self) -> ComposeResult:
        yield self._scroller

    def on_mount(self) -> None:
        self.send("review")

    def on_resize(self) -> None:
        self.take_frame()

    def show(self) -> None:
        playback, width = self.frame.playback, min(max(self.size.width, 80) - 4, 140)
        if playback and playback.last:
            self._sheet.show(self.game.timeline(playback.last, width))

    def hints(self) -> Hints:
        return self._scroller.hints() | super().hints()
