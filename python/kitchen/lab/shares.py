"""A share of a run's games, which any thread, process or machine plays to the same result."""

import contextlib
import random
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from kitchen.core import Halt, Setup
from kitchen.core.session import Session, restore_setup
from kitchen.host.bots.user_bots import BotError, UserBots, play_shift, play_turns


class Scripts(Protocol):
    """Users' bots as source, which can be sent to another process."""

    @property
    def players(self) -> Sequence[str]:
        """The players, as a game's record names them."""

    def load(self) -> UserBots: ...


@dataclass
class Share:
    setup: Setup
    players: list[str]
    # The run's seed, the card that seat 0 holds, and whether each probe is played.
    deal: tuple[int, int | None, bool, bool]
    games: tuple[int, int]
    has_rows: bool
    scripts: Scripts | None
    # Only a thread of the same process hears it.
    halt: Halt = field(default_factory=Halt)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"setup": self.setup.freeze(), "halt": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, setup=restore_setup(*state["setup"]), halt=Halt())

    def _with_scripts(self, scripts: Scripts) -> list[Session]:
        """The bots are loaded afresh, so that what they remember depends on this share alone."""
        seed, played = self.deal[0], list[Session]()
        # What a bot prints must not land in the JSON or the CSV.
        with contextlib.redirect_stdout(sys.stderr):
            random.seed(seed)
            bots = scripts.load()
            for number in range(*self.games):
                played.append(game := Session(self.setup.opening(self.players, self.deal, number)))
                random.seed(f"{seed} {number}")
                try:
                    (play_shift if game.native.to_move is None else play_turns)(game, bots)
                except BotError as fault:
                    raise BotError(f"In game {number + 1} of --seed {seed}, {fault}") from None
        return played

    def tally(self) -> tuple[str, float]:
        """The games' figures as JSON, and the seconds that they took."""
        began = time.perf_counter()
        if self.scripts:
            played = [game.native for game in self._with_scripts(self.scripts)]
            text = self.setup.tally(self.players, self.deal, self.games[0], played, self.has_rows)
        else:
            text = self.setup.simulate(
                self.players, self.deal, self.games, self.has_rows, self.halt
            )
        return text, time.perf_counter() - began

    def last_game(self) -> Session:
        if self.scripts:
            return self._with_scripts(self.scripts)[-1]
        return Session(
            self.setup.simulated(self.players, self.deal[0], self.games[1] - 1, self.halt)
        )
