"""The messages between a room and its screens, other than the game's frames and intents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from kitchen.host.seat import Seat

SHOUTS = ("Yes, Chef!", "Hurry!", "Wait!", "Sorry!", "Nice one!")


class SeatInfo(NamedTuple):
    # The seat's title, such as "Line Cook", and its player's name. A free seat may have no name.
    role: str
    name: str
    state: Literal["local", "bot", "free", "here", "away"]
    milliseconds: int | None = None


class Watcher(NamedTuple):
    number: int
    name: str
    milliseconds: int | None
    # The absent player's seat that this watcher has asked the host for, if any.
    wants: int | None


class Roster(NamedTuple):
    game: str
    seats: Sequence[SeatInfo]
    watchers: Sequence[Watcher]
    # This screen's seats, and the password with which a guest can return to theirs.
    own: tuple[int, ...]
    words: str
    name: str
    is_playing: bool
    # What the room is waiting for, and whether this screen must answer yes or no.
    waiting: str
    must_answer: bool
    # The latest shout, arrival or departure. It is cleared after a few seconds.
    news: str
    complaint: str
    # The seat that this screen has asked the host for.
    wants: int | None


class Join(NamedTuple):
    """Asks for a seat, or to watch if `seat` is `None`. `words` is a reserved seat's password."""

    name: str
    seat: int | None
    words: str = ""


class Shout(NamedTuple):
    number: int


class Reply(NamedTuple):
    agrees: bool


class Again(NamedTuple):
    """Asks for a rematch or, with `rules`, for the same seats with those house rules changed."""

    rules: Mapping[str, str] | None = None


class HostCommand(NamedTuple):
    """A command from the room's owner. `subject` is a seat or, for the last 3 kinds, a watcher."""

    kind: Literal["bot", "free", "remove", "admit", "refuse", "dismiss"]
    subject: int


Request = Join | Shout | Reply | Again | HostCommand


@dataclass(eq=False)
class Member:
    """One screen's outgoing requests and latest roster. It holds no reference to the room."""

    is_host: bool = False
    # The round-trip time to its terminal in seconds, as measured by the server.
    delay: float | None = None
    # Whether its terminal has stopped answering, though it is still connected.
    is_silent: bool = False
    requests: list[Request] = field(default_factory=list)
    roster: Roster = field(init=False)
    seat: Seat[Any, Any, Any] | None = None
    # The message that says why it left the room. Empty while it is still a member.
    farewell: str = ""
