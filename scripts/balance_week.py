"""Plays weeks with bots, and prints the figures of docs/week.md. It takes about ten minutes."""

import argparse
import os

from kitchen.games.dinner_rush.lab.week_report import Choosing, WeekReport, share_won, wins
from kitchen.games.dinner_rush.lab.weeks import USUAL_TRIALS, Crew
from kitchen.games.dinner_rush.week import pack
from kitchen.games.dinner_rush.week.types import pack_of

RULES, THREADS = pack.read(), os.cpu_count() or 1
# No rent or card was tuned on these weeks.
REPORT_SEED = 2029


def print_middle_grade(report: WeekReport) -> None:
    crew, won = report.crew, max(wins(report.weeks), 1)
    print(f"| At random | {share_won(report.at_random)} |")
    for name, weeks in (*report.plans.items(), *report.venues().items()):
        print(f"| {name} | {share_won(weeks)} |")
    common = max(crew.pack.upgrades, key=lambda card: report.in_wins[card.name]).name
    print(f"{common} is in most won weeks: {report.in_wins[common] / won:.0%}.")
    slowest = min(crew.pack.upgrades, key=lambda card: crew.best_worth(card.name) / card.price)
    print(
        f"{slowest.name} repays slowest: ${crew.best_worth(slowest.name):.0f} a day for ${slowest.price}."
    )
    print(f"{len(report.combinations)} of {len(crew.pairs)} pairs combine.")
    print(f"A week shows {report.pool_shown:.0%} of the cards.", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=1000)
    parser.add_argument("--trials", type=int, default=USUAL_TRIALS)
    given, top = parser.parse_args(), len(pack_of(RULES).grades)
    runs = [
        ("newcomer", 1, True),
        ("newcomer", 1, False),
        ("newcomer", 2, False),
        ("hard", top, False),
        *(("medium", grade, False) for grade in range(1, top + 1)),
    ]
    for level, grade, is_first_week in runs:
        crew = Crew(RULES, [f"bot:{level}"] * 4, grade, THREADS, is_first_week=is_first_week)
        is_middle = (level, grade) == ("medium", (top + 1) // 2)
        choosing: Choosing = "plans" if is_middle else "well"
        report = WeekReport(crew, REPORT_SEED, given.weeks, given.trials, choosing)
        who = f"{level}, in a first week" if is_first_week else level
        print(f"| {grade} | {who} | {share_won(report.weeks)} |", flush=True)
        if is_middle:
            print_middle_grade(report)


if __name__ == "__main__":
    main()
