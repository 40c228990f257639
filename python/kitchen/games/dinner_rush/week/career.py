"""What a crew's stored weeks add up to: its feats, its open grades and its best scores."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import msgspec

from kitchen.core import WeekRules
from kitchen.games.dinner_rush.week import stored, words
from kitchen.games.dinner_rush.week.types import Feat, WeekView

BUILT_IN = "built in"
BEST_LISTED = 3


def family_of(week: WeekView) -> str:
    """A key for the week's pack. Weeks with the same key share scores, grades and feats."""
    return BUILT_IN if week.terms.is_built_in else week.pack_digest


def stored_weeks() -> list[WeekView]:
    return [week for _, week in stored.views() if isinstance(week, WeekView)]


def counted(weeks: Iterable[WeekView]) -> list[WeekView]:
    """The weeks with a person in the crew, each once. `weeks` has the latest first.

    Of a week's copies the first that ended counts, and otherwise the latest.
    """
    copies: dict[str, WeekView] = {}
    for week in weeks:
        if week.has_a_person and (week.is_over or week.id not in copies):
            copies[week.id] = week
    return [*copies.values()]


class Career:
    """The weeks that people have played with one pack."""

    def __init__(self, rules: WeekRules, family: str, weeks: Iterable[WeekView]) -> None:
        self._rules = rules
        self.weeks = [week for week in counted(weeks) if family_of(week) == family]

    def _deeds(self) -> str:
        return msgspec.json.encode([week.deeds for week in self.weeks]).decode()

    def feats(self) -> list[Feat]:
        return msgspec.json.decode(self._rules.standings(self._deeds()), type=list[Feat])

    def locked(self) -> tuple[str, ...]:
        return tuple(self._rules.locked(self._deeds()))

    def highest_won(self) -> int:
        return max((week.terms.grade for week in self.weeks if week.is_won), default=0)


def scores(weeks: Sequence[WeekView], built_in_name: str) -> list[tuple[str, list[str]]]:
    """The best weeks of each pack and grade, and their best overtimes."""
    weeks = [week for week in counted(weeks) if week.is_over or week.is_won]
    families = defaultdict(set, {built_in_name: {BUILT_IN}})
    for week in weeks:
        families[week.pack_name].add(family_of(week))

    def title(week: WeekView) -> str:
        is_namesake = len(families[week.pack_name]) > 1 and not week.terms.is_built_in
        version = f" (version {week.pack_digest[:4]})" if is_namesake else ""
        return f"{week.pack_name}{version}, grade {week.terms.grade}"

    groups: defaultdict[str, list[str]] = defaultdict(list)
    for week in sorted(
        weeks, key=lambda one: (-one.terms.grade, one.overtime_paid - one.days_paid, -one.score)
    ):
        groups[title(week)].append(words.score_row(week))
    for week in sorted(
        weeks, key=lambda one: (-one.terms.grade, -one.overtime_paid, -one.overtime_score)
    ):
        if week.has_overtime:
            groups[f"{title(week)}, overtime"].append(words.overtime_row(week))
    return [(heading, rows[:BEST_LISTED]) for heading, rows in groups.items()]
