"""Replays a recorded game, and has the coach review its moves."""

from collections.abc import Iterable
from typing import Any

from kitchen.core import Halt, KitchenError
from kitchen.core.jobs import Job
from kitchen.core.session import Session
from kitchen.core.types import NAMELESS, TICKS_PER_SECOND, E, M, V, Verdict, Viewer, is_bot
from kitchen.host import coaching
from kitchen.host.base import Host
from kitchen.host.frames import Frame, Notice, Playback
from kitchen.host.game_rules import GameRules
from kitchen.host.intents import Intent, Pause, Seek
from kitchen.host.seat import Seat
from kitchen.storage import lobby_state

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
MOVES_PER_SECOND = 1.5
FRAME_SECONDS = 1 / 30


class ReplayHost(Host[V, E, M]):
    """Hosts a replay. `session` is the position shown. An unfinished game's secrets stay hidden."""

    def __init__(self, game_rules: GameRules[V, E, M], whole: Session) -> None:
        super().__init__(game_rules, whole.copy())
        self._whole, self._end, self._outcome = whole, whole.native.position, whole.outcome
        self._viewers: list[Viewer] = ["everything", *range(len(whole.facts.players))]
        if not whole.native.is_over and (game_rules.has_secrets or game_rules.facts.real_time):
            self._viewers = [() if game_rules.facts.real_time else "public"]
        self._position, self._speed, self._is_playing = 0.0, 1.0, True
        self._then: float | None = None
        self._verdicts: list[Verdict] = []
        # How many actions the coach has reviewed.
        self._weighed = 0
        self._last: Frame[V, E, M] | None = None
        self._judging: Job[Verdict | None] | None = None
        self._go_to(0)

    def _receive(self, seat: Seat[V, E, M], intent: Intent, now: float) -> None:
        self._is_stale = True
        match intent:
            case Seek(position, pause, viewer):
                self._is_playing &= not pause
                while viewer in self._viewers[1:]:
                    self._next_viewer()
                self._go_to(position)
            case Pause():
                self._is_playing = False
            case "resume":
                self._is_playing, self._then = True, now
                self._go_to(0 if self._position >= self._end else self._position)
            case "faster" | "slower":
                at = SPEEDS.index(self._speed) + (1 if intent == "faster" else -1)
                self._speed = SPEEDS[min(max(at, 0), len(SPEEDS) - 1)]
            case "next-viewer":
                self._next_viewer()
            case "review" if self._outcome.is_over and self.game_rules.facts.real_time:
                shown = self._position
                self._go_to(self._end)
                self._last = self._frame(
                    "public", self.game_rules.codec.events(self.session, "public")
                )
                self._go_to(shown)
            case "review" if self._outcome.is_over and not self._judging:
                self._weigh_next()
            case "stop-review":
                self._close()

    def _next_viewer(self) -> None:
        self._viewers.append(self._viewers.pop(0))
        self._changed()

    def _go_to(self, position: float) -> None:
        self._position = min(max(position, 0), self._end)
        if int(self._position) != self.session.native.position:
            self.session.seek(self._whole, int(self._position))
            self._changed()

    def _weigh_next(self) -> None:
        whole, number = self._whole, self._weighed

        def weigh(halt: Halt) -> Verdict | None:
            return whole.review(number, halt)

        self._judging = Job(weigh, self.wake) if number < self._end else None

    def _advance(self, now: float) -> float | None:
        if self._judging and self._judging.is_done:
            verdict = self._judging.result()
            self._verdicts += filter(None, [verdict])
            self._weighed, self._is_stale = verdict.end if verdict else self._end, True
            self._weigh_next()
        if not self._is_playing:
            return None
        passed, self._then = 0 if self._then is None else min(now - self._then, 1), now
        rate = TICKS_PER_SECOND if self.game_rules.facts.real_time else MOVES_PER_SECOND
        self._go_to(self._position + passed * self._speed * rate)
        if self._position >= self._end:
            self._is_playing, self._is_stale = False, True
        return now + FRAME_SECONDS if self._is_playing else None

    def _frame_for(self, seat: Seat[V, E, M]) -> Frame[V, E, M]:
        viewer = self._viewers[0]
        playback = Playback(
            int(self._position),
            self._end,
            self._speed,
            self._is_playing,
            self._outcome,
            tuple(self._verdicts),
            self._weighed == self._end,
            len(self._viewers) > 1,
            self._last,
        )
        events = self.game_rules.codec.events(self.session, viewer)
        return self._frame(viewer, events, playback=playback, notice=self._verdict_here())

    def _verdict_here(self) -> Notice | None:
        """The coach's verdict on the next move, if paused and the mover's hand is visible."""
        here = (
            verdict for verdict in self._verdicts if verdict.start == self.session.native.position
        )
        verdict = next(filter(coaching.had_a_choice, here), None)
        if self._is_playing or not verdict or self._viewers[0] not in ("everything", verdict.seat):
            return None
        return Notice(
            "hint", "", coaching.options(self.game_rules.codec, verdict.best, verdict.played)
        )

    def take_over(self) -> Session:
        """Branches a new game from here, with a person in the viewed seat or the seat to move."""
        viewer, mover = self._viewers[0], self.session.native.to_move
        if self.session.native.is_over:
            raise KitchenError("The game is over here. Step back first.")
        if len(self._viewers) == 1:
            raise KitchenError(
                "That could show a secret of an unfinished game. Continue it instead."
            )
        seat, players = viewer if isinstance(viewer, int) else mover, [*self._whole.facts.players]
        if seat is None:
            raise KitchenError("First change the view to the seat that you want.")
        if is_bot(players[seat]):
            names = (
                lobby_state.load().own_name or NAMELESS,
                *(f"Player {number}" for number in range(1, 5)),
            )
            players[seat] = next(name for name in names if name not in players)
        branch = self.session.copy()
        branch.native.branch()
        branch.take_over(players)
        return branch

    def _jobs(self) -> Iterable[Job[Any] | None]:
        return (self._judging,)

    def _close(self) -> None:
        if self._judging:
            self._judging.cancel()
        self._judging = None
