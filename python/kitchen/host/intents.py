"""The requests that a seat sends to its host. A host ignores those that do not apply to it."""

from dataclasses import dataclass
from typing import Literal

from kitchen.core.types import BaseMove
from kitchen.host.frames import PauseCause
from kitchen.storage.profiles import Profile


@dataclass(frozen=True)
class Play:
    """Plays one or more moves, stopping after any dice roll. Ignored if `frame` is out of date."""

    moves: tuple[BaseMove, ...]
    frame: int
    # The key press may be an auto-repeat, so it must do nothing that can't be undone.
    may_be_repeat: bool = False


@dataclass(frozen=True)
class Tap:
    move: BaseMove
    player: int
    arrived: float
    # The key press may be an auto-repeat, so it must not repeat a move that has just counted.
    may_be_repeat: bool = False
    # In a networked game, the round-trip time to the sender's screen, in seconds.
    delay: float | None = None


@dataclass(frozen=True)
class Adjust:
    """Stores the assists that a player wants in real-time games from now on."""

    player: int
    profile: Profile


@dataclass(frozen=True)
class Lift:
    """Lifts the curtain: this player is now at the shared screen, and may see their cards."""

    player: int


@dataclass(frozen=True)
class Resign:
    player: int


@dataclass(frozen=True)
class Pause:
    """Pauses the game: the clock stops, and bots wait."""

    cause: PauseCause = "asked"


@dataclass(frozen=True)
class Choose:
    """Answers a puzzle with a letter, or votes for an offer of the interlude with this title."""

    key: str
    title: str = ""


@dataclass(frozen=True)
class Seek:
    position: int
    pause: bool = False
    # The seat whose view to switch to, if any.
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
Intent = Play | Tap | Adjust | Lift | Resign | Pause | Choose | Seek | Request
