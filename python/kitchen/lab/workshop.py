"""The interfaces through which `cards`, `tune` and sweeps alter a game's pack."""

import difflib
import functools
import random
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from kitchen.core import KitchenError
from kitchen.core.text import keyword
from kitchen.lab.study import Metric
from kitchen.storage.packs import Pack
from kitchen.storage.packs.documents import Document, Values

C = TypeVar("C", bound=Hashable)


def card_called(wanted: str, names: Sequence[str]) -> str | None:
    """The card with this name, or else with this name in another case or spacing."""
    alike = (name for name in names if keyword(name) == keyword(wanted))
    return wanted if wanted in names else next(alike, None)


def find_card(wanted: str, names: Sequence[str], pack_name: str) -> str:
    if found := card_called(wanted, names):
        return found
    close = difflib.get_close_matches(wanted, names, 1, 0.6)
    hint = f' Did you mean "{close[0]}"?' if close else ""
    raise KitchenError(f'{pack_name} has no card "{wanted}".{hint}')


@dataclass(frozen=True)
class Arm:
    """One arm of an experiment: how its games differ from those of the unchanged pack."""

    values: Values = field(default_factory=dict)
    rules: Mapping[str, str] = field(default_factory=dict)
    # The number of a card that seat 0 starts with.
    held: int | None = None


class Trials(NamedTuple):
    """The experiment that `cards` runs. A card's strength is its change in `metric`, times `sign`.

    A card's games are split equally between its arms.
    """

    arms: Mapping[str, Sequence[Arm]]
    metric: Metric
    # What the strength is, in a sentence.
    meaning: str
    games: int
    sign: int = 1
    # A strength within this of zero is too small to matter.
    slight: float = 5

    def only(self, wanted: str, pack_name: str) -> "Trials":
        name = find_card(wanted, [*self.arms], pack_name)
        return self._replace(arms={name: self.arms[name]})


class Levers(ABC, Generic[C]):
    """The edits that `tune` may make. A value of type `C` holds the changes made so far."""

    untouched: C
    # How many games confirm a result, and the search's budget in decisions per such game.
    games: int
    effort: int

    @abstractmethod
    def steps(self, changes: C) -> Iterable[C]:
        """The change sets that are one edit away. Some may not make valid packs."""

    @abstractmethod
    def size(self, changes: C) -> int:
        """How far the changes take the pack from where it was."""

    @abstractmethod
    def values(self, changes: C) -> Values: ...

    @abstractmethod
    def words(self, changes: C) -> list[str]: ...


class Workshop:
    """The base class for altering a game's pack. `rules` holds every house rule in force."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack

    @functools.cached_property
    def document(self) -> Document:
        return Document(self.pack.text)

    def warnings(self) -> list[str]:
        """What looks unwise in a valid pack, without playing it."""
        return []

    def card_names(self) -> list[str]:
        """The names of the cards whose counts can be changed."""
        return []

    def with_counts(self, counts: Mapping[str, int]) -> Values:
        return {}

    def trials(self, rules: Mapping[str, str], rng: random.Random) -> Trials:
        raise KitchenError(f"{self.pack.game} has no cards to measure.")

    def levers(self, rules: Mapping[str, str], metrics: Sequence[Metric]) -> Levers[Any]:
        raise KitchenError(f"{self.pack.game} has nothing in its pack to tune.")
