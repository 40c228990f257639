"""Campaigns, which are series of shifts with choices between them, and their host."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from kitchen.core.session import Session
from kitchen.core.types import E, M, V
from kitchen.host.autosave import Saver
from kitchen.host.bots.user_bots import UserBots, replace_absent
from kitchen.host.frames import Frame, Interlude
from kitchen.host.game_rules import GameRules
from kitchen.host.intents import Choose, Intent
from kitchen.host.seat import Seat
from kitchen.host.shift import ShiftHost


class Campaign(Saver, ABC):
    """A campaign in progress. It is also the `Saver` for itself and its current shift."""

    title: str
    # The shift in play or, between two, the last one.
    session: Session
    # How many times the players have rotated seats.
    rotations = 0

    @property
    @abstractmethod
    def is_between_shifts(self) -> bool: ...

    @abstractmethod
    def interlude(self) -> Interlude: ...

    @abstractmethod
    def choose(self, key: str) -> None:
        """Takes one of the interlude's offers."""

    @abstractmethod
    def end_shift(self) -> None: ...


class Stored(NamedTuple):
    path: Path
    label: str
    note: str
    is_over: bool
    shifts_played: int
    is_damaged: bool = False
    # Whether it is won, and can still go into overtime.
    has_sequel: bool = False

    @property
    def can_go_on(self) -> bool:
        return not self.is_over and not self.is_damaged


class Goal(NamedTuple):
    """A feat, and how near to it the stored campaigns have come."""

    name: str
    task: str
    best: int
    least: int
    # The name and the wording of each card that it opens.
    opens: Mapping[str, str]

    @property
    def is_earned(self) -> bool:
        return self.best >= self.least


class Campaigns(ABC):
    """The interface for starting, resuming, listing and scoring a game's campaigns."""

    title: str
    # What it is, in a line and in a few.
    summary: str
    pitch: str
    # The house rules that a crew may set.
    assists: Sequence[str]
    # Whether there is a daily campaign, the same for everyone. A user's own pack has none.
    has_daily: bool

    @abstractmethod
    def grades(self) -> Sequence[str]: ...

    @abstractmethod
    def highest_open(self) -> int: ...

    @abstractmethod
    def goals(self) -> Sequence[Goal]:
        """The feats, the nearest first and the earned last."""

    @abstractmethod
    def start(
        self,
        crew: Sequence[str],
        grade: int,
        assists: Mapping[str, str],
        seed: int | None,
        is_daily: bool,
    ) -> Campaign: ...

    @abstractmethod
    def resume(self, path: Path) -> Campaign: ...

    @abstractmethod
    def shifts(self, path: Path) -> Sequence[Session]: ...

    @abstractmethod
    def stored(self) -> Iterator[Stored]: ...

    @abstractmethod
    def scores(self) -> list[tuple[str, list[str]]]:
        """The score tables, each as a heading and its rows."""


class CampaignHost(ShiftHost[V, E, M]):
    """Runs a campaign. Each screen with a player votes on offers; a tie goes to the first vote."""

    def __init__(
        self, game_rules: GameRules[V, E, M], campaign: Campaign, scripts: UserBots
    ) -> None:
        replace_absent(campaign.session, scripts)
        self._campaign, self._act = campaign, 0
        self._votes: dict[Seat[V, E, M], str] = {}
        super().__init__(game_rules, campaign.session, campaign)
        self.scripts = scripts
        self._interlude = campaign.interlude() if campaign.is_between_shifts else None

    def _receive(self, seat: Seat[V, E, M], intent: Intent, now: float) -> None:
        if not self._interlude:
            super()._receive(seat, intent, now)
        elif isinstance(intent, Choose):
            keys = [offer.key for offer in self._interlude.offers if offer.is_open]
            if intent.title == self._interlude.title and intent.key in keys:
                self._votes[seat], self._is_stale = intent.key, True

    def _advance(self, now: float) -> float | None:
        campaign = self._campaign
        if not self._interlude:
            due = super()._advance(now)
            if self._pace != "ended":
                return due
            campaign.end_shift()
        else:
            votes = [key for seat, key in self._votes.items() if seat in self._seats]
            if not votes or any(seat.players and seat not in self._votes for seat in self._seats):
                return None
            campaign.choose(Counter(votes).most_common(1)[0][0])
            self._votes.clear()
        if campaign.session is not self.session:
            self.session, self.rotations = campaign.session, campaign.rotations
            replace_absent(self.session, self.scripts)
            self._open_shift()
        self._keep()
        self._act += campaign.is_between_shifts != bool(self._interlude)
        self._interlude = campaign.interlude() if campaign.is_between_shifts else None
        self._changed()
        return None

    def _keep(self) -> None:
        self.wait()
        self._saving = None
        self.saver.keep(self.session)

    def _frame_for(self, seat: Seat[V, E, M]) -> Frame[V, E, M]:
        frame: Frame[Any, Any, Any] = super()._frame_for(seat)
        interlude, titles = self._interlude, self.session.facts.titles
        if interlude:
            offers = [
                offer._replace(
                    votes=[
                        titles[at]
                        for voter, key in self._votes.items()
                        if key == offer.key
                        for at in voter.players
                    ]
                )
                for offer in interlude.offers
            ]
            interlude = interlude._replace(offers=offers)
        return replace(frame, act=self._act, interlude=interlude, outcome=None)
