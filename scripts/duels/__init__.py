"""Games between a bot and a scripted strategy, which the lab can't seat."""

import functools
import random
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from typing import Any, Protocol

from kitchen import games
from kitchen.core import Action
from kitchen.core.session import Session
from kitchen.core.types import BaseMove
from scripts import FIRST_SEED

# From a seat's view and its legal moves, the moves to make for as long as they are legal.
Idea = Callable[[Any, Sequence[Any], random.Random], Sequence[BaseMove]]


class Player(Protocol):
    def __call__(self, session: Session, /) -> Sequence[Action]: ...


@dataclass(frozen=True)
class Bot:
    level: str

    def __call__(self, session: Session) -> Sequence[Action]:
        return session.decide(f"bot:{self.level}")


@dataclass(frozen=True)
class Scripted:
    idea: Idea

    def __call__(self, session: Session) -> Sequence[Action]:
        codec, seat = games.find(session.facts.game).codec, session.native.to_move or 0
        legal = [*map(codec.move, session.native.legal_actions(None))]
        rng = random.Random(session.native.checksum)
        return [*map(session.action, self.idea(codec.view(session, seat), legal, rng))]


def score(game: str, pack: str | None, pair: tuple[Player, Player], number: int) -> float:
    """The first player's score. Each seed is played twice, with the seats swapped."""
    game_rules = games.find(game)
    session, first_seat = (
        game_rules.start(["A", "B"], {}, game_rules.pack(pack), number // 2),
        number % 2,
    )
    native = session.native
    while (mover := native.to_move) is not None:
        first, *rest = pair[mover != first_seat](session)
        native.apply(first, None)
        session.play_whole(rest, mover)
    return session.score(first_seat)


def scores(game: str, pack: str | None, pair: tuple[Player, Player], numbers: range) -> list[float]:
    with ProcessPoolExecutor() as pool:
        play = functools.partial(score, game, pack, pair)
        return [*pool.map(play, (2 * FIRST_SEED + number for number in numbers), chunksize=10)]


def wins(game: str, pack: str | None, first: Player, second: Player, count: int) -> int:
    """The first player's wins, with seats alternated. A draw is no win."""
    return scores(game, pack, (first, second), range(count)).count(1)
