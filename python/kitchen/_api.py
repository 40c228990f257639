"""Playing the games from Python."""

import operator
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from kitchen import games
from kitchen.core import Action, KitchenError
from kitchen.core.session import Session
from kitchen.core.types import MAX_SEED
from kitchen.host.library import book_of
from kitchen.storage import saves

_MOST_TICKS = 2**32 - 1


def _whole(name: str, value: Any, most: int) -> int:
    if not hasattr(value, "__index__") or not 0 <= operator.index(value) <= most:
        raise KitchenError(f"{name} must be a whole number from 0 to {most}, not {value!r}.")
    return operator.index(value)


def _path(value: object) -> Path:
    if not isinstance(value, str | os.PathLike) or "\0" in str(value):
        raise KitchenError(f"{value!r} is not a path.")
    return Path(value)


class Game:
    """A game in progress, from `new_game` or `load`. Seats are numbered from 0."""

    __slots__ = ("_core", "_kit", "_session")

    def __init__(self, session: Session, kit: games.AnyKit, /) -> None:
        self._session = session
        self._core, self._kit = session.native, kit

    def __repr__(self) -> str:
        return f"<Game: {self._session.facts.game}{', over' if self.is_over else ''}>"

    def __copy__(self) -> "Game":
        return Game(self._session.copy(), self._kit)

    def __deepcopy__(self, memo: object) -> "Game":
        return self.__copy__()

    @property
    def is_over(self) -> bool:
        return self._core.is_over

    @property
    def to_move(self) -> int | None:
        """The seat whose turn it is. `None` once the game is over, and in Dinner Rush."""
        return self._core.to_move

    @property
    def winners(self) -> list[int]:
        """The seats that won. Empty until the end, and for a draw or a lost shift."""
        return self._core.winners

    @property
    def checksum(self) -> int:
        """A digest of the position and of the chance to come."""
        return self._core.checksum

    def legal_actions(self, seat: int | None = None) -> list[Action]:
        """What `seat` may do now. It defaults to the seat to move."""
        return self._core.legal_actions(seat)

    def apply(self, action: Action, seat: int | None = None) -> None:
        """Plays an action, or raises `IllegalActionError` and changes nothing."""
        self._core.apply(action, seat)

    def advance(self, ticks: int) -> None:
        """Lets time pass in Dinner Rush, in ticks of 10 ms."""
        self._core.advance(_whole("ticks", ticks, _MOST_TICKS))

    def view(self, seat: int) -> Any:
        """What `seat` may know, as a frozen object whose fields depend on the game."""
        facts = self._session.facts
        seat = _whole("seat", seat, len(facts.players) - 1)
        return self._kit.codec.view(self._session, seat)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the game to a file, in one step."""
        saves.write(self._session, _path(path))


def new_game(
    game: str,
    players: int | Sequence[str] | None = None,
    seed: int | None = None,
    *,
    pack: str | os.PathLike[str] | None = None,
    rules: Mapping[str, object] | None = None,
) -> Game:
    """Starts `dinner-rush`, `point-chef` or `takeout`.

    `players` is a number of seats, or their names. `pack` is a file, or a built-in pack's name.
    `rules` holds house rules. The caller plays every seat.
    """
    kit = games.find(str(game))
    if isinstance(players, Sequence) and not isinstance(players, str):
        names = [str(name) for name in players]
    else:
        seats = len(kit.default_players) if players is None else _whole("players", players, 99)
        names = [f"Player {seat + 1}" for seat in range(seats)]
    if rules is not None and not isinstance(rules, Mapping):
        raise KitchenError(f"rules must be a mapping, such as {{'undo': 'free'}}, not {rules!r}.")
    spelled = {str(key): str(value) for key, value in rules.items()} if rules else {}
    kit = kit.played_with(spelled)
    chosen = None if pack is None else kit.pack(_path(pack))
    seed = None if seed is None else _whole("seed", seed, MAX_SEED)
    return Game(kit.start(names, spelled, chosen, seed), kit)


def load(path: str | os.PathLike[str]) -> Game:
    """Opens a save, or raises `SaveError` to say what is wrong with it."""
    session = saves.read(_path(path))
    return Game(session, book_of(games.CATALOGUE, session))
