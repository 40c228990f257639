"""The page that replays a saved game in that game's own table widget."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from kitchen.core.types import TICKS_PER_SECOND
from kitchen.host.frames import Playback
from kitchen.host.intents import Pause, Request, Seek
from kitchen.text.canvas import Canvas
from kitchen.text.lines import clip
from kitchen.ui.app.navigation import AnySeat
from kitchen.ui.bindings import Hints, bindings
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.keys import REPLAY
from kitchen.ui.screens.play.seated import TablePage
from kitchen.ui.screens.results.review import ReviewPage
from kitchen.ui.screens.results.timeline import TimelinePage
from kitchen.ui.widgets.picture import Picture

TRACK = 20


class ReplayPage(TablePage):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(tenth), f"jump({tenth}, 10)", priority=True) for tenth in range(10)),
        Binding("tab", "next_option"),
        *bindings(
            REPLAY,
            step_back="step(-1)",
            step_on="step(1)",
            faster="ask('faster')",
            slower="ask('slower')",
            start="jump(0, 1)",
            end="jump(1, 1)",
            view="ask('next-viewer')",
        ),
    ]
    help_text = """# Replay
| Key | What it does |
|---|---|
| {play} | Play or pause |
| {step_back} {step_on} | A move, or a second, either way |
| {faster} {slower} | Faster or slower |
| 0 to 9, {start}, {end} | Jump through the game in tenths. A click on the track jumps too. |
| {view} | See it as each seat did, or see everything |
| {take_over} | Take the seat in view, or the seat to move, and play on as a new game |
| {review} | The review. After it, a pause shows the coach's moves on the table, and Tab the next of them. |
| PgUp, PgDn, L | Scroll the history, or open all of it |

An unfinished game keeps its hands hidden, and has no review.
"""

    def __init__(self, game: AnyGameUI, seat: AnySeat) -> None:
        super().__init__(game, seat)
        self.table, self._track = game.table(), Picture(self._paint_track, id="track")
        self._is_timed = game.rules.facts.real_time

    @property
    def playback(self) -> Playback:
        assert self.frame.playback
        return self.frame.playback

    @property
    def _has_review(self) -> bool:
        return self.playback.whole.is_over and (self._is_timed or self.game.rules.facts.has_coach)

    def body(self) -> ComposeResult:
        yield self.table
        yield self._track

    def explain(self) -> str:
        return self.help_text.format_map(self.shell.labels_of(REPLAY))

    def interrupt(self) -> None:
        self.send(Pause())

    def on_screen_suspend(self) -> None:
        self.interrupt()

    def on_resize(self) -> None:
        if self.shell.is_cramped:
            self.interrupt()

    def show(self) -> None:
        self.table.show(self.frame)
        self._track.redraw()

    def _paint_track(self, whole: Canvas) -> None:
        canvas, viewer = whole.centred(78, 1), self.frame.viewer
        at, end, speed, is_playing, *_ = self.playback
        where = f"move {at} of {end}"
        if self._is_timed:
            where = f"{at // TICKS_PER_SECOND} of {end // TICKS_PER_SECOND} s"
        eyes = "everything" if viewer == "everything" else "public"
        if isinstance(viewer, int):
            eyes = f"as {clip(self.frame.facts.titles[viewer], 14)}"
        done = TRACK * at // max(end, 1)
        left = canvas.put(
            0, 0, f"{'Playing' if is_playing else 'Paused'} {speed:g}×".ljust(15), "accent"
        )
        canvas.put(left, 0, f"{'━' * done}●{'─' * (TRACK - done)}  {where} · {eyes}", "accent")
        for place in range(TRACK + 1):
            canvas.region(left + place, 0, 1, 1).on_click(f"screen.jump({place}, {TRACK})")

    def hints(self) -> Hints:
        seats = {"ask('next-viewer')": "view", "take_over": "take"}
        if self.frame.notice:
            coached = {"next_option": "next", "take_over": "try again", "review": "review"}
            return (
                dict.fromkeys(("step(-1)", "step(1)"), "step")
                | coached
                | {"play": "play", "back": "back"}
            )
        return {
            "play": "pause" if self.playback.is_playing else "play",
            **dict.fromkeys(("step(-1)", "step(1)"), "step"),
            **dict.fromkeys(("ask('faster')", "ask('slower')"), "speed"),
            **(seats if self.playback.has_viewers else {}),
            **({"review": "review"} if self._has_review else {}),
            "back": "back",
        }

    def action_next_option(self) -> None:
        self.table.next_option()

    def action_ask(self, request: Request) -> None:
        self.send(request)

    def action_play(self) -> None:
        self.send(Pause() if self.playback.is_playing else "resume")

    def action_step(self, steps: int) -> None:
        length = TICKS_PER_SECOND if self._is_timed else 1
        self.send(Seek(self.playback.position + steps * length, pause=True))

    def action_jump(self, part: int, parts: int) -> None:
        self.send(Seek(self.playback.end * part // parts))

    def action_take_over(self) -> None:
        self.home.take_over(self.seat)

    def action_review(self) -> None:
        if self._has_review:
            self.shell.open((TimelinePage if self._is_timed else ReviewPage)(self.game, self.seat))
        else:
            self.shell.warn(
                "This game has no review."
                if self.playback.whole.is_over
                else "Only a finished game has a review."
            )

    def action_back(self) -> None:
        self.home.leave(self.seat)
        super().action_back()
