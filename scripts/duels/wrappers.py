"""A built-in bot with one simple rule laid over it: never, or always, to make one sort of move."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kitchen import games
from kitchen.core import Action, Halt
from kitchen.core.session import Session
from scripts.duels.takeout import Diner

# Point Chef's stronger bots weigh whole moves, so the core applies the rule to their choice.
WHOLE_MOVES = (
    "place a Head Chef",
    "place a Bartender",
    "place a Waiter",
    "place",
    "move a Head Chef",
    "attack",
    "cross a spill",
    "deliver",
    "lose ground",
    "go a whole allowance",
    "run",
)
# For the other bots, a sort is a kind of action, or the worker that one places.
ACTIONS = {
    "point-chef": ("head-chef", "bartender", "waiter", "place", "fight", "stop", "reroll"),
    "takeout": (
        "draw_table",
        "serve",
        "chopsticks",
        "ganbei",
        "dabao",
        "phrasebook",
        "fuwuyuan",
        "discard",
    ),
}


@dataclass(frozen=True)
class Wrapped:
    level: str
    sort: str
    is_for: bool

    def __str__(self) -> str:
        return f"{'always' if self.is_for else 'never'} {self.sort}"

    def _is_of_the_sort(self, action: Action) -> bool:
        return self.sort in (action.kind, action.fields.get("worker"))

    def __call__(self, session: Session) -> Sequence[Action]:
        native, game, bot = session.native, session.facts.game, f"bot:{self.level}"
        if _weighs_whole_moves(game, self.level):
            return native.decide(bot, Halt(), (self.sort, self.is_for))
        plan = session.decide(bot)
        allowed = [
            it for it in native.legal_actions(None) if self._is_of_the_sort(it) == self.is_for
        ]
        if any(map(self._is_of_the_sort, plan)) == self.is_for:
            return plan
        if not allowed or plan[0] in allowed:
            return plan[:1]
        rng, codec = random.Random(native.checksum), games.find(game).codec
        if game != "takeout":
            return [rng.choice(allowed)]
        view = codec.view(session, native.to_move or 0)
        return [*map(session.action, Diner()(view, [*map(codec.move, allowed)], rng))]


def _weighs_whole_moves(game: str, level: str) -> bool:
    return game == "point-chef" and level != "easy"


def around(game: str, level: str) -> Iterator[Wrapped]:
    for sort in WHOLE_MOVES if _weighs_whole_moves(game, level) else ACTIONS[game]:
        yield from (Wrapped(level, sort, is_for) for is_for in (False, True))
