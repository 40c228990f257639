"""Which row of cards is in view and which card is chosen, and the move that a choice makes."""

from collections.abc import Sequence

from kitchen.games.takeout.input import spent
from kitchen.games.takeout.input.chooser import Chooser
from kitchen.games.takeout.types import GameFrame
from kitchen.games.takeout.types.events import Glimpsed, Revealed, Saw, Took
from kitchen.games.takeout.types.moves import Discard, DrawKitchen, DrawTable, Move
from kitchen.games.takeout.types.view import Card, Spot

_DRAWS: tuple[Move, ...] = (DrawKitchen(), DrawTable())
# The rows that come before the meals: the hand, the Table and the spent actions.
PILES = 3
_KITCHEN = Spot("kitchen")


class Cursor:
    def __init__(self, frame: GameFrame, before: "Cursor | None") -> None:
        self.frame = frame
        self.spent = spent.in_order(frame)
        self.chooser = Chooser(frame.view, frame.legal)
        # The chosen card or answer, and the row being looked through: 0 is the hand.
        self.at: int = 0
        self.browsing: int = 0
        if before and before.frame.viewer == frame.viewer and not frame.legal:
            self.browsing = before.browsing if before.browsing < len(self.rows()) else 0
            self.at = min(before.at, max(self._choices() - 1, 0))
        elif frame.view.playing or not frame.view.has_drawn:
            return
        elif isinstance(last := frame.events[-1].event, Glimpsed):
            self._show_what_was_revealed(last, before)
        elif isinstance(last, Saw | Took):
            # A card that has just arrived is the likeliest to be wanted.
            self.at = next((at for at, card in enumerate(self.hand()) if card.card == last.card), 0)

    def _show_what_was_revealed(self, last: Glimpsed, before: "Cursor | None") -> None:
        news = self.frame.events[len(before.frame.events) :] if before else ()
        if last.seat == self.frame.viewer and any(
            isinstance(told.event, Revealed) for told in news
        ):
            spot = last.spot if last.spot.pile == "hand" else _KITCHEN
            self.browsing = PILES + len(self.frame.view.players) + [*self._known()].index(spot)

    def _known(self) -> dict[Spot, tuple[str, Sequence[Card]]]:
        """A title and a row for each hidden place of which the viewer knows some cards."""
        view, titles = self.frame.view, self.frame.facts.titles
        known: dict[Spot, tuple[str, Sequence[Card]]] = {
            Spot("hand", seat): (f"Known in {title}'s hand", (*player.shown, *player.peeked))
            for seat, (title, player) in enumerate(zip(titles, view.players, strict=True))
            if player.hand is None
        }
        in_kitchen = [*(card for _, card in view.glimpsed), *view.buried[::-1]]
        known[_KITCHEN] = "Known in the Kitchen, top first", in_kitchen
        return {spot: row for spot, row in known.items() if row[1]}

    def hand_seat(self) -> int | None:
        viewer = self.frame.viewer
        return viewer if isinstance(viewer, int) else self.frame.view.to_move

    def hand(self) -> Sequence[Card]:
        seat = self.hand_seat()
        return () if seat is None else self.frame.view.players[seat].hand or ()

    def rows(self) -> list[tuple[str, Sequence[Card]]]:
        view, titles = self.frame.view, self.frame.facts.titles
        meals = [
            (f"Meal of {title}", player.meal)
            for title, player in zip(titles, view.players, strict=True)
        ]
        return [
            ("", self.hand()),
            ("The Table, top first", view.table[::-1]),
            ("Spent cards, top first", self.spent[::-1]),
            *meals,
            *self._known().values(),
        ]

    @property
    def drawing(self) -> bool:
        return bool(self.frame.legal) and not self.frame.view.has_drawn and not self.browsing

    def row(self) -> Sequence[Card]:
        if question := self.chooser.question():
            return question.cards or self.frame.view.players[question.answers[self.at]].meal
        return self.rows()[self.browsing][1]

    def _choices(self) -> int:
        question = self.chooser.question()
        return (
            len(question.answers) if question else len(_DRAWS) if self.drawing else len(self.row())
        )

    @property
    def is_aiming(self) -> bool:
        """Whether the choice is among whole meals."""
        question = self.chooser.question()
        return question is not None and question.part == "seat"

    @property
    def aimed(self) -> int | None:
        """The seat whose meal is pointed at, while the choice is among meals."""
        question = self.chooser.question()
        return question.answers[self.at] if question and question.part == "seat" else None

    @property
    def chosen(self) -> int:
        """The index of the selected card in the row, or -1."""
        is_choosing = self.browsing or (
            self.frame.legal and not self.drawing and not self.is_aiming
        )
        return self.at if is_choosing else -1

    def chosen_dish(self, seat: int) -> Card | None:
        """The selected card, if it is a dish in this seat's meal."""
        owner = self.chooser.owner() if self.chooser.question() else self.browsing - PILES
        row = self.row()
        return row[self.chosen] if owner == seat and 0 <= self.chosen < len(row) else None

    @property
    def _is_in_hand(self) -> bool:
        return not self.browsing and not self.chooser.question()

    @property
    def hidden_cards(self) -> int:
        """How many face-down cards to draw, when the row is a hand that the viewer may not see."""
        seat = self.hand_seat()
        if seat is None or not self._is_in_hand:
            return 0
        player = self.frame.view.players[seat]
        return player.hand_size if player.hand is None else 0

    def usable(self) -> list[bool]:
        """For each card of the row, whether it is drawn bright."""
        playable = [*map(self.chooser.playable, self.row())]
        is_lit = self._is_in_hand and self.frame.view.has_drawn and any(playable)
        return [is_playable or not is_lit for is_playable in playable]

    def click_on_pile(self, at: int) -> str:
        """The action for a click on the Kitchen, the Table or the spent actions."""
        return (
            ("draw_kitchen", "draw_table")[at] if self.drawing and at < 2 else f"click_pile({at})"
        )

    def cancel(self) -> bool:
        was_midway = bool(self.chooser.card or self.browsing)
        if was_midway:
            self.chooser.cancel()
            self.at = self.browsing = 0
        return was_midway

    def can_pick(self, at: int) -> bool:
        return (
            bool(self.browsing or (self.frame.legal and not self.drawing)) and at < self._choices()
        )

    def step(self, by: int) -> None:
        self.at = (self.at + by) % max(self._choices(), 1)

    def browse(self, row: int) -> None:
        if not self.chooser.question():
            self.browsing, self.at = row % len(self.rows()), 0

    def point_at_card(self, at: int) -> list[Move]:
        """The first click on a card chooses it, and the second plays it."""
        if self.drawing or self.is_aiming or at >= self._choices():
            return []
        was_chosen, self.at = self.at == at, at
        return self.choose() if was_chosen and not self.browsing else []

    def point_at_meal(self, seat: int) -> list[Move]:
        question = self.chooser.question()
        if question and self.is_aiming and seat in question.answers:
            self.at = question.answers.index(seat)
            return self.choose()
        self.browse(PILES + seat)
        return []

    def choose(self) -> list[Move]:
        if not self.frame.legal or self.browsing:
            self.cancel()
            return []
        if self.drawing:
            return [_DRAWS[self.at]]
        question = self.chooser.question()
        chosen = (
            self.chooser.answer(question, self.at)
            if question
            else self.chooser.begin(self.hand()[self.at])
        )
        if not chosen or question:
            self.at = 0
        return chosen

    def discard(self) -> list[Move]:
        is_in_hand = self.frame.legal and self._is_in_hand and not self.drawing
        return [Discard(self.hand()[self.at].card)] if is_in_hand else []
