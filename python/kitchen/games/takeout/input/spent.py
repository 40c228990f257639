"""The Spent pile in the order that its cards were laid down."""

from kitchen.games.takeout.types import GameFrame
from kitchen.games.takeout.types.events import Discarded, Moved, Played
from kitchen.games.takeout.types.view import Card, Spot


def in_order(frame: GameFrame) -> list[Card]:
    """The Spent pile, oldest first. The view does not keep this order, so the events supply it."""
    left, latest_first = [*frame.view.spent], []
    for told in reversed(frame.events):
        if not left:
            break
        match told.event:
            case Played(action=move):
                number = getattr(move, "card", None)
            case Discarded(card=number) | Moved(end=Spot("spent"), card=number):
                pass
            case _:
                continue
        if card := next((spent for spent in left if spent.card == number), None):
            left.remove(card)
            latest_first.append(card)
    # The rest came in a swap of whole piles.
    return left + latest_first[::-1]
