"""The position as plain sentences."""

from collections.abc import Sequence

from kitchen.games.takeout.types.moves import DrawTable, Move
from kitchen.games.takeout.types.view import Card, View


def _list(cards: Sequence[Card]) -> str:
    return (
        ", ".join(
            f"{card.name} ({'action' if card.effect else ' and '.join(card.tastes) or 'no taste'})"
            for card in cards
        )
        or "nothing"
    )


def describe(view: View, titles: Sequence[str]) -> list[str]:
    lines = [
        f"Player {seat + 1}, {title}, holds {player.hand_size} and needs {', '.join(player.lacks) or 'nothing'}. Meal: {_list(player.meal)}."
        for seat, (title, player) in enumerate(zip(titles, view.players, strict=True))
    ]
    lines.append(
        f"The Kitchen has {view.kitchen_size} cards. The Table, top first: {_list(view.table[::-1])}."
    )
    return lines + [
        f"Your hand: {_list(player.hand)}." for player in view.players if player.hand is not None
    ]


def annotate(view: View, move: Move) -> str:
    return f": {_list(view.table[-1:])}" if isinstance(move, DrawTable) else ""


def shortcuts(view: View) -> list[str]:
    """Takeout needs no typed shortcuts, because each move is already a single choice."""
    return []


def command(view: View, text: str) -> Sequence[Move] | str:
    return ""
