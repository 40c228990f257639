"""A seat's view as numbers, for learning agents. Seats are counted round from the viewer."""

from collections.abc import Callable, Sequence
from functools import partial

from kitchen.games.takeout.moves import Discard, Move
from kitchen.games.takeout.view import TASTES, Card, View


def observer(moves: Sequence[Move]) -> Callable[[View, int], list[int]]:
    """Every kind of card can be discarded, so the moves tell which kinds the deck has."""
    return partial(_observe, [move.card for move in moves if isinstance(move, Discard)])


def _observe(kinds: Sequence[int], view: View, seat: int) -> list[int]:
    def counts(pile: Sequence[Card]) -> list[int]:
        numbers = [card.card for card in pile]
        return [numbers.count(kind) for kind in kinds]

    numbers = counts(view.players[seat].hand or ())
    for player in view.players[seat:] + view.players[:seat]:
        numbers += [
            *counts(player.meal),
            *counts(player.shown),
            player.hand_size,
            *(taste in player.tastes for taste in TASTES),
        ]
    for pile in (view.table[-1:], view.table, view.spent, view.buried):
        numbers += counts(pile)
    return [
        *numbers,
        view.kitchen_size,
        seat,
        view.to_move == seat,
        view.has_drawn,
        view.played_food,
        view.played_action,
        view.turns,
    ]
