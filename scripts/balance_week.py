"""Plays weeks with bots, and prints the tables of docs/week.md. It takes several minutes."""

import argparse
import itertools
import os
import statistics
from collections import Counter
from collections.abc import Sequence

from kitchen.games.dinner_rush.lab.weeks import USUAL_TRIALS, Choosing, Crew
from kitchen.games.dinner_rush.week import pack
from kitchen.games.dinner_rush.week.types import pack_of
from kitchen.lab import stats

RULES, THREADS = pack.read(), os.cpu_count() or 1
# No rent or card was tuned on these weeks.
REPORT_SEED = 2027


def crew_of(level: str, grade: int, trials: int) -> Crew:
    crew = Crew(RULES, [f"bot:{level}"] * 4, grade, THREADS)
    crew.study(trials)
    return crew


def print_weeks(crew: Crew, count: int, choosing: Choosing) -> None:
    weeks = crew.play(REPORT_SEED, count, choosing)
    won = stats.share(sum(week.is_won for week in weeks), count)
    survived = sum(week.days_paid > 0 for week in weeks) / count
    print(
        f"| {crew.grade} | {crew.players[0][4:]} | {choosing} | {won.value:.1%} ({won.low:.1%} to {won.high:.1%}) | {survived:.1%} |",
        flush=True,
    )


def print_cards(crew: Crew) -> None:
    for kind, cards in (
        ("Complications", crew.pack.complications),
        ("Upgrades", crew.pack.upgrades),
    ):
        worths = sorted(
            (abs(crew.worths[card.name].mean), crew.worths[card.name], card.name) for card in cards
        )
        closest = min(worths, key=lambda entry: entry[0] / max(entry[1].margin, 0.01))
        ends = "; ".join(
            f"{name} {worth.mean:+.1f} ± {worth.margin:.1f}"
            for _, worth, name in (worths[0], worths[-1], closest)
        )
        print(f"{kind}, the least, the most and the nearest to the noise: {ends}")


def best_buy(crew: Crew, faced: Sequence[str], shifts: int) -> str:
    """With every upgrade on sale on the first night, which adds most over the rest, less its price."""
    lasting = {card.name for card in crew.pack.complications if card.lasts_all_week}

    def takings(upgrade: str, day: int) -> float:
        cards = [*(name for name in faced[:day] if name in lasting), faced[day], upgrade]
        return statistics.fmean(crew.dollars(day, cards, shifts))

    profits = {
        card.name: sum(takings(card.name, day) for day in range(1, len(faced))) - card.price
        for card in crew.pack.upgrades
    }
    return max(profits, key=profits.__getitem__)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=1000)
    parser.add_argument("--trials", type=int, default=USUAL_TRIALS)
    given, top = parser.parse_args(), len(pack_of(RULES).grades)
    count, trials, medium = given.weeks, given.trials, crew_of("medium", 1, given.trials)
    print_cards(medium)
    print("| Grade | Bots | Choosing | Weeks won | First rent paid |\n|---|---|---|---|---|")
    print_weeks(crew_of("easy", 1, trials), count, "well")
    print_weeks(medium, count, "well")
    print_weeks(medium, count, "random")
    for grade in (1, top):
        print_weeks(crew_of("hard", grade, trials), count, "well")
    pairs = {
        f"{one.name} with {other.name}": medium.trial([one.name, other.name], max(count // 20, 5))
        for one, other in itertools.combinations(medium.pack.complications, 2)
    }
    worst = min(pairs, key=lambda pair: statistics.fmean(pairs[pair]))
    print(
        f"Of {len(pairs)} pairs the worst is {worst}: ${statistics.fmean(pairs[worst]):.0f} a shift, against ${medium.usual:.0f}."
    )
    weeks = medium.play(REPORT_SEED, max(count // 100, 1), "well")
    buys = Counter(best_buy(medium, week.faced, max(count // 40, 2)) for week in weeks)
    print("Best buys:", dict(buys))


if __name__ == "__main__":
    main()
