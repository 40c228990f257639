"""Plays weeks with bots, and prints the tables of docs/week.md. It takes several minutes."""

import argparse
import itertools
import os
import statistics
from collections import Counter

from kitchen.games.dinner_rush.week import pack
from kitchen.games.dinner_rush.week.lab import USUAL_TRIALS, Choosing, Crew
from kitchen.games.dinner_rush.week.state import Week
from kitchen.lab import stats

RULES, THREADS = pack.read(), os.cpu_count() or 1
# No rent or card was tuned on these weeks.
REPORT_SEED = 2027


def crew_of(level: str, grade: int, trials: int) -> Crew:
    crew = Crew(RULES, [f"bot:{level}"] * 4, grade, THREADS)
    crew.study(trials)
    return crew


def print_weeks(crew: Crew, count: int, choosing: Choosing) -> None:
    weeks = crew.play_many(REPORT_SEED, count, choosing)
    won = stats.share(sum(it.phase == "won" for it in weeks), count)
    survived = sum(len(it.ledgers) > 1 for it in weeks) / count
    print(
        f"| {crew.grade} | {crew.players[0][4:]} | {choosing} | {won.value:.1%} ({won.low:.1%} to {won.high:.1%}) | {survived:.1%} |",
        flush=True,
    )


def print_cards(crew: Crew) -> None:
    for kind, cards in (
        ("Complications", RULES.pack.complication),
        ("Upgrades", RULES.pack.upgrade),
    ):
        worths = sorted(
            (abs(crew.worths[it.name].mean), crew.worths[it.name], it.name) for it in cards
        )
        closest = min(worths, key=lambda it: it[0] / max(it[1].margin, 0.01))
        ends = "; ".join(
            f"{name} {it.mean:+.1f} ± {it.margin:.1f}"
            for _, it, name in (worths[0], worths[-1], closest)
        )
        print(f"{kind}, the least, the most and the nearest to the noise: {ends}")


def best_buys(crew: Crew, weeks: int, shifts: int) -> Counter[str]:
    """With every upgrade on sale on the first night, which adds most over the rest, less its price."""
    best: Counter[str] = Counter()
    for seed in range(weeks):
        week = crew.play(seed, "well", days=1)
        rest = crew.play(seed, "well")

        def takings(cards: list[pack.Card], rest: Week = rest, seed: int = seed) -> float:
            total = 0.0
            for at, (day, trouble) in enumerate(zip(rest.days, rest.chosen, strict=False)):
                lasting = [it for it in rest.chosen[:at] if it.lasts == "week"]
                text = RULES.shift(day, 0, [*lasting, trouble, *cards])
                total += (
                    statistics.fmean(crew.takings(text, seed + at, shifts, THREADS)) / 100
                    if at
                    else 0
                )
            return total

        if not week.is_over:
            best[max(RULES.pack.upgrade, key=lambda it: takings([it]) - it.price).name] += 1
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=1000)
    parser.add_argument("--trials", type=int, default=USUAL_TRIALS)
    given, top = parser.parse_args(), len(RULES.pack.grade)
    count, trials, medium = given.weeks, given.trials, crew_of("medium", 1, given.trials)
    print_cards(medium)
    print("| Grade | Bots | Choosing | Weeks won | First rent paid |\n|---|---|---|---|---|")
    print_weeks(crew_of("easy", 1, trials), count, "well")
    print_weeks(medium, count, "well")
    print_weeks(medium, count, "random")
    for grade in (1, top):
        print_weeks(crew_of("hard", grade, trials), count, "well")
    pairs = {
        f"{one.name} with {other.name}": medium.trial([one, other], max(count // 20, 5))
        for one, other in itertools.combinations(RULES.pack.complication, 2)
    }
    worst = min(pairs, key=lambda pair: statistics.fmean(pairs[pair]))
    print(
        f"Of {len(pairs)} pairs the worst is {worst}: ${statistics.fmean(pairs[worst]):.0f} a shift, against ${medium.usual:.0f}."
    )
    print("Best buys:", dict(best_buys(medium, max(count // 100, 1), max(count // 40, 2))))


if __name__ == "__main__":
    main()
