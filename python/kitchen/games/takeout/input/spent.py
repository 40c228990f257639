"""The Spent pile in the order that its cards were laid down."""

from kitchen.games.takeout.types import GameFrame
from kitchen.games.takeout.types.events import Discarded, Played
from kitchen.games.takeout.types.view import Card


def in_order(frame: GameFrame) -> list[Card]:
    """The Spent pile, oldest first. The view does not keep this order, so the events supply it."""
    left, latest_first = [*frame.view.spent], []
    for told in reversed(frame.events):
        if not left:
            break
        laid = told.event.action if isinstance(told.event, Played) else told.event
        if isinstance(told.event, Played | Discarded):
            number = getattr(laid, "card", None)
            if card := next((spent for spent in left if spent.card == number), None):
                left.remove(card)
                latest_first.append(card)
    return latest_first[::-1]
