"""Starts, resumes and lists the weeks of one pack."""

import datetime
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from kitchen.core import KitchenError, WeekRules, setups
from kitchen.core.session import Session
from kitchen.core.text import encodable
from kitchen.games.dinner_rush.week import career, pack, pages, stored, words
from kitchen.games.dinner_rush.week.campaign import WeekCampaign, any_seed, new_week
from kitchen.games.dinner_rush.week.types import Terms, WeekView, pack_of, view_of
from kitchen.host.campaign import Campaign, Campaigns, Goal, Stored
from kitchen.storage import saves
from kitchen.storage.locks import SaveLock


class Weeks(Campaigns):
    title = WeekCampaign.title
    summary = "Five shifts of Dinner Rush, with upgrades. 1 to 4 play."
    pitch = "Our own campaign for Dinner Rush. Five short shifts and a rising rent: choose your trouble each morning, and buy upgrades that work together each night."
    assists = WeekRules.ASSISTS

    def __init__(self, pack_file: Path | None = None) -> None:
        self._rules, self.has_daily = pack.read(pack_file), pack_file is None
        self._is_built_in = pack_file is None or self._rules.digest() == pack.read().digest()

    def _career(self, weeks: Sequence[WeekView]) -> career.Career:
        family = career.BUILT_IN if self._is_built_in else self._rules.digest()
        return career.Career(self._rules, family, weeks)

    def grades(self) -> Sequence[str]:
        return [grade.name for grade in pack_of(self._rules).grades]

    def highest_open(self) -> int:
        return min(self._career(career.stored_weeks()).highest_won() + 1, len(self.grades()))

    def goals(self) -> Sequence[Goal]:
        feats = self._career(career.stored_weeks()).feats()
        cards = {card.name: card.wording for card in pack_of(self._rules).cards}
        return [
            Goal(one.name, one.task, one.best, one.least, {name: cards[name] for name in one.opens})
            for one in (*pages.nearest(feats), *(feat for feat in feats if feat.is_earned))
        ]

    def check_grade(self, grade: int) -> None:
        if not 1 <= grade <= len(self.grades()):
            raise KitchenError(
                f"There is no grade {grade}. They go from 1 to {len(self.grades())}."
            )
        if grade > 1 and grade > self.highest_open():
            raise KitchenError(
                f"Grade {grade} opens when you have won a week at grade {grade - 1}."
            )

    def start(
        self,
        crew: Sequence[str],
        grade: int,
        assists: Mapping[str, str],
        seed: int | None,
        is_daily: bool,
    ) -> Campaign:
        self.check_grade(grade)
        today, past = datetime.datetime.now(datetime.UTC).date(), career.stored_weeks()
        tries = len({week.id for week in past if week.terms.daily == today.isoformat()})
        if is_daily:
            seed = int(f"{today:%Y%m%d}")
        terms = Terms(
            seed=any_seed() if seed is None else seed,
            grade=grade,
            daily=today.isoformat() if is_daily else "",
            crew=tuple(map(encodable, crew)),
            assists=setups.encodable_rules(assists),
            rotates=True,
            is_built_in=self._is_built_in,
            locked=() if is_daily else self._career(past).locked(),
            attempt=tries + 1 if is_daily and tries else None,
        )
        week = new_week(self._rules, terms)
        return WeekCampaign(saves.fresh_path("weeks", "week"), week, self._rules, past)

    def resume(self, path: Path) -> Campaign:
        """Resumes a stored week. One from outside the data folder continues as a copy."""
        is_own = saves.is_in("weeks", path)
        own = Path(os.path.realpath(path)) if is_own else saves.fresh_path("weeks", "week")
        # Lock the file before reading it, so that no other window changes it in between.
        with SaveLock(own):
            week = stored.read_and_migrate(path) if is_own else stored.read(path)
        newest = pack.read() if view_of(week).terms.is_built_in else week.rules()
        shifts = stored.shifts_of(path, week)
        campaign = WeekCampaign(own, week, newest, career.stored_weeks(), shifts)
        campaign.lock(own)
        return campaign

    def shifts(self, path: Path) -> Sequence[Session]:
        return stored.shifts_of(path, stored.read(path))

    def stored(self) -> Iterator[Stored]:
        for path, week in stored.views():
            if isinstance(week, str):
                yield Stored(path, f"Damaged: {path.name}", week, False, 0, is_damaged=True)
            else:
                label, note = words.label(week), words.note(week)
                yield Stored(
                    path, label, note, week.is_over, week.days_played, has_sequel=week.can_go_on
                )

    def scores(self) -> list[tuple[str, list[str]]]:
        return career.scores(career.stored_weeks(), pack_of(pack.read()).name)
