"""Takeout players with one idea each. In all else they take the most new tastes."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from kitchen.games.takeout.types import moves
from kitchen.games.takeout.types.moves import Move
from kitchen.games.takeout.types.view import View


@dataclass(frozen=True)
class Diner:
    # The kinds of move that it makes whenever it can, and those that it makes only if it must.
    always: tuple[type[Move], ...] = ()
    never: tuple[type[Move], ...] = ()

    def __call__(self, view: View, legal: Sequence[Move], rng: random.Random) -> Sequence[Move]:
        seat = view.to_move or 0
        me, rival = view.players[seat], view.players[1 - seat]
        cards = {card.card: card for card in (*(me.hand or ()), *me.meal, *rival.meal, *view.table)}

        def gain(card: int, lacks: Sequence[str]) -> int:
            return len({*cards[card].tastes} & {*lacks})

        def needed(card: int, meal: Sequence[int]) -> int:
            others = [*meal]
            others.remove(card)
            return len(
                {*cards[card].tastes} - {taste for other in others for taste in cards[other].tastes}
            )

        mine, theirs = ([card.card for card in player.meal] for player in (me, rival))

        def merit(move: Move) -> float:
            """A move that is no use comes after the best discard."""
            match move:
                case moves.DrawTable():
                    return gain(view.table[-1].card, me.lacks) - 0.5
                case moves.Serve(card) | moves.Phrasebook(_, card):
                    return gain(card, me.lacks) * 4 - 2
                case moves.Chopsticks(_, _, dish):
                    return gain(dish, me.lacks) * 4 + needed(dish, theirs) - 2
                case moves.Ganbei(_, _, dish, give):
                    lost = needed(give, mine) + gain(give, rival.lacks) / len(rival.lacks)
                    return (gain(dish, me.lacks) - lost) * 4 + needed(dish, theirs) - 2
                case moves.Dabao(_, _, dish):
                    return needed(dish, theirs) * len(rival.tastes) - 4
                case moves.Discard(card):
                    worth = gain(card, me.lacks) + bool(cards[card].effect)
                    return -(worth + gain(card, rival.lacks) / len(rival.lacks)) / 4
            return 0.1

        def rank(move: Move) -> tuple[int, float, float]:
            liking = isinstance(move, self.always) - isinstance(move, self.never)
            return liking, merit(move), rng.random()

        return [max(legal, key=rank)]


_ACTIONS = (moves.Chopsticks, moves.Ganbei, moves.Dabao, moves.Phrasebook, moves.Fuwuyuan)
IDEAS = {
    "always steal": Diner((moves.Chopsticks, moves.Ganbei)),
    "always spoil": Diner((moves.Dabao,)),
    "food rush": Diner((moves.Serve,), _ACTIONS),
    "play everything": Diner((moves.Serve, *_ACTIONS)),
    "always the Table": Diner((moves.DrawTable,)),
    "never the Table": Diner((moves.DrawKitchen,)),
}
