"""What `cards`, `tune` and a sweep need of a game: ways to alter one of its packs."""

import functools
import random
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from kitchen.core import KitchenError
from kitchen.lab.study import Metric
from kitchen.storage.packs import Pack
from kitchen.storage.packs.documents import Document, Values

C = TypeVar("C", bound=Hashable)


@dataclass(frozen=True)
class Arm:
    """One arm of an experiment: how its games differ from those of the pack as it is."""

    values: Values = field(default_factory=dict)
    rules: Mapping[str, str] = field(default_factory=dict)
    # The number of a card that seat 0 starts with.
    held: int | None = None


class Trials(NamedTuple):
    """A card's strength is what its arms do to `metric`, times `sign`. Each arm gets an equal part
    of the games."""

    arms: Mapping[str, Sequence[Arm]]
    metric: Metric
    # What the strength is, in a sentence.
    meaning: str
    games: int
    sign: int = 1


class Levers(ABC, Generic[C]):
    """The edits that `tune` may make. A `C` is all those made so far."""

    untouched: C
    # The games that confirm a result, and the decisions that a search may spend for each of them.
    games: int
    effort: int

    @abstractmethod
    def steps(self, changes: C) -> Iterable[C]:
        """Where one more move leads, forwards or back. Some may not be sound packs."""

    @abstractmethod
    def size(self, changes: C) -> int: ...

    @abstractmethod
    def values(self, changes: C) -> Values: ...

    @abstractmethod
    def words(self, changes: C) -> list[str]: ...


class Workshop:
    """As it stands it alters nothing. `rules` has every house rule in force."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack

    @functools.cached_property
    def document(self) -> Document:
        return Document(self.pack.text)

    def card_names(self) -> list[str]:
        """Those that have a count."""
        return []

    def with_counts(self, counts: Mapping[str, int]) -> Values:
        return {}

    def trials(self, rules: Mapping[str, str], lot: random.Random) -> Trials:
        raise KitchenError(f"{self.pack.game} has no cards to measure.")

    def levers(self, rules: Mapping[str, str], metrics: Sequence[Metric]) -> Levers[Any]:
        raise KitchenError(f"{self.pack.game} has nothing in its pack to tune.")
