"""Dinner Rush's tables."""

from kitchen.games.dinner_rush.lab import pace
from kitchen.games.dinner_rush.levels import KEYS
from kitchen.games.dinner_rush.types.pieces import ROLE_TITLES
from kitchen.lab import stats
from scripts.balance import Figures, Table, play

BOTS = ("medium", "hard")
HABITS = {
    "medium": ("never-help", "always-help"),
    "hard": ("rhythm-grills", "no-aim", "rhythm-tongs"),
}
# The levels that a beginner would try.
FOR_NEWCOMERS = ("first-day", "quiet-night", "by-the-book")


def shifts_of(crew: str, count: int, level: str, **rules: str) -> Figures:
    """`crew` is a bot's level for each seat, or one level for all four."""
    return play(
        "dinner-rush", crew if " " in crew else f"{crew} " * 4, count, None, level=level, **rules
    )


def with_one(odd: str, role: str, others: str) -> str:
    return " ".join(odd if own == role else others for own in ROLE_TITLES)


def dollars(figures: Figures) -> str:
    mean = stats.mean(figures["cents"], 0.01)
    return f"{mean.value:.0f} ({mean.low:.0f} to {mean.high:.0f})"


def at_least(figures: Figures, stars: int) -> str:
    earned = figures["stars"]
    return f"{sum(earned[more] for more in range(stars, 5)) / earned.total():.1%}"


def levels(count: int) -> Table:
    def stars(bot: str, level: str) -> str:
        found = shifts_of(bot, count, level)
        return f"{stats.mean(found['stars']).value:.2f}, {at_least(found, 4)}"

    yield ["Mean stars, and shifts with four", "Newcomers", "Medium bots", "Hard bots"]
    for level in KEYS:
        newcomers = stars("newcomer", level) if level in FOR_NEWCOMERS else ""
        yield [f"`{level}`", newcomers, *(stars(bot, level) for bot in BOTS)]


def pauses(count: int) -> Table:
    yield ["First tap, longest pause, share in pauses", *ROLE_TITLES.values(), "Dishes a minute"]
    crews = [("medium", "quiet-night"), ("newcomer", "first-day"), ("medium", "by-the-book")]
    for bot, level in crews:
        found = shifts_of(bot, count, level)
        cells = (
            f"{role.first_tap:.1f} s, {role.median_longest_pause:.1f} s, {role.paused_share:.1%}"
            for role in pace.by_role(found).values()
        )
        yield [f"`{bot}`, `{level}`", *cells, f"{pace.dishes_a_minute(found):.2f}"]


def skill(count: int) -> Table:
    yield ["A crew on `quiet-night`", "Mean dollars", "Cost"]
    for bot, habits in HABITS.items():
        usual = shifts_of(bot, count, "quiet-night")
        crews = {"": usual} | {
            f" with `habit={habit}`": shifts_of(bot, count, "quiet-night", habit=habit)
            for habit in habits
        }
        for role, title in ROLE_TITLES.items() if bot == "hard" else ():
            crews[f" with an easy {title}"] = shifts_of(
                with_one("easy", role, bot), count, "quiet-night"
            )
        for label, found in crews.items():
            cost = 1 - stats.mean(found["cents"]).value / stats.mean(usual["cents"]).value
            yield [f"{bot.title()}{label}", dollars(found), f"{cost:.1%}" if label else ""]


def first_day(count: int) -> Table:
    yield ["A crew on `first-day`", "Mean dollars", "A star", "Two stars", "Half the dishes sold"]
    crews = {"Four newcomers": "newcomer"} | {
        f"A newcomer as {title}, with medium bots": with_one("newcomer", role, "medium")
        for role, title in ROLE_TITLES.items()
    }
    for label, crew in crews.items():
        found = shifts_of(crew, count, "first-day")
        stars = at_least(found, 1), at_least(found, 2)
        yield [label, dollars(found), *stars, f"{pace.half_sold_share(found):.1%}"]


def small_crews(count: int) -> Table:
    yield ["A crew on `quiet-night`", "Mean dollars", "Three stars", "Most paused player"]
    for seats in (2, 3):
        for bot in BOTS:
            found = shifts_of(f"{bot} " * seats, count, "quiet-night")
            paused = pace.most_paused_share(found)
            yield [f"{seats} {bot} bots", dollars(found), at_least(found, 3), f"{paused:.1%}"]
