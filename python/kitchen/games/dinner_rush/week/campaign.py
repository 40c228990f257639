"""Runs one Restaurant Week for a host, and stores it."""

import secrets
from collections.abc import Sequence
from pathlib import Path

import msgspec

from kitchen.core import Week, WeekRules
from kitchen.core.session import Session
from kitchen.games.dinner_rush.week import pages
from kitchen.games.dinner_rush.week.career import Career, family_of
from kitchen.games.dinner_rush.week.types import Choice, Terms, WeekView, view_of
from kitchen.host.campaign import Campaign
from kitchen.host.frames import Interlude
from kitchen.host.opening import moved_round
from kitchen.host.writers import Work
from kitchen.storage import saves, writing
from kitchen.storage.locks import SaveLock

_CHOICES = {
    pages.LEAVE: Choice("leave"),
    pages.REROLL: Choice("reroll"),
    pages.OVERTIME: Choice("overtime"),
}


def any_seed() -> int:
    """A seed that is short enough to pass on to a friend."""
    return secrets.randbelow(10**6)


def new_week(rules: WeekRules, terms: Terms) -> Week:
    return Week(rules, msgspec.json.encode(terms).decode())


class WeekCampaign(Campaign):
    title = "Restaurant Week"
    path: Path

    def __init__(
        self,
        path: Path,
        week: Week,
        feats_of: WeekRules,
        past: Sequence[WeekView],
        shifts: Sequence[Session] = (),
    ) -> None:
        """`feats_of` is the newest edition of its pack, and `past` has the stored weeks."""
        self.path, self._week, self._rules = path, week, feats_of
        self._lock: SaveLock | None = None
        self._aside: pages.Aside = None
        view = view_of(week)
        self._past = [other for other in past if other.id != view.id]
        # The feats that have been announced, or were earned before now.
        self._told = self._earned()
        is_dealt = shifts and len(shifts) >= len(view.faced)
        self.session = shifts[-1] if is_dealt else Session(week.deal([*view.terms.crew]))

    def _career(self) -> Career:
        view = view_of(self._week)
        return Career(self._rules, family_of(view), [view, *self._past])

    def _earned(self) -> set[str]:
        return {feat.name for feat in self._career().feats() if feat.is_earned}

    @property
    def is_between_shifts(self) -> bool:
        return view_of(self._week).phase != "service"

    def interlude(self) -> Interlude:
        feats = self._career().feats()
        new = [feat for feat in feats if feat.is_earned and feat.name not in self._told]
        return pages.interlude(view_of(self._week), self._aside, feats, new)

    def _begin_again(self, view: WeekView, grade: int) -> None:
        self.close()
        terms = msgspec.structs.replace(
            view.terms,
            seed=any_seed(),
            grade=grade,
            daily="",
            locked=self._career().locked(),
            attempt=None,
        )
        self._week, self._past = new_week(self._rules, terms), [view, *self._past]
        self.path = saves.fresh_path("weeks", "week")
        self.session = Session(self._week.deal([*self.session.facts.players]))

    def choose(self, key: str) -> None:
        view, aside, crew = view_of(self._week), self._aside, [*self.session.facts.players]
        self._aside = "selling" if key == pages.SELLING else None
        if aside == "debrief":
            self._told = self._earned()
        if key == pages.ROTATE:
            self._week.set_rotates(not view.terms.rotates)
        elif key in (pages.AGAIN, pages.HARDER):
            self._begin_again(view, min(view.terms.grade + (key == pages.HARDER), len(view.grades)))
        elif key not in (pages.SELLING, pages.ONWARD):
            choice = _CHOICES.get(key, Choice("sell" if aside == "selling" else "take", key))
            is_taken = self._week.choose(msgspec.json.encode(choice).decode())
            if is_taken and not self.is_between_shifts:
                is_moved = view.terms.rotates and view.days_played > 0
                self.rotations += is_moved
                self.session = Session(self._week.deal(moved_round(crew) if is_moved else crew))

    def end_shift(self) -> None:
        self._week.close_day(self.session.native)
        self._aside = "debrief"

    def _prepare(self, session: Session, final: bool) -> Work | None:
        self._week.note_shift(session.native)
        if not view_of(self._week).faced:
            return None
        path, text = self.path, self._week.to_json()

        def write() -> None:
            self.lock(path)
            # The file is private because its seed gives away the orders and offers to come.
            writing.store(path, text, is_private=True)
            self.is_kept = True

        return write

    def lock(self, path: Path) -> None:
        self._lock = self._lock or SaveLock(path)

    def _unlock(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None

    def close(self) -> None:
        self.writer.submit((self, self.path, "close"), self._unlock)
