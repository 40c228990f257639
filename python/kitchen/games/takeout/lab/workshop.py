"""Measures the strength of a deck's cards, and lists the counts that `tune` may change."""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence

from kitchen.games.takeout.deck import Entry, entries
from kitchen.lab.parameters import Parameter, Parameters
from kitchen.lab.study import FIRST_SIDE, Metric
from kitchen.lab.workshop import Arm, Trials, Workshop
from kitchen.storage.packs.documents import Place, Values

_MOST_COPIES = 40


class DeckWorkshop(Workshop):
    def _lines(self) -> dict[Place, Entry]:
        """The pack's entries, keyed by the path to each one's `count` in the pack file."""
        lists: dict[str, list[Entry]] = {"food": [], "action": []}
        for entry in entries(self.pack):
            lists["action" if entry.face.effect else "food"].append(entry)
        return {(key, at, "count"): cell for key in lists for at, cell in enumerate(lists[key])}

    def card_names(self) -> list[str]:
        return [entry.face.name for entry in entries(self.pack)]

    def with_counts(self, counts: Mapping[str, int]) -> Values:
        return {
            at: counts[line.face.name]
            for at, line in self._lines().items()
            if line.face.name in counts
        }

    def trials(self, rules: Mapping[str, str], rng: random.Random) -> Trials:
        arms = {
            entry.face.name: [Arm(held=entry.face.card)]
            for entry in entries(self.pack)
            if entry.copies
        }
        meaning = "Strength is the points of winning chance that a player gains by being dealt this card in place of a random one."
        return Trials(arms, FIRST_SIDE, meaning, games=20_000)

    def levers(self, rules: Mapping[str, str], metrics: Sequence[Metric]) -> Parameters:
        """The counts to tune, in groups: cards that play alike, all actions, each size of dish."""
        lines = sorted(
            self._lines().items(),
            key=lambda entry: (entry[1].face.effect or "", entry[1].face.tastes, -entry[1].copies),
        )
        groups: defaultdict[object, list[int]] = defaultdict(list)
        for at, (_, entry) in enumerate(lines):
            groups[entry.face.effect, entry.face.tastes].append(at)
            groups["action" if entry.face.effect else len(entry.face.tastes)].append(at)
        parameters = [
            Parameter(f"{line.face.name}: count", at, line.copies, 0, _MOST_COPIES)
            for at, line in lines
        ]
        return Parameters(
            parameters, [*groups.values()], (1, 2, 3, 5, 8, 13), games=25_000, effort=3400
        )
