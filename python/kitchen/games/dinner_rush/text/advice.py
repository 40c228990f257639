"""Puts the game's hint into words, for a lesson or for a player who is stuck."""

from kitchen.games.dinner_rush.types import moves
from kitchen.games.dinner_rush.types.moves import Move
from kitchen.games.dinner_rush.types.pieces import Role
from kitchen.games.dinner_rush.types.view import View

# Each sentence has a place for its key.
_SENTENCES: dict[type[Move], str] = {
    moves.Flip: "Press {} to flip the timer, which brings new tickets.",
    moves.Call: "Press {} to call this ticket. The Cook will hear it.",
    moves.Say: "The Cook has forgotten an order. Press {} to say it again.",
    moves.Approve: "The dice match the card, from the bottom up. Press {} to serve it.",
    moves.Reject: "The dice don't match the card. Press {} to throw the dish out.",
    moves.Throw: "Press {} when the dice in your hand are over the green marks.",
    moves.Pass: "These dice fit the order. Press {} to pass them on.",
    moves.Tongs: "Press {} to let go when the die swings over the green span.",
    moves.SendBack: "These dice can't make the card. Press {} to send them back.",
    moves.Left: "The stack leans right. Press {} to bring it back.",
    moves.Right: "The stack leans left. Press {} to bring it back.",
    moves.Help: "While you wait, press {} to help whoever is behind.",
}
_WAITING: dict[Role, str] = {
    "head-chef": "The others are cooking. A dish will soon come to be checked.",
    "line-cook": "Watch the card: the Chef is calling an order.",
    "sous-chef": "The Cook will soon pass you some dice.",
    "server": "The next dish is on its way.",
}


def sentence(hint: Move, view: View) -> str:
    """What to do next and why, with `{}` where the key goes."""
    cook = view.line_cook
    match hint:
        case moves.Pick(colour) if cook and cook.orders[cook.chosen].is_full:
            return f"The dice don't fit yet. Press {{}} to pick up the {colour} one again."
        case moves.Pick(colour):
            return f"The order needs a {colour} die. Press {{}} to pick one up."
        case moves.Grip(colour):
            return f"The card is stacked from the bottom up. Press {{}} to grip {colour}."
        case moves.Up() if view.errand == "tipping":
            return "It is sold! Press {} to keep the best die as your tip."
        case moves.Up():
            return "A dish is ready. Press {} to take it to its table."
    return _SENTENCES[type(hint)]


def waiting(role: Role, view: View) -> str:
    """What a lesson says while there is nothing to press."""
    if role == "server" and view.errand == "carrying":
        return "You walk by yourself. Watch the stack, in case it leans."
    if role == "server" and view.errand == "checking":
        return "You made it! The Chef checks the dish."
    return _WAITING[role]
