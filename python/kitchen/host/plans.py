"""The ways to a table with guests: a new game, or a save."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from kitchen.core.session import Session
from kitchen.host import library
from kitchen.host.opening import AnyHost, Opener
from kitchen.storage import memory, saves


@dataclass(frozen=True)
class Plan:
    """A game that waits for its guests."""

    game: str
    roles: Sequence[str]
    players: Sequence[str]
    for_guests: Collection[int]
    # Given the names in the end. It may raise `KitchenError`.
    open: Callable[[Sequence[str]], AnyHost]


def stand_ins(players: Sequence[str | None]) -> list[str]:
    """With a name for each guest's `None`, so that the game can be checked before they come."""
    spare = (name for number in range(1, 99) if (name := f"Guest {number}") not in players)
    return [next(spare) if name is None else name for name in players]


def _roles(opener: Opener, session: Session) -> list[str]:
    book, seats = library.book_of(opener.books, session), len(session.facts.players)
    return [book.seat_title(seat, seats) for seat in range(seats)]


def new(opener: Opener, session: Session, for_guests: Collection[int]) -> Plan:
    """`session` is unplayed, and has stand-ins in the guests' seats."""

    def open_with(names: Sequence[str]) -> AnyHost:
        session.take_over(names, is_rewind=False)
        return opener.new(session)

    players = ["" if at in for_guests else it for at, it in enumerate(session.facts.players)]
    return Plan(session.facts.game, _roles(opener, session), players, for_guests, open_with)


def guests_of(path: Path) -> list[int]:
    """The seats that guests had in a save, if it was hosted here."""
    return memory.load().hosted.get(path.name, [])


def resumed(opener: Opener, path: Path) -> Plan:
    """The guests' seats keep their names. If it had no guests, every person's seat is for one."""
    session = saves.read(path)
    people = session.facts.people
    seats = [it for it in guests_of(path) if it in people] or people
    facts = session.facts
    return Plan(
        facts.game, _roles(opener, session), facts.players, seats, lambda _: opener.resumed(path)
    )
