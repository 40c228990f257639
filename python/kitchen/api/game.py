"""Playing the games from Python."""

import difflib
import os
from typing import TYPE_CHECKING, Any, Generic, Literal, SupportsIndex, overload

from kitchen import games
from kitchen.api import arguments
from kitchen.api.arguments import Pack, Players, Rules
from kitchen.core import Action, IllegalActionError, SaveError
from kitchen.core.extras import need
from kitchen.core.session import Session
from kitchen.host.game_rules import AnyGameRules
from kitchen.host.results.saved_games import rules_of
from kitchen.storage import saves

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    # With a default, a bare `Game` stays a whole annotation.
    from typing_extensions import TypeVar

    from kitchen import views

    V = TypeVar("V", covariant=True, default=Any)
else:
    from typing import TypeVar

    V = TypeVar("V", covariant=True)

_MOST_TICKS = 2**32 - 1


def _find(session: Session, text: str, seat: int | None) -> Action:
    """Finds the action with this description, preferring a legal one if several match."""
    native = session.native
    legal = [] if seat is None else native.legal_actions(seat)
    actions = [*legal, *native.setup.every_action()]
    for tidy in (str, lambda words: " ".join(str(words).casefold().split())):
        wanted = tidy(text)
        if found := next((action for action in actions if tidy(action) == wanted), None):
            return found
    close = difflib.get_close_matches(str(text)[:200], [*map(str, legal or actions)], 1)
    hint = f" Did you mean {close[0]!r}?" if close else ""
    raise IllegalActionError(f"This game has no action {text!r:.200}.{hint}")


