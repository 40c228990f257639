"""Runs a real-time game (a shift), passing the time and each tap to the core's scheduler."""

import bisect
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, cast

from kitchen.core import IllegalActionError, KitchenError
from kitchen.core.jobs import Job
from kitchen.core.session import Session, reason
from kitchen.core.types import TICKS_PER_SECOND, E, M, Pace, Told, V
from kitchen.host.autosave import Saver
from kitchen.host.base import Host
from kitchen.host.bots.realtime import RealtimeBot
from kitchen.host.frames import Answer, Clock, Frame, PauseCause
from kitchen.host.game_rules import GameRules
from kitchen.host.guide import Guide
from kitchen.host.intents import Adjust, Intent, Pause, Tap
from kitchen.host.seat import Seat
from kitchen.storage import profiles
from kitchen.storage.profiles import Profile

FRAME_SECONDS = 1 / 60
SAVE_SECONDS = 0.75
ANSWER_SECONDS = 1.2
# The least delay before a queued tap is played. Any sooner, and it would look like auto-repeat.
HOLD_SECONDS = 0.1
_RUNNING = ("countdown", "running")


class ShiftHost(Host[V, E, M]):
    def __init__(
        self,
        game_rules: GameRules[V, E, M],
        session: Session,
        saver: Saver | None = None,
        guide: Guide[E] | None = None,
    ) -> None:
        super().__init__(game_rules, session, saver, guide)
        self._open_shift()
        self._keep()

    def _open_shift(self) -> None:
        session, self._pack = self.session, self.session.native.setup.pack
        self._pace: Pace = "ended" if session.native.is_over else "paused"
        self._cause: PauseCause = "asked"
        self._is_unstarted = session.native.position == 0
        self._countdown, self._next_frame, self._saved_at = 0, 0.0, 0.0
        self._answers: list[Answer] = []
        self._logs: dict[tuple[int, ...], tuple[Told[E], ...]] = {}
        self._held: Tap | None = None
        self._saving: Job[None] | None = None
        self._hands: dict[int, RealtimeBot] = {}

    def _receive(self, seat: Seat[V, E, M], intent: Intent, now: float) -> None:
        match intent:
            case Tap() if intent.player in seat.players:
                self._tap(intent)
            case Adjust(player, profile) if player in seat.players:
                self._adjust(player, profile)
            case Pause(cause) if self._pace in _RUNNING:
                self.session.native.pause()
                self._cause, self._held = cause, None
            case "resume" if self._pace in ("paused", "stalled"):
                self._assist()
                self.session.resume(now)
                self._pace, self._is_unstarted = "countdown", False

    def _assist(self) -> None:
        """Gives each person the assists that are stored with their name, and a bot none."""
        session, facts = self.session, self.session.facts
        view = self.game_rules.codec.view(session, "public")
        for seat, name in enumerate(facts.players):
            profile = profiles.of(name) if seat in facts.people else Profile()
            if move := self.game_rules.assist(view, seat, profile):
                session.native.apply(session.action(move), seat)

    def _adjust(self, player: int, profile: Profile) -> None:
        name = self.session.facts.players[player]

        def store() -> None:
            try:
                profiles.store(name, profile)
            except KitchenError as error:
                self.saver.problem = str(error)
            self._is_stale = True

        self.saver.writer.submit(("profile", name), store)

    def reseat(self, players: Sequence[str]) -> None:
        """Replaces the players, and pauses the game."""
        super().reseat(players)
        if self._pace != "ended":
            self._pace, self._cause, self._held = "paused", "asked", None
            self._keep()

    def _tap(self, tap: Tap) -> None:
        counted = (answer.move for answer in self._answers if not answer.refusal)
        try:
            if objection := self.game_rules.objection(cast(M, tap.move), self.session):
                refusal = objection
            elif tap.may_be_repeat and tap.move in counted:
                refusal = "Held key? Tap again"
            elif self.session.tap(
                self.session.action(tap.move), tap.player, tap.arrived, tap.delay
            ):
                refusal = ""
            elif self._pace == "countdown":
                refusal = self._hold(tap)
            else:
                return
        except IllegalActionError as error:
            refusal = reason(error)
        self._answers.append(Answer(tap.player, tap.move, tap.arrived, refusal))

    def _hold(self, tap: Tap) -> str:
        """Queues or refuses a tap made during the countdown, and returns the message to show."""
        if not self.game_rules.waits_for_the_start(cast(M, tap.move)):
            return "Wait for the count"
        self._held = tap
        return "Ready: it counts on go"

    def _advance(self, now: float) -> float | None:
        if self._pace not in _RUNNING:
            return None
        self._pace, self._countdown = self.session.pump(now)
        if self._held and self._pace == "running" and now - self._held.arrived > HOLD_SECONDS:
            held, self._held = self._held, None
            self._tap(replace(held, arrived=now, delay=None))
        self._work_hands(now)
        self._answers = [
            answer for answer in self._answers if now - answer.arrived < ANSWER_SECONDS
        ]
        # A guest's tap may still be in transit, so show the ending only once it is final.
        if not (self.has_guests and self._pace == "running" and self.session.native.is_over):
            self._changed()
        if self._pace not in _RUNNING:
            self._cause = "stalled" if self._pace == "stalled" else self._cause
            self._keep()
            return None
        if now - self._saved_at >= SAVE_SECONDS:
            self._keep_in_background(now)
        if now >= self._next_frame:
            self._next_frame = max(self._next_frame + FRAME_SECONDS, now + FRAME_SECONDS / 4)
        return self._next_frame

    def _work_hands(self, now: float) -> None:
        for seat, name in enumerate(self.session.facts.players):
            if self._pace == "running" and name in self.scripts:
                self._hands.setdefault(seat, RealtimeBot(self.scripts[name], seat)).work(
                    self.session, now
                )

    def _keep_in_background(self, now: float) -> None:
        """Saves on a thread so as not to delay frames, one write at a time to keep their order."""
        if self.session.native.moves and (not self._saving or self._saving.is_done):
            self.wait()
            copy = self.session.copy()
            self._saving, self._saved_at = Job(lambda _: self.saver.keep(copy)), now

    def _keep(self) -> None:
        self.wait()
        self._saving = None
        if self.session.native.moves:
            self.saver.keep(self.session, final=self.session.native.is_over)

    def _events(self, viewer: tuple[int, ...]) -> tuple[Told[E], ...]:
        """A viewer's events. The last second's are refetched, as a late tap can change them."""
        log = self._logs.get(viewer, ())
        horizon = self.session.native.position - TICKS_PER_SECOND
        settled = bisect.bisect(log, horizon, key=lambda told: told.tick)
        self._logs[viewer] = (
            *log[:settled],
            *self.game_rules.codec.events(self.session, viewer, settled),
        )
        return self._logs[viewer]

    def _legal(self, seat: Seat[V, E, M]) -> dict[M, str]:
        legal = (action for at in seat.players for action in self.session.native.legal_actions(at))
        return dict.fromkeys(map(self.game_rules.codec.move, legal), "")

    def _frame_for(self, seat: Seat[V, E, M]) -> Frame[V, E, M]:
        answers = [answer for answer in self._answers if answer.player in seat.players]
        is_ended, players = self._pace == "ended", self.session.facts.players
        return self._frame(
            seat.players,
            self._events(seat.players),
            legal=self._legal(seat) if self.has_guests else {},
            clock=Clock(self._pace, self._countdown, self._cause, self._is_unstarted, answers),
            outcome=self.session.outcome if is_ended else None,
            profiles={at: profiles.of(players[at]) for at in seat.players if is_ended},
        )

    def _jobs(self) -> Iterable[Job[Any] | None]:
        return (self._saving,)

    def _close(self) -> None:
        if self._pace in _RUNNING or self.saver.problem:
            self._keep()
