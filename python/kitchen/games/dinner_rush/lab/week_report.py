"""Plays weeks with a crew of bots, and says how its cards, its pairs and its plans did."""

import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from kitchen.games.dinner_rush.lab.weeks import Crew, PlayedWeek
from kitchen.lab import stats

# With "plans" the weeks are chosen well, and are then played again at random and by each family.
Choosing = Literal["well", "random", "plans"]
_PLAN_CARDS = 6


def wins(weeks: Sequence[PlayedWeek]) -> int:
    return sum(week.is_won for week in weeks)


def share_won(weeks: Sequence[PlayedWeek]) -> str:
    share = stats.share(wins(weeks), len(weeks))
    return f"{share.value:.1%} ({share.low:.1%} to {share.high:.1%})"


def commonest_upgrades(weeks: Sequence[PlayedWeek]) -> list[str]:
    bought = Counter(name for week in weeks for name in week.owned)
    return [name for name, _ in bought.most_common(_PLAN_CARDS)]


class WeekReport:
    def __init__(self, crew: Crew, seed: int, count: int, trials: int, choosing: Choosing) -> None:
        self.crew, self._seed, self._trials, self._choosing = crew, seed, trials, choosing
        crew.study(trials)
        self.weeks = (crew.play_at_random if choosing == "random" else crew.play)(seed, count)
        is_comparing = choosing == "plans"
        self.at_random = crew.play_at_random(seed, count) if is_comparing else []
        self.plans = {name: crew.play(seed, count, name) for name in crew.families if is_comparing}
        self.taken = Counter(name for week in self.weeks for name in {*week.faced, *week.owned})
        self.in_wins = Counter(
            name for week in self.weeks if week.is_won for name in {*week.faced, *week.owned}
        )
        self.combinations = [pair for pair in crew.pairs if pair.is_combination]
        self.mean_dollars = statistics.fmean(week.score for week in self.weeks) / 100
        self.pool_shown = statistics.fmean(week.shown for week in self.weeks) / len(crew.worths)
        days = range(len(crew.pack.days))
        self._rents_paid = [sum(week.days_paid > day for week in self.weeks) for day in days]

    def venues(self) -> dict[str, list[PlayedWeek]]:
        names = sorted({week.venue for week in self.weeks if week.venue})
        return {name: [week for week in self.weeks if week.venue == name] for name in names}

    def as_json(self) -> dict[str, object]:
        crew = self.crew
        prices = {card.name: card.price for card in crew.pack.upgrades}
        return {
            "games": len(self.weeks),
            "weeks_won": wins(self.weeks),
            "grade": crew.grade,
            "players": crew.players,
            "seed": self._seed,
            "trials": self._trials,
            "rents_paid": self._rents_paid,
            "mean_dollars": self.mean_dollars,
            "pool_shown": self.pool_shown,
            "cards": [
                {
                    "name": name,
                    "dollars": worth.mean,
                    "margin": worth.margin,
                    "taken": self.taken[name],
                    "in_won_weeks": self.in_wins[name],
                    "price": prices.get(name),
                    "best_dollars": crew.best_worth(name),
                }
                for name, worth in crew.worths.items()
            ],
            "pairs": [
                {"cards": pair.cards, "apart": pair.apart, "together": pair.apart + pair.extra.mean}
                for pair in self.combinations
            ],
            "venues": [
                {"name": name, "games": len(weeks), "weeks_won": wins(weeks)}
                for name, weeks in self.venues().items()
            ],
            "plans": [
                {"name": name, "weeks_won": wins(weeks), "cards": commonest_upgrades(weeks)}
                for name, weeks in self.plans.items()
            ],
            "weeks_won_at_random": wins(self.at_random) if self.at_random else None,
        }

    def _card_lines(self) -> Iterator[str]:
        crew, count, won = self.crew, len(self.weeks), max(wins(self.weeks), 1)
        yield f"What each card alone adds to a shift of ${crew.usual:.0f}, over {self._trials} shifts, before any bonus or price:"
        for card in (*crew.pack.complications, *crew.pack.upgrades):
            name, worth, best = card.name, crew.worths[card.name], crew.best_worth(card.name)
            line = f"  {name:<24}{worth.mean:>+7.1f} ± {worth.margin:<5.1f} taken in {self.taken[name] / count:>4.0%}, {self.in_wins[name] / won:>4.0%} of wins"
            if card.is_upgrade and best > 0:
                line += f", repaid in {card.price / best:.1f} days at best"
            is_noise = max(abs(worth.mean), best) <= worth.margin
            yield line + "  within the noise" * is_noise

    def lines(self) -> Iterator[str]:
        crew, count = self.crew, len(self.weeks)
        how = "at random" if self._choosing == "random" else "well"
        yield f"{crew.pack.name}, grade {crew.grade}: {', '.join(crew.players)}, choosing {how}"
        yield f"Weeks won: {wins(self.weeks)} of {count}, or {share_won(self.weeks)}. A week takes ${self.mean_dollars:.0f}, and shows {self.pool_shown:.0%} of the cards."
        paid = zip(crew.pack.days, self._rents_paid, strict=True)
        yield "Rents paid: " + ", ".join(f"{day.name} {rents / count:.0%}" for day, rents in paid)
        for name, weeks in self.venues().items():
            yield f"At {name}: {share_won(weeks)}"
        if self.at_random:
            yield f"Choosing at random: {share_won(self.at_random)}"
        for name, weeks in self.plans.items():
            yield f"Buying only {name}: {share_won(weeks)}, with {', '.join(commonest_upgrades(weeks))}"
        yield ""
        yield from self._card_lines()
        if crew.pairs:
            yield ""
            yield f"{len(self.combinations)} of the {len(crew.pairs)} pairs that were tried earn a quarter more together than apart:"
        for pair in self.combinations:
            yield f"  {' with '.join(pair.cards):<44}${pair.apart + pair.extra.mean:.0f} against ${pair.apart:.0f}"