class Game(Generic[V]):
    """A game in progress, from `new_game` or `load`. Seats are numbered from 0."""

    __slots__ = ("_core", "_game_rules", "_session")

    def __init__(self, session: Session, game_rules: AnyGameRules | None = None, /) -> None:
        self._session = session
        self._core, self._game_rules = (
            session.native,
            game_rules or rules_of(games.CATALOGUE, session),
        )

    def __repr__(self) -> str:
        return f"<Game: {self._session.facts.game}{', over' if self.is_over else ''}>"

    def __copy__(self) -> "Game[V]":
        return Game(self._session.copy(), self._game_rules)

    def __deepcopy__(self, memo: object) -> "Game[V]":
        return self.__copy__()

    def __reduce__(self) -> tuple[object, ...]:
        return Game, (self._session,)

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
        """A digest of the position and of the random state."""
        return self._core.checksum

    def legal_actions(self, seat: int | None = None) -> list[Action]:
        """What `seat` may do now. It defaults to the seat to move."""
        return self._core.legal_actions(seat)

    def apply(self, action: Action, seat: int | None = None) -> None:
        """Plays an action, or raises `IllegalActionError` and changes nothing."""
        self._core.apply(action, seat)

    def advance(self, ticks: int) -> None:
        """Lets time pass in Dinner Rush, in ticks of 10 ms."""
        self._core.advance(arguments.whole("ticks", ticks, _MOST_TICKS))

    def action(self, text: str) -> Action:
        """The action whose `str()` is `text`, whether or not it is legal now."""
        return _find(self._session, text, self.to_move)

    def _seat(self, seat: int | None) -> int:
        return arguments.whole("seat", seat, len(self._session.facts.players) - 1)

    def view(self, seat: int) -> V:
        """What `seat` may know, as a frozen object whose fields depend on the game."""
        view: V = self._game_rules.codec.view(self._session, self._seat(seat))
        return view

    def seat(self, seat: int | None) -> "Seat[V]":
        """What a bot in `seat` is given now. `None` is the seat to move."""
        seat = self._seat(self.to_move if seat is None and self.to_move is not None else seat)
        return Seat(self._session.known_to(seat), seat, 0, self._game_rules)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the game to a file atomically."""
        if self._core.is_imagined:
            raise SaveError("An imagined game has no past to replay, so it can only be pickled.")
        saves.write(self._session, arguments.path(path))


class Seat(Generic[V]):
    """A snapshot of what one player knows. It holds no secrets, and is never updated."""

    __slots__ = ("_game_rules", "_known", "_number", "_reaction", "_view")

    def __init__(
        self, known: Session, number: int, reaction: int, game_rules: AnyGameRules | None = None, /
    ) -> None:
        self._known, self._number, self._reaction = known, number, reaction
        self._game_rules = game_rules or rules_of(games.CATALOGUE, known)
        self._view: V | None = None

    def __repr__(self) -> str:
        return f"<Seat {self._number} of {self._game_rules.name}>"

    def __reduce__(self) -> tuple[object, ...]:
        return Seat, (self._known, self._number, self._reaction)

    @property
    def number(self) -> int:
        return self._number

    @property
    def reaction(self) -> int:
        """The ticks before this seat's tap takes effect in a hosted Dinner Rush. Otherwise 0."""
        return self._reaction

    @property
    def view(self) -> V:
        if self._view is None:
            self._view = self._game_rules.codec.view(self._known, self._number)
        return self._view

    def legal_actions(self) -> list[Action]:
        return self._known.native.legal_actions(self._number)

    def action(self, text: str) -> Action:
        """The action whose `str()` is `text`, whether or not it is legal now."""
        return _find(self._known, text, self._number)

    def observation(self) -> "tuple[NDArray[np.int16], NDArray[np.bool_]]":
        """What this seat knows and may do, as a `Batch`'s row has them. It needs NumPy."""
        need("numpy", "batch", "An observation")
        numbers, mask = self._known.native.observe(self._number)
        return numbers, mask.view(bool)

    @property
    def parts(self) -> dict[str, slice]:
        """Where each named part of an observation is."""
        return self._known.observation_parts()

    # Only Dinner Rush has a column for `None`, so `Action | None` would only be a nuisance.
    def action_at(self, index: SupportsIndex) -> Any:
        """The action of a mask's column, whether or not it is legal now. `None` is to wait."""
        columns = self._known.mask_columns()
        return columns[arguments.whole("index", index, len(columns) - 1)]

    def imagine(self, seed: int | None = None) -> Game[V]:
        """A possible game that fits what this seat knows. Hidden parts are drawn from `seed`."""
        return Game(
            self._known.imagine(self._number, arguments.seed_or_new(seed)), self._game_rules
        )


@overload
def new_game(
    game: Literal["takeout"],
    players: Players = None,
    seed: int | None = None,
    *,
    pack: Pack = None,
    rules: Rules = None,
) -> "Game[views.Takeout]": ...
@overload
def new_game(
    game: Literal["point-chef"],
    players: Players = None,
    seed: int | None = None,
    *,
    pack: Pack = None,
    rules: Rules = None,
) -> "Game[views.PointChef]": ...
@overload
def new_game(
    game: Literal["dinner-rush"],
    players: Players = None,
    seed: int | None = None,
    *,
    pack: Pack = None,
    rules: Rules = None,
) -> "Game[views.DinnerRush]": ...
@overload
def new_game(
    game: str,
    players: Players = None,
    seed: int | None = None,
    *,
    pack: Pack = None,
    rules: Rules = None,
) -> "Game[Any]": ...
def new_game(
    game: str,
    players: Players = None,
    seed: int | None = None,
    *,
    pack: Pack = None,
    rules: Rules = None,
) -> "Game[Any]":
    """Starts `dinner-rush`, `point-chef` or `takeout`.

    `players` is a number of seats, or their names. `pack` is a file, or a built-in pack's name.
    `rules` holds house rules. The caller plays every seat.
    """
    return Game(arguments.start(game, players, seed, pack, rules))


def load(path: str | os.PathLike[str]) -> Game[Any]:
    """Opens a save, or raises `SaveError` to say what is wrong with it."""
    return Game(saves.read(arguments.path(path)))
