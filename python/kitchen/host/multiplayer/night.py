"""A room's score for the night, and its awards."""

from collections import Counter, defaultdict

from kitchen.core.outcome import Outcome
from kitchen.core.text import name_key
from kitchen.core.types import is_bot
from kitchen.host.game_rules import Deed
from kitchen.host.multiplayer.messages import Award

POINTS_FOR_PLAYING, POINTS_FOR_WINNING = 1, 2
SHOUTED = Deed("Loudest", "shouted once", "shouted {} times")
_SCORED = Deed("Player of the night", "scored 1 point", "scored {} points")
_WON = Deed("Top of the table", "won a game", "won {} games")


class Night:
    def __init__(self) -> None:
        self.games = 0
        self._tallies: defaultdict[Deed, Counter[str]] = defaultdict(Counter, {_SCORED: Counter()})
        # Each name as it was last spelled, by its key.
        self._names: dict[str, str] = {}

    def add(self, name: str, deed: Deed, count: int = 1) -> None:
        if not is_bot(name):
            self._names[name_key(name)] = name
            self._tallies[deed][name_key(name)] += count

    def score(self, outcome: Outcome, is_cooperative: bool) -> None:
        """Everyone who played scores, with more for a win or for each of a crew's stars."""
        self.games += 1
        for seat, name in enumerate(outcome.players):
            has_won = seat in outcome.winners and not is_cooperative
            self.add(
                name, _SCORED, POINTS_FOR_PLAYING + outcome.stars + POINTS_FOR_WINNING * has_won
            )
            self.add(name, _WON, has_won)

    def points_of(self, name: str) -> int:
        return self._tallies[_SCORED][name_key(name)]

    def awards(self) -> list[Award]:
        """An award for each deed that someone did. Those who did it equally often share it."""
        awards = []
        for deed, tally in self._tallies.items():
            if most := max(tally.values(), default=0):
                names = [self._names[key] for key, count in tally.items() if count == most]
                awards.append(
                    Award(deed.award, names, deed.once if most == 1 else deed.often.format(most))
                )
        return awards
