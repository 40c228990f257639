"""What the player is asked."""

from kitchen.games.takeout.input.cursor import Cursor
from kitchen.games.takeout.text import cards
from kitchen.games.takeout.types.view import Card, Spot
from kitchen.text.lines import Span, clip, width_of

_ASKS = {
    "chopsticks": "Take which dish?",
    "dabao": "Box up which dish?",
    "ganbei": "Take which dish?",
    "phrasebook": "Order which dish?",
    "give": "Give which of yours?",
}


def _title_of(spot: Spot, cursor: Cursor) -> str:
    if spot.seat is None:
        return f"The {spot.pile.removesuffix('_bottom').title()}" + " pile" * (spot.pile == "spent")
    is_own = spot.seat == cursor.frame.view.to_move
    return (
        f"Your {spot.pile}" if is_own else f"{cursor.frame.facts.titles[spot.seat]}'s {spot.pile}"
    )


def _ask(cursor: Cursor, discard_key: str) -> tuple[Span, bool]:
    """The words of the prompt, and whether the chosen card's description follows them."""
    view, question, card = cursor.frame.view, cursor.chooser.question(), cursor.chooser.card
    titles = cursor.frame.facts.titles
    if question and view.playing:
        return (
            f"{_title_of(view.playing.spot, cursor)}: {view.playing.question}",
            "accent bold",
        ), True
    if question and card and cursor.aimed is not None:
        whom = "Whose meal?" if card.effect in _ASKS else f"Play {clip(card.name, 16)} on whom?"
        return (
            f"{whom}  {clip(titles[cursor.aimed], 12)}, whose meal is below",
            "accent bold",
        ), False
    if question and card:
        return (_ASKS.get(question.part) or _ASKS[card.effect or ""], "accent bold"), True
    if cursor.browsing:
        return (f"{cursor.rows()[cursor.browsing][0]}.", "bold"), True
    if view.to_move is None or cursor.frame.is_over:
        return (cursor.frame.last_word, "good solid bold"), False
    if not cursor.frame.legal:
        what = f" {view.playing.card.name}" if view.playing else ""
        return (f"{titles[view.to_move]} is playing{what}…", "muted"), False
    if cursor.drawing:
        ask = f"{titles[view.to_move]}: draw from the Kitchen, or take the Table's top card."
        return (ask, "accent bold"), False
    if not any(map(cursor.chooser.playable, cursor.row())):
        ask = f"Discard with {discard_key}." if discard_key else "Discard a card."
    else:
        ask = "Play or discard." if cursor.chooser.may_discard else "Play a card."
    return (ask, "accent bold"), True


def prompt(cursor: Cursor, discard_key: str, width: int) -> tuple[Span, Card | None]:
    """The prompt, and the chosen card if its rule is too long to be given there."""
    ((words, ink), has_card), row = _ask(cursor, discard_key), cursor.row()
    if not has_card or cursor.at >= len(row):
        return (words, ink), None
    card, room = row[cursor.at], width - width_of(words) - 2
    line = f"{words}  {cards.describe(card, room)}", ink
    return line, card if cards.is_too_long(card, room) else None
