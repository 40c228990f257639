"""Turns a run of small choices (a card, a meal, a dish) into one move."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from kitchen.games.takeout.types import moves
from kitchen.games.takeout.types.moves import Move
from kitchen.games.takeout.types.view import Card, View

Part = Literal["seat", "dish", "give", "pick"]


@dataclass(frozen=True)
class Question:
    part: Part
    # Seats, or the numbers of cards.
    answers: Sequence[int]
    cards: Sequence[Card]


def _played_card(move: Move) -> int | None:
    if isinstance(move, moves.DrawKitchen | moves.DrawTable | moves.Discard | moves.Pick):
        return None
    return move.card


def _targets(move: Move) -> dict[Part, int]:
    """A move's targets, in the order that the player is asked for them."""
    match move:
        case moves.Chopsticks() | moves.Dabao():
            return {"seat": move.seat, "dish": move.dish}
        case moves.Ganbei():
            return {"seat": move.seat, "dish": move.dish, "give": move.give}
        case moves.Phrasebook():
            return {"dish": move.dish}
        case moves.Use(seat=int(seat)):
            return {"seat": seat}
    return {}


class Chooser:
    def __init__(self, view: View, legal: Collection[Move]) -> None:
        self._view, self._legal = view, legal
        # The card whose targets are being chosen, and those chosen so far.
        self.card: Card | None = None
        self._so_far: dict[Part, int] = {}

    def _plays_of(self, card: Card) -> list[Move]:
        return [move for move in self._legal if _played_card(move) == card.card]

    def _matches(self) -> list[Move]:
        plays = self._plays_of(self.card) if self.card else []
        return [move for move in plays if self._so_far.items() <= _targets(move).items()]

    def playable(self, card: Card) -> bool:
        return bool(self._plays_of(card))

    @property
    def may_discard(self) -> bool:
        return any(isinstance(move, moves.Discard) for move in self._legal)

    def cancel(self) -> None:
        self.card, self._so_far = None, {}

    def begin(self, card: Card) -> list[Move]:
        """Starts to play a card. An unplayable one yields a move, so that the rules say why not."""
        if not self.playable(card):
            return [moves.Waste(card.card) if card.effect else moves.Serve(card.card)]
        self.card = card
        return self._finish()

    def answer(self, question: Question, at: int) -> list[Move]:
        if question.part == "pick":
            return [moves.Pick(question.answers[at])]
        self._so_far[question.part] = question.answers[at]
        return self._finish()

    def _finish(self) -> list[Move]:
        question = self.question()
        if question and len({*question.answers}) == 1:
            return self.answer(question, 0)
        if question:
            return []
        chosen = self._matches()[:1]
        self.cancel()
        return chosen

    def owner(self) -> int | None:
        """The seat whose dishes are being chosen from. It is `None` for any other cards."""
        if playing := self._view.playing:
            return playing.spot.seat if playing.spot.pile == "meal" else None
        return self._view.to_move if "dish" in self._so_far else self._so_far.get("seat")

    def question(self) -> Question | None:
        if (playing := self._view.playing) and self._legal:
            return Question("pick", [card.card for card in playing.choices], playing.choices)
        targets = [_targets(move) for move in self._matches()]
        part = next((part for each in targets for part in each if part not in self._so_far), None)
        if part is None:
            return None
        answers = {each[part] for each in targets}
        if part == "seat":
            return Question(part, sorted(answers), ())
        owner = self.owner()
        pile = self._view.table[::-1] if owner is None else self._view.players[owner].meal
        cards = [card for card in pile if card.card in answers]
        return Question(part, [card.card for card in cards], cards)
