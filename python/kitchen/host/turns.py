"""Runs a turn-based game: what each screen may see, bots, hints, undo and resigning."""

import contextlib
import functools
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from kitchen.core import Action, IllegalActionError
from kitchen.core.jobs import Job
from kitchen.core.session import Session
from kitchen.core.types import E, M, Told, V, Viewer, Weighed
from kitchen.host import coaching
from kitchen.host.autosave import Saver
from kitchen.host.base import Host
from kitchen.host.bots.user_bots import whole_move
from kitchen.host.frames import Curtain, Frame, Notice
from kitchen.host.game_rules import GameRules
from kitchen.host.guide import Guide
from kitchen.host.intents import Intent, Lift, Pause, Play, Resign
from kitchen.host.seat import Seat

# The final move stays on screen for this many times a bot's usual pause.
LAST_LOOK = 2.5


class Tempo(NamedTuple):
    """How many seconds to show each bot move, and each step of a series of moves."""

    bot: float = 0
    step: float = 0


class TurnHost(Host[V, E, M]):
    def __init__(
        self,
        game_rules: GameRules[V, E, M],
        session: Session,
        saver: Saver | None = None,
        guide: Guide[E] | None = None,
        tempo: Tempo | None = None,
    ) -> None:
        super().__init__(game_rules, session, saver, guide)
        self._tempo = tempo or Tempo()
        # The player whose hidden cards a shared screen is showing.
        self._revealed: int | None = None
        self._notices: dict[Seat[V, E, M], Notice] = {}
        self._away: set[Seat[V, E, M]] = set()
        # A walk is a series of moves sent in one `Play`. These are the current walk's remaining
        # steps, and the range of move numbers of each walk so far.
        self._walk: list[Action] = []
        self._runs: list[tuple[int, int]] = []
        # A bot's search, and what is left of the whole move that the last one chose.
        self._search: Job[list[Action]] | None = None
        self._planned: list[Action] = []
        self._planner: int | None = None
        self._hint: tuple[Seat[V, E, M], Job[Sequence[Weighed]]] | None = None
        # When this position appeared, the count of public events, and the last move's events.
        self._since: float | None = None
        self._told = len(game_rules.codec.events(session, "public"))
        self._news: Sequence[Told[E]] = ()
        self._is_hurried = self._is_ended = False
        self._keep()

    @property
    def _mover(self) -> int | None:
        return self.session.native.to_move

    def _playing(self, seat: Seat[V, E, M]) -> list[int]:
        return [player for player in seat.players if player not in self.session.facts.resigned]

    def _viewer(self, seat: Seat[V, E, M]) -> Viewer:
        if len(players := self._playing(seat) or seat.players) == 1:
            return players[0]
        return (
            self._revealed
            if self._revealed is not None and self._revealed in seat.players
            else "public"
        )

    def _is_curtained(self, seat: Seat[V, E, M]) -> bool:
        mover = self._mover
        return (
            self.game_rules.has_secrets
            and mover in self._playing(seat)
            and self._viewer(seat) != mover
        )

    def _has_the_turn(self, seat: Seat[V, E, M]) -> bool:
        return self._mover in self._playing(seat) and not self._is_curtained(seat)

    def _may_move(self, seat: Seat[V, E, M]) -> bool:
        return self._has_the_turn(seat) and not self.session.native.obvious()

    def _forced(self) -> Action | None:
        """A person's only sensible action, to be played for them once they can see the screen."""
        is_watched = any(map(self._has_the_turn, self._seats))
        return self.session.native.obvious() if is_watched else None

    def _receive(self, seat: Seat[V, E, M], intent: Intent, now: float) -> None:
        match intent:
            case Play() if intent.frame == self._number and self._may_move(seat):
                self._play(seat, intent, now)
            case Lift(player) if self._is_curtained(seat) and player == self._mover:
                self._revealed = player
                self._changed()
            case Pause():
                self._away.add(seat)
                self._dismiss(seat)
            case "resume":
                self._away.discard(seat)
            case "undo" if (
                self._playing(seat) and self._mover is not None and not self._is_curtained(seat)
            ):
                self._undo(seat, now)
            case "hint" if not self.game_rules.facts.has_coach:
                self._tell(seat, Notice("refusal", "This game has no coach"))
            case "hint" if self._may_move(seat) and not self._hint:
                self._hint = seat, Job(self.session.copy().advise, self.wake)
                self._tell(seat, Notice("thinking", "Thinking…"))
            case "dismiss":
                self._dismiss(seat)
            case Resign(player) if player in self._playing(seat) and self._mover is not None:
                self._walk.clear()
                self.session.resign(player)
                self._moved(now)
            case "skip" if not self._may_move(seat):
                self._is_hurried = True

    def reseat(self, players: Sequence[str]) -> None:
        self._stop_thinking()
        self._walk, self._planned = [], []
        super().reseat(players)
        if self._mover is not None:
            self._keep()

    def _tell(self, seat: Seat[V, E, M], notice: Notice) -> None:
        self._notices[seat], self._is_stale = notice, True

    def _dismiss(self, seat: Seat[V, E, M]) -> None:
        """Clears a seat's notice, and cancels its walk and any hint in progress."""
        self._is_stale |= self._notices.pop(seat, None) is not None
        if self._mover in seat.players:
            self._walk.clear()
        if self._hint and self._hint[0] is seat:
            self._hint[1].cancel()
            self._hint = None

    def _is_final(self, actions: Sequence[Action]) -> bool:
        trial = self.session.copy().native
        for at, action in enumerate(actions):
            if at and action not in trial.legal_actions(None):
                break
            trial.apply(action, None)
            if trial.settled == trial.moves:
                return True
        return False

    def _play(self, seat: Seat[V, E, M], play: Play, now: float) -> None:
        native = self.session.native
        self._dismiss(seat)
        try:
            first, *rest = actions = [self.session.action(move) for move in play.moves]
            if play.may_be_repeat and self._is_final(actions):
                self._tell(seat, Notice("repeat", "That may be a held key. Press it again."))
                return
            native.apply(first, None)
        except IllegalActionError as refusal:
            self._tell(seat, Notice("refusal", f"{refusal}."))
            return
        self._runs.append((native.moves - 1, native.moves))
        self._walk = rest
        self._moved(now)

    def _undo(self, seat: Seat[V, E, M], now: float) -> None:
        self._dismiss(seat)
        try:
            self.session.undo(self._runs)
        except IllegalActionError as refusal:
            self._tell(seat, Notice("refusal", f"{refusal}."))
            return
        # A forced move would be replayed at once, so also undo the choice that led to it.
        with contextlib.suppress(IllegalActionError):
            while self.session.native.obvious():
                self.session.undo(self._runs)
        self._planned.clear()
        self._runs = [run for run in self._runs if run[1] <= self.session.native.moves]
        self._moved(now)

    def _moved(self, now: float) -> None:
        native = self.session.native
        self._stop_thinking()
        self._notices.clear()
        legal = native.legal_actions(None)
        if native.settled == native.moves or (self._walk and self._walk[0] not in legal):
            self._walk.clear()
        if self._planned and (self._mover != self._planner or self._planned[0] not in legal):
            self._planned.clear()
        if self._revealed != self._mover:
            self._revealed = None
        if self._mover in self.session.facts.people:
            self._is_hurried = False
        events = self.game_rules.codec.events(self.session, "public")
        self._since, self._told, self._news = now, len(events), events[self._told :]
        self._keep()
        self._changed()

    def _keep(self) -> None:
        self.saver.keep(self.session, final=self.session.native.is_over)

    def _stop_thinking(self) -> None:
        for job in self._jobs():
            if job:
                job.cancel()
        self._search = self._hint = None

    def _pause_length(self) -> float:
        if self._walk:
            return self._tempo.step
        if self._is_hurried or not self._tempo.bot:
            return 0
        if self._mover is None:
            return self._tempo.bot * LAST_LOOK
        view = self.game_rules.codec.view(self.session, "public")
        return self._tempo.bot * self.game_rules.patience(view, self._news)

    def _give_hint(self) -> None:
        if self._hint and self._hint[1].is_done:
            (seat, job), self._hint = self._hint, None
            self.session.note_hint()
            self._keep()
            self._tell(
                seat, Notice("hint", "", coaching.options(self.game_rules.codec, job.result()))
            )

    def _advance(self, now: float) -> float | None:
        """Makes at most one automatic move, so that every move gets its own frame."""
        self._give_hint()
        mover, native = self._mover, self.session.native
        bot = None if mover is None else self.session.facts.bot_of(mover)
        self._since = now if self._since is None else self._since
        if self._is_ended or not (mover is None or bot or self._walk or self._forced()):
            return None
        if bot and not self._planned and not self._search:
            think = functools.partial(whole_move, self.session.copy(), self.scripts, bot)
            self._search = Job(think, self.wake)
        if self._away.intersection(self._seats):
            return None
        if now < (due := self._since + self._pause_length()) or self._is_stale:
            return max(due, now)
        if self._search and not self._search.is_done:
            return None
        if self._search:
            self._planned, self._planner = self._search.result(), mover
        if self._walk:
            native.apply(self._walk.pop(0), None)
            self._runs[-1] = self._runs[-1][0], native.moves
        elif action := self._planned.pop(0) if self._planned else self._forced():
            native.apply(action, None)
        else:
            self._is_ended = self._is_stale = True
            return None
        self._moved(now)
        return now

    def _notice_for(self, seat: Seat[V, E, M]) -> Notice | None:
        if (
            self._has_the_turn(seat)
            and not self._walk
            and (action := self.session.native.obvious())
        ):
            return Notice(
                "forced", f"Only one thing to do: {self.session.native.describe(action)}."
            )
        return self._notices.get(seat)

    def _frame_for(self, seat: Seat[V, E, M]) -> Frame[V, E, M]:
        session, codec, viewer = self.session, self.game_rules.codec, self._viewer(seat)
        actions = session.native.legal_actions(None) if self._may_move(seat) else []
        events, curtain = codec.events(session, viewer), None
        if self._mover is not None and self._is_curtained(seat):
            curtain = Curtain(self._mover, self.game_rules.recap(events, self._mover))
        return self._frame(
            viewer,
            events,
            news=self._news,
            legal={codec.move(action): session.native.describe(action) for action in actions},
            can_undo=bool(actions) and session.can_undo,
            is_walking=bool(self._walk),
            notice=self._notice_for(seat),
            curtain=curtain,
            outcome=session.outcome if self._is_ended else None,
        )

    def _jobs(self) -> Iterable[Job[Any] | None]:
        return self._search, self._hint[1] if self._hint else None

    def _close(self) -> None:
        self._stop_thinking()
        if self.saver.problem:
            self._keep()
