"""What passes between a room and each of its screens, beside the frames of the game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from kitchen.host.seat import Seat

SHOUTS = ("Yes, Chef!", "Hurry!", "Wait!", "Sorry!", "Nice one!")


class SeatInfo(NamedTuple):
    # The seat's, such as "Line Cook", and its player's. A free seat may have no name.
    role: str
    name: str
    state: Literal["local", "bot", "free", "here", "away"]
    milliseconds: int | None = None


class Watcher(NamedTuple):
    number: int
    name: str
    milliseconds: int | None
    # The seat of someone who is away, if they have asked the host for it.
    wants: int | None


class Roster(NamedTuple):
    game: str
    seats: Sequence[SeatInfo]
    watchers: Sequence[Watcher]
    # This screen's seats, and the words that bring a guest back to theirs.
    own: tuple[int, ...]
    words: str
    name: str
    is_playing: bool
    # What the table waits for, and whether that is this screen's yes or no.
    waiting: str
    must_answer: bool
    # The latest shout or coming and going, while it is fresh.
    news: str
    complaint: str
    # The seat that this screen has asked the host for.
    wants: int | None


class Join(NamedTuple):
    """With no seat it is to watch. `words` are for the seat of someone who is away."""

    name: str
    seat: int | None
    words: str = ""


class Shout(NamedTuple):
    number: int


class Reply(NamedTuple):
    agrees: bool


class Again(NamedTuple):
    """A rematch or, with `rules`, the same seats with those house rules changed."""

    rules: Mapping[str, str] | None = None


class HostCommand(NamedTuple):
    """The host's. `subject` is a seat, or for the last three a watcher's number."""

    kind: Literal["bot", "free", "remove", "admit", "refuse", "dismiss"]
    subject: int


Request = Join | Shout | Reply | Again | HostCommand


@dataclass(eq=False)
class Member:
    """A letterbox, as a seat is. It has no way to its room."""

    is_host: bool = False
    # Measured by whoever carries its keys, in seconds.
    delay: float | None = None
    # Whether its terminal has stopped answering, though it is still connected.
    is_silent: bool = False
    requests: list[Request] = field(default_factory=list)
    roster: Roster = field(init=False)
    seat: Seat[Any, Any, Any] | None = None
    # Why it is no longer of the room.
    farewell: str = ""
