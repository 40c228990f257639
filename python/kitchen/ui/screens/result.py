"""The end of a game: who won, why, and a rematch."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType

from kitchen.host import library
from kitchen.host.outcome import Outcome
from kitchen.ui import standings
from kitchen.ui.bindings import Hints, bindings
from kitchen.ui.canvas import Canvas, width_of
from kitchen.ui.keys import RESULT
from kitchen.ui.kit import AnyKit
from kitchen.ui.screens.seated import SeatedPage
from kitchen.ui.shell import AnySeat
from kitchen.ui.widgets.picture import Picture


class ResultPage(SeatedPage):
    BINDINGS: ClassVar[list[BindingType]] = bindings(RESULT)
    help_text = """# The result
{again} starts a rematch with everyone moved round a seat. Where there are levels, {harder} plays again a notch harder. {replay} opens the replay, which has the review.
"""

    def __init__(self, kit: AnyKit, seat: AnySeat) -> None:
        super().__init__(kit, seat)
        assert seat.frame.outcome
        self.heading, self._is_guided = kit.title, bool(seat.frame.lesson)
        self._headline = kit.summary().headline(seat.frame.outcome)
        self._story = kit.summary().story(seat.frame, ())
        self._harder = None if self._is_guided else kit.harder(seat.frame.facts.rules)
        self._poster = Picture(self._paint, id="stage")
        self._footnotes = " · ".join(standings.footnotes(seat.frame.outcome))

    def body(self) -> ComposeResult:
        yield self._poster

    def on_mount(self) -> None:
        if self.frame.outcome and self.frame.outcome.score.points:
            self._recall(self.frame.outcome)

    @work(thread=True)
    def _recall(self, own: Outcome) -> None:
        finished = library.outcomes(self.shell.kits, "finished")
        earlier = [it for it in finished if (it.game, it.edition) == (own.game, own.edition)]
        if own in earlier:
            earlier.remove(own)
        self._story = self.kit.summary().story(self.frame, earlier)
        self.call_later(self._poster.redraw)

    def explain(self) -> str:
        return self.help_text.format_map(self.shell.labels_of(RESULT))

    def _paint(self, canvas: Canvas) -> None:
        margin = 2 if canvas.height > 30 else 0
        poster = canvas.centred(78 + 6 * margin, len(self._story) + 7 + 2 * margin)
        inside = poster.box("accent").padded(1, margin)
        inside.centre(1, self._headline, "accent bold")
        left = max((inside.width - max(map(width_of, self._story))) // 2, 0)
        for y, line in enumerate(self._story, 3):
            inside.write(left, y, line)
        inside.centre(inside.height - 1, self._footnotes, "muted")

    def hints(self) -> Hints:
        rematch = "swap roles" if self.kit.facts.real_time else "rematch"
        again = "a real game" if self._is_guided else rematch
        return {
            "again": again,
            **({"harder": f"harder: {self._harder.name}"} if self._harder else {}),
            "replay": "replay" if self._harder else "replay and review",
            "back": "menu",
        }

    def action_again(self) -> None:
        if self._is_guided:
            self.shell.show_menu()
            self.shell.show_lobby(self.kit)
        elif self.shell.press != "held":
            self.shell.rematch(self.seat)

    def action_harder(self) -> None:
        if self._harder and self.shell.press != "held":
            self.shell.retry(self.seat, self._harder.rules)

    def action_replay(self) -> None:
        self.shell.show_replay(self.seat)

    def action_back(self) -> None:
        self.shell.show_menu()
