"""A week in one line: for a list, a table of scores, or a friend."""

from kitchen.core.types import is_bot
from kitchen.games.dinner_rush.text.art import dollars
from kitchen.games.dinner_rush.week.types import WeekView


def listed(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def days(count: int) -> str:
    return f"{count} day{'s' * (count != 1)}"


def _people(week: WeekView) -> str:
    return listed(*(name for name in week.terms.crew if not is_bot(name)))


def _caveats(week: WeekView) -> str:
    attempt = week.terms.attempt
    again = "" if not attempt else "second try" if attempt == 2 else f"try {attempt}"
    return listed("assisted" if week.terms.assists else "", again)


def share_line(week: WeekView) -> str:
    marks = ("#" * week.days_paid).ljust(week.length, "-")[: week.length]
    which = week.terms.daily or f"seed {week.terms.seed}"
    line = f"Kitchen week, {which}, grade {week.terms.grade}: [{marks}] {dollars(week.score)}"
    overtime = f"overtime {week.overtime_paid}" if week.has_overtime else ""
    return listed(line, overtime, _caveats(week))


def label(week: WeekView) -> str:
    day = week.days_paid + 1
    state = f"Out on day {day}" if week.is_over else f"Day {day}"
    state = "Won" if week.is_won and week.is_over else state
    return listed(state, dollars(week.score), week.grade_name, week.terms.daily)


def note(week: WeekView) -> str:
    return f"{_people(week) or 'Bots'}. {share_line(week) if week.is_over else week.pack_name}"


def _crew(week: WeekView) -> str:
    return listed(_people(week), week.terms.daily, _caveats(week))


def score_row(week: WeekView) -> str:
    paid = week.days_paid - week.overtime_paid
    return f"{dollars(week.score):>9}  {paid} of {week.length} days  {_crew(week)}"


def overtime_row(week: WeekView) -> str:
    return f"{dollars(week.overtime_score):>9}  {days(week.overtime_paid)} more  {_crew(week)}"
