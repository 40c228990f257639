"""The built-in bots, as callables like any other."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from kitchen.api import arguments
from kitchen.api.game import Seat
from kitchen.core import Action, KitchenError
from kitchen.core.types import BOTS, REAL_TIME_BOTS
from kitchen.host.bots.user_bots import GLANCE


@dataclass(eq=False, repr=False)
class Bot:
    """A built-in bot. One can play several seats, and game after game."""

    _name: str
    _seeds: random.Random
    # By seat: the checksum of the expected position, and the remaining actions of a planned move.
    _plans: dict[int, tuple[int, list[Action]]] = field(default_factory=dict)
    # By seat, in real time: the tick of the bot's last call, and its serialised state.
    _minds: dict[int, tuple[int, bytes]] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<Bot: {self._name.removeprefix('bot:')}>"

    # In a game with turns it always gives an action, so `Action | None` would only be a nuisance.
    def __call__(self, seat: Seat[Any], /) -> Any:
        if not isinstance(seat, Seat):
            raise KitchenError(f"A bot takes a seat, such as game.seat(0), not {seat!r}.")
        if self._name not in seat._game_rules.bots:
            raise KitchenError(
                f"{seat._game_rules.name} has no {self._name.removeprefix('bot:')} bot. "
                f"Use one of: {_levels(seat._game_rules.bots)}."
            )
        return self._tap(seat) if seat._game_rules.facts.real_time else self._move(seat)

    def _move(self, seat: Seat[Any]) -> Action:
        if not seat.legal_actions():
            raise KitchenError(f"Seat {seat.number} is not to move.")
        expected, plan = self._plans.pop(seat.number, (0, []))
        if not plan or expected != seat._known.native.checksum:
            plan = seat._known.imagine(seat.number, self._seeds.getrandbits(64)).decide(self._name)
        if plan[1:]:
            after = seat._known.copy()
            after.native.apply(plan[0], None)
            if plan[1] in after.native.legal_actions(seat.number):
                self._plans[seat.number] = after.known_to(seat.number).native.checksum, plan[1:]
        return plan[0]

    def _tap(self, seat: Seat[Any]) -> Action | None:
        native = seat._known.native
        looked, mind = self._minds.get(seat.number, (0, b""))
        if native.position < looked or not mind:
            mind, seed = b"", self._seeds.getrandbits(64)
        else:
            seed = 0
        # A host asks only every GLANCE ticks, so look half that further ahead to tap nearest to
        # time.
        lead = seat.reaction and seat.reaction + GLANCE // 2
        tap, mind = native.react(seat.number, self._name, seed, mind, lead)
        self._minds[seat.number] = native.position, mind
        return tap if seat.reaction or tap in seat.legal_actions() else None


def _levels(bots: Iterable[str]) -> str:
    return ", ".join(bot.removeprefix("bot:") for bot in bots)


def level_name(level: object) -> str:
    name = f"bot:{str(level).lower().removeprefix('bot:')}"
    if name not in (known := dict.fromkeys((*BOTS, *REAL_TIME_BOTS))):
        raise KitchenError(f"There is no bot {level!r}. Use one of: {_levels(known)}.")
    return name


def bot(level: str, seed: int | None = None) -> Bot:
    """Makes a `random`, `easy`, `medium` or `hard` bot. A seed makes it repeatable.

    The games with turns also have an `expert`, and Dinner Rush has a `newcomer`.
    """
    return Bot(level_name(level), random.Random(arguments.seed_or_new(seed)))
