"""Runs a shift: it tells the scheduler the time, and hands it each key as it arrived."""

import bisect
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from textual.app import ComposeResult

from kitchen import keymap
from kitchen.engine import TICKS_PER_SECOND, Event, IllegalActionError, Pace, Session
from kitchen.games.dinner_rush import drills
from kitchen.games.dinner_rush.table import GameTable
from kitchen.games.dinner_rush.view import View
from kitchen.info import GameInfo
from kitchen.ui.page import KeyHint
from kitchen.ui.play import PlayPage
from kitchen.ui.table import Scene

FRAME_SECONDS = 1 / 60
SAVE_SECONDS = 0.75
REFUSAL_SECONDS = 1.2
WARNING_TICKS = (1000, 500)
_ROLES = {action: role for role, actions in keymap.ROLE_ACTIONS.items() for action in actions}


class ShiftPage(PlayPage):
    help_text = GameTable.help_text

    def __init__(
        self, info: GameInfo, session: Session, resumed: Path | None, guided: bool
    ) -> None:
        super().__init__(info, session, resumed, guided)
        self.table = GameTable(id="stage")
        self.pace: Pace = "paused"
        self._view = session.view(View, "everything")
        self._events: list[Event] = []
        self._refused: dict[str, tuple[str, float]] = {}
        self._pause_reason = "Paused"
        # One thread, so that saves land in order, and off the frames' path.
        self._saver = ThreadPoolExecutor(1)
        self._saving: Future[str | None] | None = None
        self._saved_at = 0.0
        if session.core.position == 0:
            self.table.found = set()
        if self._view.drill:
            self.autosave, self.table.best_run = None, drills.best(self._view.drill)

    def body(self) -> ComposeResult:
        yield self.table

    def on_mount(self) -> None:
        self._timer = self.set_interval(FRAME_SECONDS, self.frame, pause=True)
        self.watch(self.app, "app_focus", self._pause_if_unfocused, init=False)
        self.frame()
        if self.session.core.is_over:
            self.call_later(self._end)

    def _pause_if_unfocused(self, focused: bool) -> None:
        if not focused:
            self.pause("Paused: the terminal lost focus")

    def on_screen_suspend(self) -> None:
        self.pause()

    def on_resize(self) -> None:
        if self.shell.is_cramped:
            self.pause()

    def on_unmount(self) -> None:
        self._saver.shutdown()
        if self.pace == "running":
            self.save()

    def pause(self, reason: str = "Paused") -> None:
        if self.pace in ("countdown", "running"):
            self.session.core.pause()
            self._pause_reason = reason
            self.frame()

    def _resume(self) -> None:
        self.table.found = None
        self.session.resume(self.shell.clock())
        self._timer.resume()
        self.frame()

    def frame(self) -> None:
        now, before = self.shell.clock(), self.pace
        self.pace, countdown = self.session.pump(now)
        if self.pace == "stalled":
            self._pause_reason = "Paused: the program stalled, and no sand was lost"
        self._show(now, countdown)
        if self.pace != before:
            self.refresh_keys()
            if self.pace not in ("countdown", "running"):
                self._timer.pause()
                (self._end if self.pace == "ended" else self.save)()
        elif self.pace == "running" and now - self._saved_at >= SAVE_SECONDS:
            self._save_in_background(now)

    def _show(self, now: float, countdown: int) -> None:
        session, table, earlier = self.session, self.table, self._view
        self._view = view = session.view(View, "everything")
        # A late tap can rewrite the last moments, so their events are fetched again.
        settled = bisect.bisect(
            self._events, session.core.position - TICKS_PER_SECOND, key=lambda event: event.tick
        )
        self._events[settled:] = session.events("everything", settled)
        dropped = any(
            new.drops > old.drops for new, old in zip(view.stations, earlier.stations, strict=True)
        )
        if dropped or any(view.sand <= ticks < earlier.sand for ticks in WARNING_TICKS):
            self.shell.ring()
        for new, old in zip(view.stations, earlier.stations, strict=True):
            if new.note != old.note and new.note and new.note.fresh:
                self._refused.pop(new.role, None)
        table.refusals = {
            role: why for role, (why, at) in self._refused.items() if now - at < REFUSAL_SECONDS
        }
        if table.found is not None:
            table.banner = "Key check: everyone find your keys, then press Space"
        elif self.pace == "countdown":
            table.banner = f"Ready… {countdown}"
        else:
            table.banner = (
                "Time!"
                if view.ending
                else ""
                if self.pace == "running"
                else f"{self._pause_reason}. Space goes on"
            )
        lesson = self.guide.lesson(self._events).format(**self._key_labels()) if self.guide else ""
        table.show(
            Scene(
                view,
                "everything",
                session.facts.titles,
                session.people,
                session.facts.pack_name,
                self._events,
                lesson=lesson,
            )
        )

    def _key_labels(self) -> dict[str, str]:
        return {action: keymap.label(key) for action, key in self.shell.settings.keys.items()}

    def _save_in_background(self, now: float) -> None:
        if self._saving and not self._saving.done():
            return
        if self._saving:
            self.report_save(self._saving.result())
        if self.autosave and self._view.started:
            self._saving, self._saved_at = (
                self._saver.submit(self.autosave.write, self.session.copy()),
                now,
            )

    def save(self) -> None:
        if self._saving:
            self._saving.result()
        if self._view.drill:
            self.report_save(drills.record(self.session))
        elif self._view.started:
            super().save()

    def _end(self) -> None:
        self.save()
        self.finish()

    def _tap(self, action: str, arrived: float) -> None:
        role = _ROLES[action]
        seat = next(station.seat for station in self._view.stations if station.role == role)
        if seat not in self.session.people:
            return
        if self.table.found is not None:
            self.table.found.add(action)
        try:
            if self.session.tap(self.session.action(action), seat, arrived):
                self._refused.pop(role, None)
        except IllegalActionError as refusal:
            self._refused[role] = str(refusal).rpartition(" (")[0], arrived
        self.frame()

    def keys(self) -> list[KeyHint]:
        if self.pace in ("countdown", "running"):
            return [("escape", "pause")]
        return [("space", "go on" if self.table.found is None else "start"), ("escape", "leave")]

    def press(self, key: str, time: float) -> None:
        running = self.pace in ("countdown", "running")
        if action := next(
            (action for action, own in self.shell.settings.keys.items() if own == key), None
        ):
            self._tap(action, time)
        elif key == "escape":
            (self.pause if running else self.ask_to_leave)()
        elif key == "space" and not running:
            self._resume()
