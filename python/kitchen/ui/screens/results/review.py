"""The move-by-move review of a finished game. It fills in as the moves are evaluated."""

import bisect
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import OptionList

from kitchen.core.types import Verdict
from kitchen.host import coaching
from kitchen.host.frames import Playback
from kitchen.host.intents import Seek
from kitchen.text.canvas import Canvas
from kitchen.text.lines import SEAT_INKS, bar, pad
from kitchen.ui.app.navigation import AnySeat
from kitchen.ui.bindings import Hints
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.screens.play.seated import SeatedPage
from kitchen.ui.widgets.advice import draw_advice
from kitchen.ui.widgets.picture import Picture

_BLOCKS = " ▁▂▃▄▅▆▇█"
_GRADE_INKS = {"": "muted", "slip": "yellow", "mistake": "bad", "blunder": "bad solid bold"}
_LABEL_WIDTH, _SPLIT_WIDTH, _MOST_WIDTH = 29, 29, 140


class ReviewPage(SeatedPage):
    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", priority=True),
        Binding("down", "move(1)", priority=True),
        Binding("enter", "see", "See it on the table", priority=True),
        Binding("m", "next_mistake", "Next mistake", priority=True),
        Binding("t", "try_again", "Try it again from here", priority=True),
        Binding("tab", "next_option", "Next reason", priority=True),
    ]
    heading = "Review"
    help_text = f"""# Review
The coach is the expert bot, and judges each whole move from what its player could see. A move that the dice cut short is judged by the best way that it could have gone on.

A move's cost is the chance of winning that it gave up: {coaching.SLIP:.0%} is a slip, {coaching.MISTAKE:.0%} a mistake and {coaching.BLUNDER:.0%} a blunder. Accuracy is the mean over a player's real choices, from 100% for the best move down to nothing for a blunder. The chart is each player's chance after each move.

Luck is what the deal, the draws and the dice added to a player's chance of winning, beyond the mean of all that could have come. Skill is the rest of the result: in a game for two, the winner's luck and skill come to +50%. In one game that split is rough, so accuracy says more of who played better. Your blunders come back as puzzles, under Learn.

| Key | What it does |
|---|---|
| ↑ ↓ | Choose a move |
| M | Go to the next mistake, or slip if there is none |
| Tab | Show the next of the coach's reasons |
| Enter | See the move and the better ones on the table |
| T | Try it again from here, as a new game that is not rated |
"""

    def __init__(self, game: AnyGameUI, seat: AnySeat) -> None:
        super().__init__(game, seat)
        self._list, self._listed = OptionList(id="moves"), list[Verdict]()
        self._marked = 0
        self._chart = Picture(self._paint_chart, id="chart")
        self._detail, self._option = Picture(self._paint_detail, id="verdict"), -1

    @property
    def _playback(self) -> Playback:
        assert self.frame.playback
        return self.frame.playback

    @property
    def _chosen(self) -> Verdict | None:
        at = self._list.highlighted
        return None if at is None else self._listed[at]

    def body(self) -> ComposeResult:
        yield from (self._chart, self._list, self._detail)

    def on_mount(self) -> None:
        self.send("review")

    def on_resize(self) -> None:
        seats = len(self._playback.whole.titles)
        self._chart.styles.height = seats * max(self.app.size.height // 4 // seats, 1) + 1
        self._list.set_options(map(self._row, self._listed, range(len(self._listed))))
        self.take_frame()

    def _row(self, verdict: Verdict, at: int) -> Text:
        inks, grade = self.shell.inks, coaching.grade(verdict)
        width = min(self.app.size.width, _MOST_WIDTH) - 42
        return Text.assemble(
            (f"{'▸' if at == self._list.highlighted else ' '}{at + 1:>3} ", ""),
            (pad(self._playback.whole.titles[verdict.seat], 11), inks[SEAT_INKS[verdict.seat]]),
            f" {pad(verdict.played.words, width)} {verdict.played.chance:>4.0%} ",
            (f"{-verdict.cost:>4.0%} {grade}" if grade else "", inks[_GRADE_INKS[grade]]),
        )

    def show(self) -> None:
        listed = [*filter(coaching.had_a_choice, self._playback.verdicts)]
        known, self._listed = len(self._listed), listed
        self._list.add_options(map(self._row, listed[known:], range(known, len(listed))))
        if listed and self._list.highlighted is None:
            here = [
                at for at, verdict in enumerate(listed) if verdict.start == self._playback.position
            ]
            self._list.highlighted = here[0] if here else 0
        self._chart.redraw()
        self._detail.redraw()

    def on_option_list_option_highlighted(self) -> None:
        """An arrow marks the choice, for terminals without colour."""
        before, self._marked, self._option = self._marked, self._list.highlighted or 0, -1
        for at in {before, self._marked}:
            self._list.replace_option_prompt_at_index(at, self._row(self._listed[at], at))
        self.take_frame()

    def _paint_chart(self, whole: Canvas) -> None:
        playback, canvas = self._playback, whole.centred(_MOST_WIDTH, whole.height).padded()
        titles, verdicts = playback.whole.titles, playback.verdicts
        height, width = (canvas.height - 1) // len(titles), canvas.width
        # With only one row for each player, luck and skill go beside the name.
        left = _LABEL_WIDTH + _SPLIT_WIDTH * (height < 2)
        width -= left
        chances = [*coaching.chances(verdicts, len(titles))]
        ends = [verdict.end for verdict in verdicts]
        moves = [bisect.bisect(ends, x * playback.end // width) for x in range(width)]
        for seat, title in enumerate(titles):
            ink, accuracy = SEAT_INKS[seat], coaching.accuracy(verdicts, seat)
            figure = "" if accuracy is None else f"{accuracy:>4.0%} accurate"
            canvas.write(0, seat * height, [(pad(title, 13), f"{ink} bold"), (figure, "")])
            if playback.is_reviewed:
                luck, skill = (
                    coaching.luck(verdicts, seat),
                    coaching.skill(verdicts, playback.whole, seat),
                )
                result = "won" if seat in playback.whole.winners else "lost"
                result = result if playback.whole.winners else "drew"
                x, y = (_LABEL_WIDTH, seat) if height < 2 else (0, seat * height + 1)
                canvas.put(x, y, f"{result}: luck {luck:+z.0%} skill {skill:+z.0%}", "muted")
            levels = [
                round(chances[at][seat] * height * 8) if at < len(ends) else 0 for at in moves
            ]
            for row in range(height):
                text = "".join(_BLOCKS[min(max(level - 8 * row, 0), 8)] for level in levels)
                canvas.put(left, (seat + 1) * height - 1 - row, text, f"{ink} raised")
        axis = canvas.region(0, canvas.height - 1, canvas.width, 1)
        if playback.is_reviewed:
            axis.put(0, 0, "Chance of winning", "muted")
        else:
            done = (ends[-1] if ends else 0) / playback.end
            axis.write(0, 0, [("Weighing ", "muted"), (bar(done, 17), "accent raised")])
        if chosen := self._chosen:
            axis.put(left + chosen.start * width // playback.end, 0, "▲", "accent bold")

    def _paint_detail(self, whole: Canvas) -> None:
        if verdict := self._chosen:
            options = coaching.options(self.game.rules.codec, verdict.best, verdict.played)
            played = next(at for at, option in enumerate(options) if option.is_played)
            canvas = whole.centred(_MOST_WIDTH, whole.height)
            draw_advice(canvas, options, (played + 1 + self._option) % len(options))
        elif self._playback.is_reviewed:
            whole.centre(1, "Nobody had a choice to make.", "muted")

    def hints(self) -> Hints:
        moves = dict.fromkeys(("move(-1)", "move(1)"), "move") | {
            "next_mistake": "mistake",
            "next_option": "why",
            "see": "see it",
            "try_again": "try again",
        }
        return (moves if self._listed else {}) | super().hints()

    def action_move(self, step: int) -> None:
        (self._list.action_cursor_down if step > 0 else self._list.action_cursor_up)()

    def action_next_option(self) -> None:
        self._option += 1
        self._detail.redraw()

    def action_next_mistake(self) -> None:
        for least in (coaching.MISTAKE, coaching.SLIP):
            if found := [at for at, verdict in enumerate(self._listed) if verdict.cost >= least]:
                here = self._list.highlighted or 0
                self._list.highlighted = next((at for at in found if at > here), found[0])
                return
        self.notify("No move gave anything away.")

    def action_see(self) -> None:
        if verdict := self._chosen:
            self.send(Seek(verdict.start, pause=True, viewer=verdict.seat))
            self.action_back()

    def action_try_again(self) -> None:
        if (verdict := self._chosen) and self.shell.press != "held":
            self.send(Seek(verdict.start, pause=True, viewer=verdict.seat))
            self.home.take_over(self.seat)

    def action_back(self) -> None:
        self.send("stop-review")
        super().action_back()
