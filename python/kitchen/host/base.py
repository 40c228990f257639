"""The base class of hosts, which apply seats' intents to a game and give each seat a frame."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic

from kitchen.core.jobs import Job
from kitchen.core.session import Session
from kitchen.core.types import E, M, Told, V, Viewer
from kitchen.host.autosave import Saver
from kitchen.host.bots.user_bots import UserBots
from kitchen.host.frames import Frame
from kitchen.host.game_rules import GameRules
from kitchen.host.guide import Guide
from kitchen.host.intents import Intent
from kitchen.host.seat import Seat


class Host(ABC, Generic[V, E, M]):
    """Runs one game. It has no clock or event loop of its own.

    The caller calls `step` with the time: after an intent, at the time that the last `step`
    returned, and when another thread calls `wake`.
    """

    def __init__(
        self,
        game_rules: GameRules[V, E, M],
        session: Session,
        saver: Saver | None = None,
        guide: Guide[E] | None = None,
    ) -> None:
        self.game_rules, self.session, self.guide = game_rules, session, guide
        self.saver = saver or Saver()
        self.wake: Callable[[], None] = lambda: None
        # The user-written bots, by player name.
        self.scripts: UserBots = {}
        # Whether any of its screens are remote.
        self.has_guests = False
        # How many times the players have rotated seats.
        self.rotations = 0
        self._seats: list[Seat[V, E, M]] = []
        self._pack = session.native.setup.pack
        self._number = 0
        self._is_stale = False
        # What the frames say of the save. A writer on another thread may change that at any time.
        self._saved = False, ""

    def seat(self, players: Iterable[int] | None = None) -> Seat[V, E, M]:
        """Creates a seat for these players or, by default, for all the human players."""
        seat = Seat[V, E, M](self.session.facts.people if players is None else tuple(players))
        self._seats.append(seat)
        seat.frame = self._frame_for(seat)
        return seat

    def leave(self, seat: Seat[V, E, M]) -> None:
        """Removes a seat. Removing the last one saves the game and stops background jobs."""
        self._seats.remove(seat)
        if not self._seats:
            self._close()
            self.saver.close()

    def reseat(self, players: Sequence[str]) -> None:
        """Replaces the players, keeping the current position."""
        self.session.take_over(players, is_rewind=False)
        self._changed()

    def step(self, now: float) -> float | None:
        """Handles intents, advances the game and updates frames. Returns when to call again."""
        for seat in self._seats:
            while seat.intents:
                self._receive(seat, seat.intents.pop(0), now)
        due = self._advance(now)
        before, self._saved = self._saved, (self.saver.is_kept, self.saver.problem)
        if self._is_stale or before != self._saved:
            self._is_stale = False
            for seat in self._seats:
                seat.frame = self._frame_for(seat)
        return due

    def wait(self) -> bool:
        """Blocks until the work on other threads is done, and says whether there was any."""
        jobs = [job for job in self._jobs() if job]
        for job in jobs:
            job.result()
        return bool(jobs)

    def _changed(self) -> None:
        """Notes a new position or viewer, so that moves sent for earlier frames are ignored."""
        self._number += 1
        self._is_stale = True

    def _frame(self, viewer: Viewer, events: Sequence[Told[E]], **parts: Any) -> Frame[V, E, M]:
        session, saver = self.session, self.saver
        return Frame(
            number=self._number,
            tick=session.native.position,
            facts=session.facts,
            pack=self._pack,
            viewer=viewer,
            view=self.game_rules.codec.view(session, viewer),
            events=events,
            to_move=session.native.to_move,
            is_over=session.native.is_over,
            lesson=self.guide.lesson(events) if self.guide else "",
            lessons_done=self.guide.progress(events) if self.guide else (0, 0),
            is_kept=saver.is_kept,
            save_problem=saver.problem,
            best=saver.best,
            **parts,
        )

    @abstractmethod
    def _receive(self, seat: Seat[V, E, M], intent: Intent, now: float) -> None: ...

    @abstractmethod
    def _advance(self, now: float) -> float | None: ...

    @abstractmethod
    def _frame_for(self, seat: Seat[V, E, M]) -> Frame[V, E, M]: ...

    @abstractmethod
    def _jobs(self) -> Iterable[Job[Any] | None]: ...

    @abstractmethod
    def _close(self) -> None: ...
