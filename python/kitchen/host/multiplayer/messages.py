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
    is_ready: bool = False


class Watcher(NamedTuple):
    number: int
    name: str
    milliseconds: int | None
    # The seat that this watcher has asked the host for, if any.
    wants: int | None


class Person(NamedTuple):
    name: str
    points: int
    state: Literal["playing", "watching", "away"]


class Candidate(NamedTuple):
    """A game that the room can vote for."""

    title: str
    summary: str
    voters: Sequence[str]


class Award(NamedTuple):
    title: str
    names: Sequence[str]
    reason: str


# What a screen is doing: voting on a game, settling the seats, playing, or reading the awards.
Stage = Literal["choosing", "seating", "playing", "ended"]


class Roster(NamedTuple):
    stage: Stage
    # The game that is being set up or played, and the name and note of its level, deck or board.
    title: str
    variant: tuple[str, str] | None
    # What those are called, if there is more than one to choose from.
    variant_kind: str
    seats: Sequence[SeatInfo]
    watchers: Sequence[Watcher]
    # Everyone who has given a name, the highest score first.
    people: Sequence[Person]
    games_played: int
    ballot: Sequence[Candidate]
    awards: Sequence[Award]
    # Whether the game was voted for. It then starts on a word, and bots fill its free seats.
    is_voted: bool
    # Whether seats can still be changed at will.
    is_open: bool
    # Whether this screen may give the host's orders.
    leads: bool
    # This screen's seats, and the password with which a guest can return.
    own: tuple[int, ...]
    words: str
    name: str
    # Whether this screen has a player, who will be given a seat in the next game.
    takes_part: bool
    # What the room is waiting for, and whether this screen must answer yes or no.
    waiting: str
    must_answer: bool
    # The latest shout, arrival or departure. It is cleared after a few seconds.
    news: str
    complaint: str
    # The seat that this screen has asked the host for, and one that a bot is keeping warm for it.
    wants: int | None
    kept: int | None


# In a `Join`, whichever seat is free, in this game or the next.
ANY_SEAT = -1


class Join(NamedTuple):
    """Asks for a seat, or to watch if `seat` is `None`. `words` is a reserved seat's password."""

    name: str
    seat: int | None
    words: str = ""


class Swap(NamedTuple):
    """Before a game, exchanges one of the sender's seats for another."""

    own: int
    other: int


class Vote(NamedTuple):
    title: str


class Shout(NamedTuple):
    number: int


class Reply(NamedTuple):
    agrees: bool


class Again(NamedTuple):
    """Asks for a rematch or, with `rules`, for the same seats with those house rules changed."""

    rules: Mapping[str, str] | None = None


class HostCommand(NamedTuple):
    """An order about one seat or, for the last 3 kinds, about one watcher."""

    kind: Literal["bot", "free", "remove", "admit", "refuse", "dismiss"]
    subject: int


# What any player may say: that they are ready, want another level, or are done with a result.
Word = Literal["ready", "next-variant", "onward"]
# The host's orders about the evening. `sit-in` adds or removes a player at the host's keyboard.
Order = Literal["decide", "start", "abandon", "end-night", "play-on", "sit-in", "close"]
Request = Join | Swap | Vote | Shout | Reply | Again | HostCommand | Word | Order


@dataclass(eq=False)
class Member:
    """One screen's outgoing requests and latest roster. It holds no reference to the room."""

    is_host: bool = False
    # The round-trip time to its terminal in seconds, as measured by the server.
    delay: float | None = None
    # Whether its taps say when they were made, so that they need no allowance for the delay.
    stamps_taps: bool = False
    # Whether its terminal has stopped answering, though it is still connected.
    is_silent: bool = False
    requests: list[Request] = field(default_factory=list)
    roster: Roster = field(init=False)
    seat: Seat[Any, Any, Any] | None = None
    # The message that says why it left the room. Empty while it is still a member.
    farewell: str = ""
