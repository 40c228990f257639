"""Measures the strength of a deck's cards, and lists the counts and numbers that `tune` may change."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from kitchen.games.takeout.deck import Entry, entries
from kitchen.games.takeout.lab.report import SKILL, STUDY
from kitchen.lab.parameters import Parameter, Parameters
from kitchen.lab.study import FIRST_SIDE, Metric
from kitchen.lab.workshop import Arm, Trials, Workshop
from kitchen.storage.packs.documents import Place, Values, at

_MOST_COPIES, _MOST_MOVED = 40, 5


class DeckWorkshop(Workshop):
    def _lines(self) -> dict[Place, Entry]:
        """The pack's entries, keyed by the path to each one's `count` in the pack file."""
        lists: dict[str, list[Entry]] = {"food": [], "action": []}
        for entry in entries(self.pack):
            lists["action" if entry.face.effect else "food"].append(entry)
        return {(key, row, "count"): cell for key in lists for row, cell in enumerate(lists[key])}

    def card_names(self) -> list[str]:
        return [entry.face.name for entry in entries(self.pack)]

    def with_counts(self, counts: Mapping[str, int]) -> Values:
        return {
            place: counts[line.face.name]
            for place, line in self._lines().items()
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

    def _numbers_in_effects(self) -> Iterator[Parameter]:
        """The counts in the effects that are spelled as steps. A printed name has none."""
        for (*card, _), (face, copies) in self._lines().items():
            text = at(self.document.data, *card, "effect") if copies and face.effect else ""
            for nth, found in enumerate(re.finditer(r"(\w+)\W+(\d+)", text)):
                label, place = f'{face.name}: "{found[1].lower()}" count', (*card, "effect")
                yield Parameter(label, place, int(found[2]), 1, _MOST_MOVED, (text, nth))

    def levers(self, rules: Mapping[str, str], metrics: Sequence[Metric]) -> Parameters:
        """The counts to tune, in groups: cards that play alike, all actions, each size of dish."""
        lines = sorted(
            self._lines().items(),
            key=lambda entry: (entry[1].face.effect or "", entry[1].face.tastes, -entry[1].copies),
        )
        # The hard bot's games are so much dearer that fewer packs can be tried.
        is_dear = SKILL in metrics
        groups: defaultdict[object, list[int]] = defaultdict(list)
        for number, (_, (face, _)) in enumerate(lines):
            if face.effect or not is_dear:
                groups[face.effect, face.tastes].append(number)
            groups["action" if face.effect else len(face.tastes)].append(number)
        # A card could always be cured by cutting it, which the designer can do without us.
        least = int(any(metric in STUDY.balance for metric in metrics))
        parameters = [
            Parameter(f"{face.name}: count", place, copies, min(least, copies), _MOST_COPIES)
            for place, (face, copies) in lines
        ]
        parameters += self._numbers_in_effects()
        all_groups = [
            *groups.values(),
            *([number] for number in range(len(lines), len(parameters))),
        ]
        if is_dear:
            return Parameters(parameters, all_groups, (1, 2, 4), games=4000, effort=1200)
        return Parameters(parameters, all_groups, (1, 2, 3, 5, 8, 13), games=25_000, effort=3400)
