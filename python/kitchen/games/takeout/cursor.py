"""Which row of cards is in view and which card is chosen, and what a key then asks for."""

from collections.abc import Sequence

from kitchen.engine import fields
from kitchen.games.takeout.chooser import Chooser
from kitchen.games.takeout.view import Card, View
from kitchen.ui.page import KeyHint
from kitchen.ui.table import Intent, Scene

_DRAWS = ("draw_kitchen", "draw_table")


class Cursor:
    def __init__(self, scene: Scene[View], before: "Cursor | None") -> None:
        self.scene = scene
        self.chooser = Chooser(scene.view, [fields(action) for action in scene.legal])
        # The chosen card or answer, and the row being looked through: 0 is the hand.
        self.at: int = 0
        self.browsing: int = 0
        if before and before.scene.viewer == scene.viewer and not scene.legal:
            self.at, self.browsing = before.at, before.browsing
        elif scene.view.has_drawn and (last := scene.events[-1]).kind in ("saw", "took"):
            # A card that has just arrived is the likeliest to be wanted.
            self.at = next(
                (at for at, card in enumerate(self.hand()) if card.card == last.detail["card"]), 0
            )

    def hand_seat(self) -> int | None:
        viewer = self.scene.viewer
        return viewer if isinstance(viewer, int) else self.scene.view.to_move

    def hand(self) -> Sequence[Card]:
        seat = self.hand_seat()
        return () if seat is None else self.scene.view.players[seat].hand or ()

    def rows(self) -> list[tuple[str, Sequence[Card]]]:
        view, titles = self.scene.view, self.scene.titles
        meals = [
            (f"Meal of {title}", player.meal)
            for title, player in zip(titles, view.players, strict=True)
        ]
        return [
            ("", self.hand()),
            ("The Table, top first", view.table[::-1]),
            ("Spent actions", view.spent),
            *meals,
        ]

    @property
    def drawing(self) -> bool:
        return bool(self.scene.legal) and not self.scene.view.has_drawn and not self.browsing

    def row(self) -> Sequence[Card]:
        if question := self.chooser.question():
            return question.cards or self.scene.view.players[question.answers[self.at]].meal
        return self.rows()[self.browsing][1]

    def _choices(self) -> int:
        question = self.chooser.question()
        return (
            len(question.answers) if question else len(_DRAWS) if self.drawing else len(self.row())
        )

    def keys(self) -> list[KeyHint]:
        if self.chooser.question():
            return [("left right", "choose"), ("enter", "this one")]
        if self.browsing:
            return [("left right", "look"), ("tab", "next pile")]
        if self.drawing:
            return [("k", "Kitchen"), ("t", "Table"), ("tab", "browse")]
        return [("left right", "card"), ("enter", "play"), ("d", "discard"), ("tab", "browse")]

    def is_midway(self) -> bool:
        return bool(self.chooser.so_far or self.browsing)

    def press(self, key: str) -> Intent | None:
        question, count = self.chooser.question(), self._choices()
        kind, _, number = key.partition(":")
        if kind == "card" and not self.drawing and not (question and question.part == "seat"):
            key, self.at = (
                "enter" if self.at == int(number) else "",
                min(int(number), count - 1),
            )
        elif (
            kind == "meal"
            and question
            and question.part == "seat"
            and int(number) in question.answers
        ):
            key, self.at = "enter", question.answers.index(int(number))
        elif kind in ("meal", "pile") and not question:
            self.browsing, self.at = int(number) + (3 if kind == "meal" else 0), 0
        if key in ("left", "right", "up", "down"):
            self.at = (self.at + (1 if key in ("right", "down") else -1)) % max(count, 1)
        elif key in ("tab", "shift+tab") and not question:
            self.browsing, self.at = (
                (self.browsing + (1 if key == "tab" else -1)) % len(self.rows()),
                0,
            )
        elif self.scene.legal:
            return self._act(key)
        return None

    def _act(self, key: str) -> Intent | None:
        question, hand = self.chooser.question(), self.hand()
        if key in ("k", "t"):
            return {"do": _DRAWS[key == "t"]}
        if key not in ("enter", "d") or self.browsing or (question and key == "d"):
            return None
        if self.drawing:
            return {"do": _DRAWS[self.at]} if key == "enter" else None
        if key == "d":
            return {"do": "discard", "card": hand[self.at].card}
        intent = (
            self.chooser.answer(question.answers[self.at])
            if question
            else self.chooser.begin(hand[self.at])
        )
        if intent is None:
            self.at = 0
        return intent
