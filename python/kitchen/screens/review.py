"""How a game was won and lost."""

import asyncio
from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from kitchen.engine import Session, Verdict
from kitchen.info import GameInfo
from kitchen.ui.canvas import SEAT_INKS, Line, bar, clip, pad
from kitchen.ui.page import KeyHint, Page
from kitchen.ui.picture import Sheet

PLAYOUTS = 2000
# A smaller cost is within the noise of that many playouts.
LEAST_COST = 0.02
_BLOCKS = " ▁▂▃▄▅▆▇█"


def _chart(chances: Sequence[float], width: int, height: int) -> list[str]:
    """An area chart from 0 to 100%, the top row first."""
    levels = [
        round(chances[column * len(chances) // width] * height * 8) for column in range(width)
    ]
    return [
        "".join(_BLOCKS[min(max(level - 8 * row, 0), 8)] for level in levels)
        for row in reversed(range(height))
    ]


def costliest(verdicts: Sequence[Verdict]) -> list[Verdict]:
    mistakes = [verdict for verdict in verdicts if verdict.cost >= LEAST_COST]
    return sorted(mistakes, key=lambda verdict: -verdict.cost)[:3]


class ReviewPage(Page):
    heading = "Review"
    help_text = """# Review
The chart is each player's chance of winning before each move, estimated by playing the game out with every hand face up.

A move's cost is how much better the hard bot's choice does, from what that player could see. 1, 2 and 3 open those moves in the replay.

For Dinner Rush it shows where each dish spent its time.
"""

    def __init__(self, info: GameInfo, session: Session, go_to: Callable[[int], None]) -> None:
        super().__init__()
        self.info, self.session, self._go_to = info, session, go_to
        self.sheet = Sheet()
        self._verdicts: list[Verdict] = []
        self._ready = info.facts.real_time

    def body(self) -> ComposeResult:
        yield VerticalScroll(self.sheet, classes="poster")

    def on_mount(self) -> None:
        if not self._ready:
            self.start(self._judge)

    async def _judge(self) -> None:
        copy, moves = self.session.copy(), self.session.core.position
        for number in range(moves):
            self.sheet.show(
                [[("Weighing every move  ", "muted"), (bar(number / moves, 30), "accent raised")]]
            )
            if verdict := await asyncio.to_thread(copy.judge, number, PLAYOUTS):
                self._verdicts.append(verdict)
        self._ready = True
        self.on_resize()

    def on_resize(self) -> None:
        width = min(max(self.app.size.width, 80) - 4, 140)
        if self._ready:
            self.sheet.show(
                self.info.part("summary").timeline(self.session, width)
                if self.info.facts.real_time
                else self._lines(width)
            )

    def _lines(self, width: int) -> list[Line]:
        titles, winners = self.session.facts.titles, self.session.core.winners
        height = min(max((self.app.size.height - 13) // len(titles), 2), 10)
        lines: list[Line] = [
            [("Chance of winning, from the first move to the last", "accent bold")]
        ]
        for seat, title in enumerate(titles):
            final = (seat in winners) / len(winners) if winners else 1 / len(titles)
            rows = _chart(
                [*(verdict.chances[seat] for verdict in self._verdicts), final], width - 20, height
            )
            for row, text in enumerate(rows):
                label, scale = (
                    (title, "100%") if row == 0 else ("", "0%" if row == height - 1 else "")
                )
                lines.append(
                    [
                        (pad(label, 14), f"{SEAT_INKS[seat]} bold"),
                        (f"{scale:>5} ", "faint"),
                        (text, f"{SEAT_INKS[seat]} raised"),
                    ]
                )
        lines += [[], [("The moves that cost most", "accent bold")]]
        for rank, verdict in enumerate(costliest(self._verdicts), 1):
            played = f"move {verdict.number + 1}, {titles[verdict.seat]}: {verdict.played}"
            lines.append(
                [
                    (f"{rank} ", "accent bold"),
                    (f"{-verdict.cost:>4.0%}  ", "bad"),
                    (clip(played, width - 8), ""),
                ]
            )
            lines.append([(clip(f"        Better: {verdict.best}", width), "muted")])
        return (
            lines
            if costliest(self._verdicts)
            else [*lines, [("No move gave anything away.", "muted")]]
        )

    def keys(self) -> list[KeyHint]:
        move = [] if self.info.facts.real_time else [(key, "see it") for key in "123"]
        return [("up down", "scroll"), *move, *super().keys()]

    def press(self, key: str, time: float) -> None:
        mistakes = dict(zip("123", costliest(self._verdicts), strict=False))
        if key in mistakes and self._ready:
            self._go_to(mistakes[key].number)
            key = "escape"
        super().press(key, time)
