"""The cards that move between two positions: from where, to where, and when."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from kitchen.games.takeout.types import GameFrame, moves
from kitchen.games.takeout.types.events import (
    Discarded,
    Drew,
    Event,
    Moved,
    Played,
    Saw,
    Stopped,
    Swapped,
    Took,
    Won,
)
from kitchen.games.takeout.types.view import Card, Spot, View
from kitchen.ui.sound import Effect, Sound

FLIGHT_SECONDS, STAGGER_SECONDS = 0.35, 0.12
# More flights than this means a jump in a replay, which is not animated.
MOST_FLIGHTS = 7
# A pile, or a seat's hand or meal.
Place = tuple[Literal["kitchen", "table", "spent", "hand", "meal"], int]
KITCHEN: Place = "kitchen", 0
TABLE: Place = "table", 0
SPENT: Place = "spent", 0


class Flight(NamedTuple):
    # `None` for a card that flies face down.
    card: Card | None
    start: Place
    end: Place


def _place(spot: Spot) -> Place:
    return KITCHEN if spot.pile == "kitchen_bottom" else (spot.pile, spot.seat or 0)


def _paths(event: Event, after: View) -> Iterator[tuple[int | None, Place, Place]]:
    def pile_of(card: int) -> Place:
        return SPENT if any(spent.card == card for spent in after.spent) else TABLE

    match event:
        case Took(seat, card):
            yield card, TABLE, ("hand", seat)
        case Discarded(seat, card):
            yield card, ("hand", seat), pile_of(card)
        case Moved(start, end, moved, count) if (start.pile, end.pile) != ("kitchen", "hand"):
            yield from [(moved, _place(start), _place(end))] * count
        case Played(seat, moves.Serve(card)):
            yield card, ("hand", seat), ("meal", seat)
        case Played(seat, move) if not isinstance(move, moves.DrawKitchen | moves.DrawTable):
            yield move.card, ("hand", seat), SPENT
            if isinstance(move, moves.Chopsticks | moves.Ganbei):
                yield move.dish, ("meal", move.seat), ("meal", seat)
            if isinstance(move, moves.Ganbei):
                yield move.give, ("meal", seat), ("meal", move.seat)
            if isinstance(move, moves.Dabao):
                yield move.dish, ("meal", move.seat), KITCHEN
            if isinstance(move, moves.Phrasebook):
                yield move.dish, TABLE, ("meal", seat)


def _in_sight(view: View) -> Iterator[Card]:
    held = (card for player in view.players for card in (*player.meal, *(player.hand or ())))
    yield from (*view.table, *view.spent, *held)


def between(before: GameFrame, after: GameFrame) -> list[Flight]:
    """The cards to animate. There are none if the viewer changes, so that hands stay secret."""
    news = [told.event for told in after.events[len(before.events) :]]
    if before.viewer != after.viewer or before.curtain or after.curtain or not news:
        return []
    if any(isinstance(event, Swapped | Stopped) for event in news):
        return []
    faces: dict[int | None, Card] = {
        card.card: card for frame in (before, after) for card in _in_sight(frame.view)
    }
    paths = (path for event in news for path in _paths(event, after.view))
    flights = [Flight(faces.get(card), start, end) for card, start, end in paths]
    # Dealt cards have no public event each, so count them from the change in hand size.
    for seat, (old, new) in enumerate(zip(before.view.players, after.view.players, strict=True)):
        hand: Place = "hand", seat
        moved = sum((flight.end == hand) - (flight.start == hand) for flight in flights)
        seen = (
            faces.get(event.card) for event in news if isinstance(event, Saw) and event.seat == seat
        )
        dealt = range(new.hand_size - old.hand_size - moved)
        flights += [Flight(next(seen, None), KITCHEN, hand) for _ in dealt]
    return flights if len(flights) <= MOST_FLIGHTS else []


def seconds(flights: list[Flight]) -> float:
    return FLIGHT_SECONDS + STAGGER_SECONDS * (len(flights) - 1) if flights else 0


def in_the_air(flights: list[Flight], age: float) -> list[tuple[Flight, float]]:
    """The flights that have not landed, each with its progress from 0 to 1."""
    shares = ((age - STAGGER_SECONDS * at) / FLIGHT_SECONDS for at in range(len(flights)))
    return [
        (flight, max(share, 0)) for flight, share in zip(flights, shares, strict=True) if share < 1
    ]


def sounds(before: GameFrame, after: GameFrame) -> Iterator[Sound]:
    for told in after.events[len(before.events) :][-MOST_FLIGHTS:]:
        if isinstance(event := told.event, Drew | Took | Discarded | Played | Won):
            effect: Effect = (
                "bell"
                if isinstance(event, Won)
                else "clack"
                if isinstance(event, Played)
                else "swish"
            )
            yield Sound(effect, event.seat)
