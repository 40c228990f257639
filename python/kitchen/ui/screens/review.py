"""How a game was won and lost. It fills in as the moves are weighed."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from kitchen.core.types import Verdict
from kitchen.host.frames import Playback
from kitchen.host.intents import Seek
from kitchen.ui.bindings import Hints
from kitchen.ui.canvas import SEAT_INKS, Line, bar, clip, pad
from kitchen.ui.kit import AnyKit
from kitchen.ui.screens.reading import Scroller
from kitchen.ui.screens.seated import SeatedPage
from kitchen.ui.shell import AnySeat
from kitchen.ui.widgets.picture import Sheet

# A smaller cost is within the noise of a review's playouts.
LEAST_COST = 0.02
MISTAKES_LISTED = 3
_BLOCKS = " ▁▂▃▄▅▆▇█"


def costliest(verdicts: Sequence[Verdict]) -> list[Verdict]:
    mistakes = [verdict for verdict in verdicts if verdict.cost >= LEAST_COST]
    return sorted(mistakes, key=lambda verdict: -verdict.cost)[:MISTAKES_LISTED]


def _chart(playback: Playback, seat: int, width: int, height: int) -> list[str]:
    """A seat's chances from 0 to 100%, the top row first. Moves not yet weighed are blank."""
    chances, whole = [verdict.chances[seat] for verdict in playback.verdicts], playback.whole
    if playback.is_reviewed:
        winners = whole.winners or range(len(whole.titles))
        chances.append((seat in winners) / len(winners))
    moves = (column * (playback.end + 1) // width for column in range(width))
    levels = [round(chances[move] * height * 8) if move < len(chances) else 0 for move in moves]
    return [
        "".join(_BLOCKS[min(max(level - 8 * row, 0), 8)] for level in levels)
        for row in reversed(range(height))
    ]


class ReviewPage(SeatedPage):
    AUTO_FOCUS = "Scroller"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(str(rank + 1), f"see({rank})", priority=True) for rank in range(MISTAKES_LISTED)
    ]
    heading = "Review"
    help_text = """# Review
The chart is each player's chance of winning before each move, estimated by playing the game out with every hand face up.

A move's cost is how much better the hard bot's choice does, from what that player could see. 1, 2 and 3, or a click, open the replay just after that move.

For a real-time game it shows where the time went.
"""

    def __init__(self, kit: AnyKit, seat: AnySeat) -> None:
        super().__init__(kit, seat)
        self._sheet = Sheet()
        self._scroller = Scroller(self._sheet, classes="poster")
        self._mistakes: list[Verdict] = []

    def body(self) -> ComposeResult:
        yield self._scroller

    def on_mount(self) -> None:
        self.send("review")

    def on_resize(self) -> None:
        self.take_frame()

    def show(self) -> None:
        playback, width = self.frame.playback, min(max(self.app.size.width, 80) - 4, 140)
        if playback and playback.last:
            self._sheet.show(self.kit.timeline(playback.last, width))
        elif playback:
            self._mistakes = costliest(playback.verdicts)
            lines = [
                *self._charts(playback, width),
                [],
                [("The moves that cost most", "accent bold")],
            ]
            rows = range(2 * len(self._mistakes))
            self._sheet.links = {len(lines) + row: f"screen.see({row // 2})" for row in rows}
            self._sheet.show([*lines, *self._list(playback, width)])

    def _charts(self, playback: Playback, width: int) -> list[Line]:
        titles = playback.whole.titles
        height = min(max((self.app.size.height - 13) // len(titles), 2), 10)
        lines: list[Line] = [
            [("Chance of winning, from the first move to the last", "accent bold")]
        ]
        for seat, title in enumerate(titles):
            for row, text in enumerate(_chart(playback, seat, width - 20, height)):
                scale = "100%" if row == 0 else "0%" if row == height - 1 else ""
                label = pad("" if row else title, 14), f"{SEAT_INKS[seat]} bold"
                lines.append(
                    [label, (f"{scale:>5} ", "faint"), (text, f"{SEAT_INKS[seat]} raised")]
                )
        return lines

    def _list(self, playback: Playback, width: int) -> list[Line]:
        lines: list[Line] = []
        for rank, verdict in enumerate(self._mistakes, 1):
            who = playback.whole.titles[verdict.seat]
            played = clip(f"move {verdict.number + 1}, {who}: {verdict.played}", width - 8)
            lines += [
                [(f"{rank} ", "accent bold"), (f"{-verdict.cost:>4.0%}  ", "bad"), (played, "")],
                [(clip(f"        Better: {verdict.best}", width), "muted")],
            ]
        if playback.is_reviewed:
            return lines or [[("No move gave anything away.", "muted")]]
        done = len(playback.verdicts)
        progress = f"Weighed {done} of {playback.end} moves so far  "
        return [*lines, [(progress, "muted"), (bar(done / playback.end, 30), "accent raised")]]

    def hints(self) -> Hints:
        moves = {f"see({rank})": "see it" for rank in range(len(self._mistakes))}
        return self._scroller.hints() | moves | super().hints()

    def action_see(self, rank: int) -> None:
        if rank < len(self._mistakes):
            self.send(Seek(self._mistakes[rank].number + 1, pause=True))
            self.action_back()

    def action_back(self) -> None:
        self.send("stop-review")
        super().action_back()
