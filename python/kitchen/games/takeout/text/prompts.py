"""What the player is asked."""

from kitchen.games.takeout.input.cursor import Cursor
from kitchen.games.takeout.text import cards

_ASKS = {
    "seat": "Whose meal?",
    "chopsticks": "Take which dish?",
    "dabao": "Box up which dish?",
    "ganbei": "Take which dish?",
    "phrasebook": "Order which dish?",
    "give": "Give which of yours?",
}


def prompt(cursor: Cursor, discard_key: str) -> tuple[str, str]:
    view, question, row = cursor.frame.view, cursor.chooser.question(), cursor.row()
    detail = f"  {cards.describe(row[cursor.at])}" if cursor.at < len(row) else ""
    if question and (card := cursor.chooser.card):
        ask = _ASKS.get(question.part) or _ASKS[card.effect or ""]
        return ask + (
            f"  {cursor.frame.facts.titles[question.answers[cursor.at]]}"
            if question.part == "seat"
            else detail
        ), "accent bold"
    if cursor.browsing:
        return f"{cursor.rows()[cursor.browsing][0]}.{detail}", "bold"
    if view.to_move is None or cursor.frame.is_over:
        return cursor.frame.last_word, "good solid bold"
    if not cursor.frame.legal:
        return f"{cursor.frame.facts.titles[view.to_move]} is playing…", "muted"
    if cursor.drawing:
        return (
            f"{cursor.frame.facts.titles[view.to_move]}: draw from the Kitchen, or take the Table's top card.",
            "accent bold",
        )
    may_play, may_discard = (
        any(map(cursor.chooser.playable, row)),
        cursor.chooser.may_discard,
    )
    return (
        "Play or discard."
        if may_play and may_discard
        else "Play a card."
        if may_play
        else f"Discard with {discard_key}."
    ) + detail, "accent bold"
