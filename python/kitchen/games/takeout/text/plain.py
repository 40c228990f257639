"""The position as plain sentences."""

from collections.abc import Sequence

from kitchen.games.takeout.text.cards import in_words
from kitchen.games.takeout.types.moves import DrawTable, Move, Pick
from kitchen.games.takeout.types.view import Card, Player, View


def _list(cards: Sequence[Card]) -> str:
    return (
        ", ".join(
            f"{card.name} ({'action' if card.effect else ' and '.join(card.tastes) or 'no taste'})"
            for card in cards
        )
        or "nothing"
    )


def _player(player: Player) -> str:
    needs = f"{player.to_go} of " * bool(player.wild) + (", ".join(player.lacks) or "nothing")
    known = (*player.shown, *player.peeked) if player.hand is None else ()
    return (
        f"holds {player.hand_size} and needs {needs}. Meal: {_list(player.meal)}."
        + " The meal is shielded." * player.is_shielded
        + " They will miss a turn." * player.is_skipped
        + f" You know that they hold: {_list(known)}." * bool(known)
    )


def describe(view: View, titles: Sequence[str]) -> list[str]:
    lines = [
        f"Player {seat + 1}, {title}, {_player(player)}"
        for seat, (title, player) in enumerate(zip(titles, view.players, strict=True))
    ]
    lines.append(
        f"The Kitchen has {view.kitchen_size} cards. The Table, top first: {_list(view.table[::-1])}."
    )
    lines += [
        f"Card {above + 1} of the Kitchen is {_list([card])}." for above, card in view.glimpsed
    ]
    for hand in (player.hand for player in view.players if player.hand is not None):
        lines.append(f"Your hand: {_list(hand)}.")
        lines += [f"{card.name}: {card.wording}" for card in dict.fromkeys(hand) if card.effect]
    if view.playing:
        lines.append(f"{view.playing.card.name}: {view.playing.question}")
    return lines


def annotate(view: View, move: Move) -> str:
    if isinstance(move, Pick) and view.playing:
        return (
            f": {in_words(next(card for card in view.playing.choices if card.card == move.card))}"
        )
    return f": {_list(view.table[-1:])}" if isinstance(move, DrawTable) else ""


def shortcuts(view: View) -> list[str]:
    """Takeout needs no typed shortcuts, because each move is already a single choice."""
    return []


def command(view: View, text: str) -> Sequence[Move] | str:
    return ""
