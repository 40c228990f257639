"""Experiments on a board, and the edits that `tune` may make to it."""

import functools
import random
from collections.abc import Iterator, Mapping, Sequence

from kitchen.core import KitchenError
from kitchen.games.point_chef.boards import board_of
from kitchen.games.point_chef.lab import edits
from kitchen.games.point_chef.lab.edits import Edit, Picture
from kitchen.games.point_chef.types.view import WORKER_TITLES
from kitchen.lab.study import FIRST_SIDE, Metric
from kitchen.lab.workshop import Arm, Levers, Trials, Workshop
from kitchen.storage.packs.documents import Values

Edits = tuple[Edit, ...]


class _Redrawing(Levers[Edits]):
    untouched, games, effort = (), 4000, 4000

    def __init__(self, picture: Picture, *, is_even: bool) -> None:
        self._first, self._is_even = picture, is_even

    def _picture(self, changes: Edits) -> Picture:
        return functools.reduce(lambda picture, edit: edit.applied(picture), changes, self._first)

    def _choices(self, changes: Edits) -> Iterator[Edit]:
        return edits.choices(self._picture(changes), is_even=self._is_even)

    def steps(self, changes: Edits) -> Iterator[Edits]:
        yield from ((*changes, edit) for edit in self._choices(changes))
        for at in range(len(changes)):
            rest = changes[:at] + changes[at + 1 :]
            # Undo an edit only if all the later ones are still valid without it.
            if all(rest[done] in self._choices(rest[:done]) for done in range(at, len(rest))):
                yield rest

    def size(self, changes: Edits) -> int:
        return len(changes)

    def values(self, changes: Edits) -> Values:
        return {("board",): edits.draw(self._picture(changes))} if changes else {}

    def words(self, changes: Edits) -> list[str]:
        return [change.words for change in changes]


class BoardWorkshop(Workshop):
    def trials(self, rules: Mapping[str, str], rng: random.Random) -> Trials:
        if rules["handicap"] != "off":
            raise KitchenError("Workers are measured by a handicap, so add --rule handicap=off.")
        arms = {title: [Arm(rules={"handicap": worker})] for worker, title in WORKER_TITLES.items()}
        meaning = "Strength is the points of winning chance that side 1 loses if it has no worker of this kind."
        return Trials(arms, FIRST_SIDE, meaning, games=2000, sign=-1)

    def levers(self, rules: Mapping[str, str], metrics: Sequence[Metric]) -> Levers[Edits]:
        picture = edits.read(board_of(self.pack)[1])
        return _Redrawing(picture, is_even=FIRST_SIDE not in metrics)
