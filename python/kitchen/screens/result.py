"""The end of a game: who won, why, and a rematch."""

from textual.app import ComposeResult

from kitchen.engine import Session
from kitchen.info import GameInfo
from kitchen.ui import standings
from kitchen.ui.canvas import Canvas, Line, width_of
from kitchen.ui.page import KeyHint, Page
from kitchen.ui.picture import Picture


class ResultPage(Page):
    help_text = """# The result
N starts a rematch with everyone moved round a seat. P opens the replay, which has the review.
"""

    def __init__(self, info: GameInfo, session: Session, guided: bool) -> None:
        super().__init__()
        self.info, self.session, self._guided = info, session, guided
        self.heading = info.title
        self._headline: str = info.part("summary").headline(session)
        self._story: list[Line] = info.part("summary").story(session)

    def body(self) -> ComposeResult:
        yield Picture(self._paint, id="stage")

    def _paint(self, canvas: Canvas) -> None:
        margin = 2 if canvas.height > 30 else 0
        inside = (
            canvas.centred(78 + 6 * margin, len(self._story) + 7 + 2 * margin)
            .box("accent")
            .padded(1, margin)
        )
        inside.centre(1, self._headline, "accent bold")
        left = max((inside.width - max(map(width_of, self._story))) // 2, 0)
        for y, line in enumerate(self._story, 3):
            inside.write(left, y, line)
        inside.centre(inside.height - 1, " · ".join(standings.footnotes(self.session)), "muted")

    def keys(self) -> list[KeyHint]:
        again = (
            "a real game"
            if self._guided
            else "rematch, roles rotated"
            if self.info.facts.real_time
            else "rematch"
        )
        return [("n", again), ("p", "replay and review"), ("escape", "menu")]

    def press(self, key: str, time: float) -> None:
        players = self.session.facts.players
        if key == "n" and self._guided:
            self.shell.show_menu()
            self.shell.show_lobby(self.info)
        elif key == "n":
            self.shell.play(self.session.rematch([players[-1], *players[:-1]]))
        elif key == "p":
            self.shell.show_replay(self.session)
        elif key == "escape":
            self.shell.show_menu()
