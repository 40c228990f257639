"""What the player is asked."""

from kitchen.games.takeout.input.cursor import Cursor
from kitchen.games.takeout.text import cards
from kitchen.text.lines import Span, width_of

_ASKS = {
    "seat": "Whose meal?",
    "chopsticks": "Take which dish?",
    "dabao": "Box up which dish?",
    "ganbei": "Take which dish?",
    "phrasebook": "Order which dish?",
    "give": "Give which of yours?",
}


def prompt(cursor: Cursor, discard_key: str, width: int) -> Span:
    view, question, row = cursor.frame.view, cursor.chooser.question(), cursor.row()
    titles = cursor.frame.facts.titles

    def with_card(words: str) -> str:
        if cursor.at >= len(row):
            return words
        return f"{words}  {cards.describe(row[cursor.at], width - width_of(words) - 2)}"

    if question and (card := cursor.chooser.card):
        ask = _ASKS.get(question.part) or _ASKS[card.effect or ""]
        if cursor.aimed is not None:
            return f"{ask}  {titles[cursor.aimed]}", "accent bold"
        return with_card(ask), "accent bold"
    if cursor.browsing:
        return with_card(f"{cursor.rows()[cursor.browsing][0]}."), "bold"
    if view.to_move is None or cursor.frame.is_over:
        return cursor.frame.last_word, "good solid bold"
    if not cursor.frame.legal:
        return f"{titles[view.to_move]} is playing…", "muted"
    if cursor.drawing:
        ask = f"{titles[view.to_move]}: draw from the Kitchen, or take the Table's top card."
        return ask, "accent bold"
    if not any(map(cursor.chooser.playable, row)):
        return with_card(
            f"Discard with {discard_key}." if discard_key else "Discard a card."
        ), "accent bold"
    ask = "Play or discard." if cursor.chooser.may_discard else "Play a card."
    return with_card(ask), "accent bold"
