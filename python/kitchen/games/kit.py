"""The one interface through which a game joins Kitchen.

Each layer declares the part that it uses: `host.rulebook.GameRules`, `ui.kit.Playable`, and the rest
here. A game's methods import their modules when called, so that the menu and `simulate` start fast.
"""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol, TypeVar

from kitchen.core import KitchenError
from kitchen.core.types import BaseMove, E, M, V
from kitchen.ui.game_ui import Playable

if TYPE_CHECKING:
    from kitchen.lab.printing import Printout
    from kitchen.lab.study import Study
    from kitchen.lab.workshop import Workshop
    from kitchen.storage.packs import Pack

_View = TypeVar("_View", contravariant=True)
_Move = TypeVar("_Move", contravariant=True)


class Words(Protocol[_View, _Move]):
    """A position as plain sentences."""

    def describe(self, view: _View, titles: Sequence[str], /) -> list[str]: ...

    def annotate(self, view: _View, move: _Move, /) -> str:
        """What a player would want to know about a choice, beyond its name."""

    def shortcuts(self, view: _View, /) -> list[str]:
        """How to make a whole move with one command, and which are worth knowing."""

    def command(self, view: _View, text: str, /) -> Sequence[BaseMove] | str:
        """The moves that a line asks for, or why it can't have them. Empty if it is no command."""


class Kit(Playable[V, E, M]):
    @abstractmethod
    def study(self) -> "Study": ...

    @abstractmethod
    def workshop(self, pack: "Pack") -> "Workshop": ...

    @abstractmethod
    def printout(self, pack: "Pack", credit: str) -> "Printout":
        """`credit` names the game and its designer."""

    def words(self) -> Words[V, M]:
        raise KitchenError(f"{self.title} is played in real time, so it has no plain mode.")
