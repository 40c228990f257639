"""Turns a run of small choices (a card, a meal, a dish) into one action."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kitchen.games.takeout.view import Card, View
from kitchen.ui.table import Intent

# The parts of an action, in the order that a player is asked for them.
_PARTS = ("seat", "dish", "give")


@dataclass(frozen=True)
class Question:
    part: str
    # Seats, or the numbers of cards.
    answers: Sequence[int]
    cards: Sequence[Card]


class Chooser:
    def __init__(self, view: View, legal: Sequence[Mapping[str, Any]]) -> None:
        self._view, self._legal = view, legal
        self.so_far: Intent = {}

    def _matches(self) -> list[Mapping[str, Any]]:
        return [action for action in self._legal if self.so_far.items() <= action.items()]

    def playable(self, card: Card) -> bool:
        return any(
            action.get("card") == card.card and action["do"] != "discard" for action in self._legal
        )

    def allows(self, kind: str) -> bool:
        return any(action["do"] == kind for action in self._legal)

    def begin(self, card: Card) -> Intent | None:
        """A card that can't be played gives an action all the same, so that the rules say why not."""
        if card.effect is None:
            return {"do": "serve", "card": card.card}
        self.so_far = {"do": card.effect, "card": card.card}
        if self._matches():
            return self._finish()
        self.so_far = {}
        return {"do": "waste", "card": card.card}

    def answer(self, value: int) -> Intent | None:
        if question := self.question():
            self.so_far[question.part] = value
        return self._finish()

    def _finish(self) -> Intent | None:
        question = self.question()
        if question and question.part == "seat" and len(question.answers) == 1:
            return self.answer(question.answers[0])
        if question:
            return None
        intent, self.so_far = self.so_far, {}
        return intent

    def question(self) -> Question | None:
        matches = self._matches() if self.so_far else []
        part = next(
            (part for part in _PARTS if matches and part in matches[0] and part not in self.so_far),
            None,
        )
        if part is None:
            return None
        if part == "seat":
            return Question(part, sorted({action[part] for action in matches}), ())
        owner = self._view.to_move if part == "give" else self.so_far.get("seat")
        cards = self._view.table[::-1] if owner is None else self._view.players[int(owner)].meal
        return Question(part, [card.card for card in cards], cards)
