"""Plays a match between two bots, on paired seeds."""

import contextlib
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from kitchen.core import Action, Halt
from kitchen.core.session import Session, restore_setup
from kitchen.host.bots.user_bots import BotError


class OwnBot(Protocol):
    """A user's bot. `ask` raises `BotError` for any fault that forfeits a game."""

    def ask(self, known: Session, seat: int) -> Action: ...

    def close(self) -> None: ...


class Entrant(NamedTuple):
    name: str
    # A built-in bot has none.
    make: Callable[[], OwnBot] | None = None


class Result(NamedTuple):
    """One game, for the first bot of the match."""

    score: float
    # Why the loser forfeited, if it did.
    fault: str = ""


@dataclass
class Leg:
    """Some pairs of games of a match. Both of a pair have one seed, with the seats swapped."""

    setup: tuple[str, bytes]
    entrants: tuple[Entrant, Entrant]
    seed: int
    pairs: range
    # Only a thread of the same process hears it.
    halt: Halt = field(default_factory=Halt)

    def __reduce__(self) -> tuple[object, ...]:
        return Leg, (self.setup, self.entrants, self.seed, self.pairs)

    def _game(self, own: Sequence[OwnBot | None], pair: int, first_seat: int) -> Result:
        seed = random.Random(f"{self.seed} {pair}").getrandbits(64)
        session = Session.start(restore_setup(*self.setup), ["One", "Two"], seed)
        native = session.native
        while (mover := native.to_move) is not None and not self.halt.is_set:
            side = int(mover != first_seat)
            try:
                actions = (
                    [bot.ask(session.known_to(mover), mover)]
                    if (bot := own[side])
                    else session.decide(self.entrants[side].name, self.halt)
                )
            except BotError as fault:
                return Result(side, str(fault))
            session.play_whole(actions, mover)
        return Result(session.score(first_seat))

    def play(self) -> list[tuple[Result, Result]]:
        with contextlib.ExitStack() as stack:
            own = [
                stack.enter_context(contextlib.closing(entrant.make())) if entrant.make else None
                for entrant in self.entrants
            ]
            return [(self._game(own, pair, 0), self._game(own, pair, 1)) for pair in self.pairs]
