"""What a seat asks of its host. A host ignores those that mean nothing at its kind of table."""

from dataclasses import dataclass
from typing import Literal

from kitchen.core.types import BaseMove
from kitchen.host.frames import PauseCause


@dataclass(frozen=True)
class Play:
    """A move, or a run of moves that halts after any dice. It is dropped if `frame` is past."""

    moves: tuple[BaseMove, ...]
    frame: int
    # The key may be a held one repeating, so it must do nothing that can't be taken back.
    may_be_repeat: bool = False


@dataclass(frozen=True)
class Tap:
    move: BaseMove
    player: int
    arrived: float
    # The key may be a held one repeating, so it must not make a second choice.
    may_be_repeat: bool = False
    # At a table with guests, the round trip to the screen that it came from.
    delay: float | None = None


@dataclass(frozen=True)
class Lift:
    """This player is at the screen, so their curtain may go up."""

    player: int


@dataclass(frozen=True)
class Resign:
    player: int


@dataclass(frozen=True)
class Pause:
    """Nobody is watching: time stops, and bots wait."""

    cause: PauseCause = "asked"


@dataclass(frozen=True)
class Choose:
    """A vote for an offer. It is dropped if the interlude with this title is past."""

    key: str
    title: str


@dataclass(frozen=True)
class Seek:
    position: int
    pause: bool = False
    # The seat to see it as, if that is to change.
    viewer: int | None = None


Request = Literal[
    "resume",
    # Turn-based games.
    "undo",
    "hint",
    "dismiss",
    "skip",
    # Replays.
    "faster",
    "slower",
    "next-viewer",
    "review",
    "stop-review",
]
Intent = Play | Tap | Lift | Resign | Pause | Choose | Seek | Request
