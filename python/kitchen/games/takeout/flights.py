"""The cards that move between two positions: from where, to where, and when."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from kitchen.games.takeout import moves
from kitchen.games.takeout.codec import GameFrame
from kitchen.games.takeout.events import Discarded, Drew, Event, Played, Saw, Took, Won
from kitchen.games.takeout.view import Card, View
from kitchen.ui.sound import Effect, Sound

FLIGHT_SECONDS, STAGGER_SECONDS = 0.35, 0.12
# More than one move can bring is a jump in a replay.
MOST_FLIGHTS = 7
# A pile, or a seat's hand or meal.
Place = tuple[Literal["kitchen", "table", "spent", "hand", "meal"], int]
KITCHEN: Place = "kitchen", 0
TABLE: Place = "table", 0
SPENT: Place = "spent", 0


class Flight(NamedTuple):
    # `None` flies face down.
    card: Card | None
    start: Place
    end: Place


def _paths(event: Event) -> Iterator[tuple[int | None, Place, Place]]:
    match event:
        case Drew(seat):
            yield None, KITCHEN, ("hand", seat)
        case Took(seat, card):
            yield card, TABLE, ("hand", seat)
        case Discarded(seat, card):
            yield card, ("hand", seat), TABLE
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


def _face_up(view: View) -> Iterator[Card]:
    yield from (*view.table, *view.spent, *(card for it in view.players for card in it.meal))


def between(before: GameFrame, after: GameFrame) -> list[Flight]:
    """Nothing moves when the viewer changes, so one player's cards never show to the next."""
    if before.viewer != after.viewer or before.curtain or after.curtain:
        return []
    faces = {card.card: card for frame in (before, after) for card in _face_up(frame.view)}
    flights: list[Flight] = []
    for told in after.events[len(before.events) :]:
        if isinstance(saw := told.event, Saw) and flights:
            hand = after.view.players[saw.seat].hand or ()
            flights[-1] = flights[-1]._replace(
                card=next((it for it in hand if it.card == saw.card), None)
            )
        for card, start, end in _paths(told.event):
            flights.append(Flight(None if card is None else faces.get(card), start, end))
    return flights if len(flights) <= MOST_FLIGHTS else []


def seconds(flights: list[Flight]) -> float:
    return FLIGHT_SECONDS + STAGGER_SECONDS * (len(flights) - 1) if flights else 0


def in_the_air(flights: list[Flight], age: float) -> list[tuple[Flight, float]]:
    """Those that have yet to land, each with the share of its way that it has come."""
    shares = ((age - STAGGER_SECONDS * at) / FLIGHT_SECONDS for at in range(len(flights)))
    return [(it, max(share, 0)) for it, share in zip(flights, shares, strict=True) if share < 1]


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
