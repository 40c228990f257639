"""Plays a record back on its game's own table."""

from typing import Any

from textual.app import ComposeResult

from kitchen.engine import TICKS_PER_SECOND, Session, Viewer, is_bot
from kitchen.info import GameInfo
from kitchen.screens.review import ReviewPage
from kitchen.ui.canvas import clip
from kitchen.ui.page import KeyHint, Page
from kitchen.ui.table import Table

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
MOVES_PER_SECOND = 1.5
FRAME_SECONDS = 1 / 30


class ReplayPage(Page):
    AUTO_FOCUS = ""
    help_text = """# Replay
| Key | What it does |
|---|---|
| Space | Play or pause |
| ← → | A move, or a second, either way |
| ↑ ↓ | Faster or slower |
| 0 to 9, Home, End | Jump through the game in tenths |
| V | See it as each seat did, or see everything |
| T | Take the seat in view, or the seat to move, and play on as a new game |
| R | The review |

An unfinished game keeps its hands hidden, and has no review.
"""

    def __init__(self, info: GameInfo, whole: Session) -> None:
        super().__init__()
        self.info, self.whole, self.shown = info, whole, whole.copy()
        self.table: Table[Any] = info.part("table").GameTable(id="stage")
        self._timed = info.facts.real_time
        self._viewers: list[Viewer] = ["everything", *range(len(whole.facts.players))]
        if info.has_secrets and not whole.core.is_over:
            self._viewers = ["public"]
        self._position, self._speed, self._playing, self._then = 0.0, 1.0, False, 0.0

    def body(self) -> ComposeResult:
        yield self.table

    def on_mount(self) -> None:
        self._timer = self.set_interval(FRAME_SECONDS, self.frame, pause=True)
        self._set_playing(True)
        self.go_to(0)

    def on_screen_suspend(self) -> None:
        self._set_playing(False)

    def on_screen_resume(self) -> None:
        self.go_to(self._position)

    def _set_playing(self, playing: bool) -> None:
        self._playing, self._then = playing, self.shell.clock()
        (self._timer.resume if playing else self._timer.pause)()

    def frame(self) -> None:
        now = self.shell.clock()
        passed, self._then = min(now - self._then, 1), now
        if not self._playing:
            return
        before = int(self._position)
        self._position += (
            passed * self._speed * (TICKS_PER_SECOND if self._timed else MOVES_PER_SECOND)
        )
        if self._position >= self.whole.core.position or self.shell.is_cramped:
            self._set_playing(False)
        if int(self._position) != before or not self._playing:
            self.go_to(self._position)

    def go_to(self, position: float) -> None:
        end, viewer = self.whole.core.position, self._viewers[0]
        self._position = min(max(position, 0), end)
        self.shown.core.seek(self.whole.core, int(self._position))
        self.table.look(self.shown, viewer)
        at = int(self._position)
        where = (
            f"{at // TICKS_PER_SECOND} of {end // TICKS_PER_SECOND} s"
            if self._timed
            else f"move {at} of {end}"
        )
        eyes = (
            f"as {clip(self.whole.facts.titles[viewer], 14)}" if isinstance(viewer, int) else viewer
        )
        done = 20 * at // max(end, 1)
        state = "Playing" if self._playing else "Paused "
        self.table.say(
            f"{state} {self._speed:g}×  {'━' * done}●{'─' * (20 - done)}  {where} · {eyes}",
            "accent",
        )
        self.refresh_keys()

    def _take_over(self) -> None:
        viewer, mover = self._viewers[0], self.shown.core.to_move
        if mover is None:
            self.shell.warn("The game is over here. Step back first.")
            return
        seat, players = viewer if isinstance(viewer, int) else mover, list(self.shown.facts.players)
        if is_bot(players[seat]):
            players[seat] = next(
                name
                for name in ("Guest", *(f"Player {n}" for n in range(1, 5)))
                if name not in players
            )
        branch = self.shown.copy()
        branch.take_over(players)
        self.shell.play(branch)

    def keys(self) -> list[KeyHint]:
        keys = [
            ("space", "pause" if self._playing else "play"),
            ("left right", "step"),
            ("up down", "speed"),
            ("v", "view"),
        ]
        return [
            *keys,
            *([] if self._timed else [("t", "take over")]),
            ("r", "review"),
            ("escape", "back"),
        ]

    def press(self, key: str, time: float) -> None:
        end, step = self.whole.core.position, TICKS_PER_SECOND if self._timed else 1
        jumps = {"home": 0, "end": end} | {str(tenth): end * tenth // 10 for tenth in range(10)}
        position = jumps.get(key, self._position)
        if key == "space":
            self._set_playing(not self._playing)
            position = 0 if self._playing and position >= end else position
        elif key in ("left", "right"):
            self._set_playing(False)
            position = int(position) + (step if key == "right" else -step)
        elif key in ("up", "down"):
            at = SPEEDS.index(self._speed) + (1 if key == "up" else -1)
            self._speed = SPEEDS[min(max(at, 0), len(SPEEDS) - 1)]
        elif key == "v":
            self._viewers.append(self._viewers.pop(0))
        elif key == "t" and not self._timed:
            self._take_over()
            return
        elif key == "r" and self.whole.core.is_over:
            self.app.push_screen(ReviewPage(self.info, self.whole, self.go_to))
        elif key == "r":
            self.shell.warn("Only a finished game has a review.")
        elif key == "escape":
            self.close()
            return
        self.go_to(position)
