"""Runs a Restaurant Week for a host, and starts, resumes and scores stored weeks."""

import datetime
import os
import secrets
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import msgspec

from kitchen.core import KitchenError, Week, WeekRules, setups
from kitchen.core.session import Session
from kitchen.core.text import encodable
from kitchen.core.types import is_bot
from kitchen.games.dinner_rush.week import pack, stored, words
from kitchen.games.dinner_rush.week.types import Terms, WeekView, pack_of, view_of
from kitchen.host.campaign import Campaign, Campaigns, Stored
from kitchen.host.frames import Interlude
from kitchen.host.opening import moved_round
from kitchen.host.writers import Work
from kitchen.storage import saves, writing
from kitchen.storage.locks import SaveLock

# Seeds stay below this, so that they are short enough to pass on to a friend.
_SEEDS = 10**6
BEST_LISTED = 3


def _new_week(rules: WeekRules, terms: Terms) -> Week:
    return Week(rules, msgspec.json.encode(terms).decode())


class WeekCampaign(Campaign):
    title = "Restaurant Week"
    path: Path

    def __init__(self, path: Path, week: Week, shifts: Sequence[Session] = ()) -> None:
        self.path, self._week = path, week
        self._lock: SaveLock | None = None
        view = view_of(week)
        is_dealt = shifts and len(shifts) >= len(view.faced)
        self.session = shifts[-1] if is_dealt else Session(week.deal([*view.terms.crew]))

    @property
    def is_between_shifts(self) -> bool:
        return view_of(self._week).phase != "service"

    def interlude(self) -> Interlude:
        return words.interlude(view_of(self._week))

    def choose(self, key: str) -> None:
        view, crew = view_of(self._week), [*self.session.facts.players]
        if key == words.ROTATE:
            self._week.set_rotates(not view.terms.rotates)
        elif key in (words.AGAIN, words.HARDER):
            self.close()
            grade, seed = view.terms.grade + (key == words.HARDER), secrets.randbelow(_SEEDS)
            terms = msgspec.structs.replace(view.terms, seed=seed, grade=grade, daily="")
            self._week = _new_week(self._week.rules(), terms)
            self.path = saves.fresh_path("weeks", "week")
            self.session = Session(self._week.deal(crew))
        elif self._week.choose(key) and not self.is_between_shifts:
            is_moved = view.terms.rotates and view.days_played > 0
            self.rotations += is_moved
            self.session = Session(self._week.deal(moved_round(crew) if is_moved else crew))

    def end_shift(self) -> None:
        self._week.close_day(self.session.native)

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


def _family(week: WeekView) -> str:
    """A key for the week's pack. Weeks with the same key share scores and unlocked grades."""
    return "built in" if week.terms.is_built_in else week.pack_digest


class Weeks(Campaigns):
    title = WeekCampaign.title
    summary = "Five shifts of Dinner Rush, with upgrades. 1 to 4 play."
    pitch = "Our own campaign for Dinner Rush. Five short shifts and a rising rent: choose your trouble each morning, and spend what is left each night."
    assists = WeekRules.ASSISTS

    def __init__(self, pack_file: Path | None = None) -> None:
        self._rules, self.has_daily = pack.read(pack_file), pack_file is None
        self._is_built_in = pack_file is None or self._rules.digest() == pack.read().digest()

    def grades(self) -> Sequence[str]:
        return [grade.name for grade in pack_of(self._rules).grades]

    def _finished(self) -> list[WeekView]:
        """The finished weeks with a person in the crew. If one ended twice, the first counts."""
        weeks = (week for _, week in stored.views() if isinstance(week, WeekView) and week.is_over)
        return [
            *{week.id: week for week in weeks if not all(map(is_bot, week.terms.crew))}.values()
        ]

    def highest_open(self) -> int:
        family = "built in" if self._is_built_in else self._rules.digest()
        won = (week for week in self._finished() if week.phase == "won" and _family(week) == family)
        return min(max((week.terms.grade for week in won), default=0) + 1, len(self.grades()))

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
        today = datetime.datetime.now(datetime.UTC).date()
        if is_daily:
            seed = int(f"{today:%Y%m%d}")
        terms = Terms(
            seed=secrets.randbelow(_SEEDS) if seed is None else seed,
            grade=grade,
            daily=today.isoformat() if is_daily else "",
            crew=tuple(map(encodable, crew)),
            assists=setups.encodable_rules(assists),
            rotates=True,
            is_built_in=self._is_built_in,
        )
        return WeekCampaign(saves.fresh_path("weeks", "week"), _new_week(self._rules, terms))

    def resume(self, path: Path) -> Campaign:
        """Resumes a stored week. One from outside the data folder continues as a copy."""
        is_own = saves.is_in("weeks", path)
        own = Path(os.path.realpath(path)) if is_own else saves.fresh_path("weeks", "week")
        # Lock the file before reading it, so that no other window changes it in between.
        with SaveLock(own):
            week = stored.read_and_migrate(path) if is_own else stored.read(path)
        campaign = WeekCampaign(own, week, stored.shifts_of(path, week))
        campaign.lock(own)
        return campaign

    def shifts(self, path: Path) -> Sequence[Session]:
        return stored.shifts_of(path, stored.read(path))

    def stored(self) -> Iterator[Stored]:
        for path, week in stored.views():
            if isinstance(week, str):
                yield Stored(path, f"Damaged: {path.name}", week, False, 0, is_damaged=True)
            else:
                yield Stored(
                    path, words.label(week), words.note(week), week.is_over, week.days_played
                )

    def scores(self) -> list[tuple[str, list[str]]]:
        weeks = sorted(
            self._finished(), key=lambda week: (-week.terms.grade, -week.days_paid, -week.score)
        )
        families = defaultdict(set, {pack_of(pack.read()).name: {"built in"}})
        for week in weeks:
            families[week.pack_name].add(_family(week))
        groups: defaultdict[str, list[str]] = defaultdict(list)
        for week in weeks:
            is_namesake = len(families[week.pack_name]) > 1 and not week.terms.is_built_in
            name = (
                f"{week.pack_name} (version {week.pack_digest[:4]})"
                if is_namesake
                else week.pack_name
            )
            groups[f"{name}, grade {week.terms.grade}"].append(words.score_row(week))
        return [(title, rows[:BEST_LISTED]) for title, rows in groups.items()]
