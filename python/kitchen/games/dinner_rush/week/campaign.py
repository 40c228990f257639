"""A week in progress, as a host runs it, and the weeks that are stored."""

import datetime
import os
import secrets
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import msgspec

from kitchen.core import KitchenError, setups
from kitchen.core.session import Session
from kitchen.core.types import is_bot
from kitchen.games.dinner_rush.art import dollars
from kitchen.games.dinner_rush.week import pack, words
from kitchen.games.dinner_rush.week import record as records
from kitchen.games.dinner_rush.week.record import Brief, Heading, Record
from kitchen.games.dinner_rush.week.state import Week
from kitchen.host.campaign import Campaign, Campaigns, Stored
from kitchen.host.frames import Interlude
from kitchen.host.opening import moved_round
from kitchen.storage import saves, writing
from kitchen.storage.locks import SaveLock

ASSISTS = ("notes", "auto_flip", "speed", "wide")
# Short enough to pass on to a friend.
_SEEDS = 10**6


class WeekCampaign(Campaign):
    path: Path

    def __init__(
        self, path: Path, record: Record, week: Week, latest: Session | None = None
    ) -> None:
        self.path, self._record, self._week = path, record, week
        self._lock: SaveLock | None = None
        is_undealt = week.phase == "service" and len(record.shifts) < len(week.chosen)
        self.session = latest if latest and not is_undealt else self._deal(record.crew)

    def _deal(self, crew: Sequence[str]) -> Session:
        week = self._week
        setup = setups.prepare(
            pack.GAME, week.shift(), week.house_rules | self._record.assists, len(crew)
        )
        return Session.start(setup, crew, week.shift_seed)

    @property
    def is_between_shifts(self) -> bool:
        return self._week.phase != "service"

    def interlude(self) -> Interlude:
        menu = setups.preview_pack(self._week.rules.menus[self._week.today.menu])[1].label.name
        return words.interlude(self._week, self._record, menu)

    def choose(self, key: str) -> None:
        week, record, crew = self._week, self._record, self.session.facts.players
        if key == words.ROTATE:
            record.rotates = not record.rotates
        elif key in (words.AGAIN, words.HARDER):
            self.close()
            self._record = _new_record(
                week.rules, crew, week.grade + (key == words.HARDER), record.assists
            )
            self._week = Week(week.rules, self._record.seed, self._record.grade)
            self.path, self.session = saves.fresh_path("weeks", "week"), self._deal(crew)
        elif week.choose(key):
            record.choices.append(key)
            if week.phase == "service":
                is_moved = record.rotates and bool(week.ledgers)
                self.rotations += is_moved
                self.session = self._deal(moved_round(crew) if is_moved else crew)

    def end_shift(self) -> None:
        self._note(self.session)
        self._week.close_day(records.takings_of(self.session))

    def _note(self, session: Session) -> None:
        self._record.crew = [*session.facts.players]
        if self._week.phase == "service":
            self._record.shifts[len(self._week.ledgers) :] = [msgspec.Raw(session.native.to_json())]

    def _write(self, session: Session, final: bool) -> None:
        week, record = self._week, self._record
        self._note(session)
        ending = week.phase if week.phase in ("won", "lost") else ""
        grade = week.rules.pack.grade[week.grade - 1]
        record.brief = Brief(
            week.rules.pack.name, grade.name, ending, week.days_paid, len(week.days), week.score
        )
        if record.choices:
            self.claim()
            writing.store(self.path, msgspec.json.encode(record).decode())
            self.is_kept = True

    def claim(self) -> None:
        self._lock = self._lock or SaveLock(self.path)

    def close(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None


def _new_record(
    rules: pack.Rules, crew: Sequence[str], grade: int, assists: Mapping[str, str]
) -> Record:
    return Record(
        rules=rules,
        seed=secrets.randbelow(_SEEDS),
        grade=grade,
        crew=[*crew],
        assists=dict(assists),
    )


def _stored(path: Path, heading: Heading | str) -> Stored:
    if isinstance(heading, str):
        return Stored(path, f"Damaged: {path.name}", heading, False, 0)
    brief, people = heading.brief, ", ".join(it for it in heading.crew if not is_bot(it)) or "Bots"
    state = {
        "won": "Won",
        "lost": f"Out on day {brief.days_paid + 1}",
        "": f"Day {brief.days_paid + 1}",
    }[brief.ending]
    label = f"{state}, {dollars(brief.cents)}, {brief.grade_name}{f', {heading.daily}' * bool(heading.daily)}"
    note = f"{people}. {words.share_line(heading) if brief.ending else brief.pack_name}"
    return Stored(path, label, note, bool(brief.ending), brief.days_paid + (brief.ending == "lost"))


class Weeks(Campaigns):
    title = "Restaurant Week"
    pitch = "Our own campaign for Dinner Rush. Five short shifts and a rising rent: choose your trouble each morning, and spend what is left each night."
    assists = ASSISTS

    def __init__(self, pack_file: Path | None = None) -> None:
        self._rules, self.has_daily = pack.read(pack_file), pack_file is None

    def grades(self) -> Sequence[str]:
        return [it.name for it in self._rules.pack.grade]

    def _finished(self) -> list[Heading]:
        found = (it for _, it in records.headings() if isinstance(it, Heading))
        return [it for it in found if it.brief.ending and not all(map(is_bot, it.crew))]

    def highest_open(self) -> int:
        won = (
            it.grade
            for it in self._finished()
            if it.brief.ending == "won" and it.brief.pack_name == self._rules.pack.name
        )
        return min(max(won, default=0) + 1, len(self.grades()))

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
        spelled = setups.prepare(
            pack.GAME,
            self._rules.shift(self._rules.pack.day[0], 0, ()),
            {"edition": "2", **assists},
            len(crew),
        )
        changed = setups.house_rules(pack.GAME, Session.start(spelled, crew).facts.rules)
        if other := next((key for key in changed if key not in ASSISTS), None):
            raise KitchenError(
                f"A week's grade sets {other}. It takes only these rules: {', '.join(ASSISTS)}."
            )
        record = _new_record(self._rules, crew, grade, changed)
        if is_daily:
            today = datetime.datetime.now(datetime.UTC).date()
            record.seed, record.daily = int(f"{today:%Y%m%d}"), today.isoformat()
        elif seed is not None:
            record.seed = seed
        return WeekCampaign(
            saves.fresh_path("weeks", "week"), record, Week(self._rules, record.seed, grade)
        )

    def resume(self, path: Path) -> Campaign:
        """A week from anywhere but our own shelf goes on as a copy."""
        own = (
            Path(os.path.realpath(path))
            if saves.is_on("weeks", path)
            else saves.fresh_path("weeks", "week")
        )
        # Claimed before it is read, so that no other copy moves it on in between.
        claim = SaveLock(own)
        try:
            record, week, shifts = records.read(path)
        finally:
            claim.release()
        campaign = WeekCampaign(own, record, week, shifts[-1] if shifts else None)
        campaign.claim()
        return campaign

    def shifts(self, path: Path) -> Sequence[Session]:
        return records.read(path)[2]

    def stored(self) -> Iterator[Stored]:
        return (_stored(path, heading) for path, heading in records.headings())

    def scores(self) -> list[tuple[str, list[str]]]:
        groups: dict[str, list[str]] = {}
        for it in sorted(
            self._finished(), key=lambda it: (-it.grade, -it.brief.days_paid, -it.brief.cents)
        ):
            people = ", ".join(name for name in it.crew if not is_bot(name))
            marks = "".join(
                f", {mark}" for mark in (it.daily, "assisted" * bool(it.assists)) if mark
            )
            row = f"{dollars(it.brief.cents):>9}  {it.brief.days_paid} of {it.brief.days} days  {people}{marks}"
            groups.setdefault(f"{it.brief.pack_name}, grade {it.grade}", []).append(row)
        return [(title, rows[:3]) for title, rows in groups.items()]
