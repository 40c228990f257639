"""What a host sends to a seat. A frame holds nothing that the seat's players may not see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple

from kitchen.core.outcome import Outcome
from kitchen.core.types import BaseMove, E, Facts, M, Pace, Told, V, Verdict, Viewer

PauseCause = Literal["asked", "unfocused", "stalled"]
# What the coach's moves are called.
LETTERS = "ABC"


class Option(NamedTuple):
    """A whole move that the coach has weighed."""

    moves: tuple[BaseMove, ...]
    chance: float
    words: str
    reason: str
    is_played: bool = False


class Notice(NamedTuple):
    """The answer to a seat's last request, or a move that is about to be made for it."""

    kind: Literal["refusal", "thinking", "hint", "repeat", "forced"]
    text: str = ""
    # A hint's moves, the best first.
    options: Sequence[Option] = ()


class Curtain(NamedTuple):
    """Whom the screen waits for, and the public news since their last turn."""

    seat: int
    recap: Sequence[str]


class Answer(NamedTuple):
    """What came of a recent tap."""

    move: BaseMove
    arrived: float
    # Empty if it counted.
    refusal: str


class Clock(NamedTuple):
    pace: Pace
    countdown: int
    cause: PauseCause
    # Whether time has never run, so that the players can try their keys.
    is_unstarted: bool
    answers: Sequence[Answer]

    @property
    def is_running(self) -> bool:
        return self.pace in ("countdown", "running")


class Playback(NamedTuple):
    # In moves, or in ticks of a shift.
    position: int
    end: int
    speed: float
    is_playing: bool
    # Only a finished game has a review.
    whole: Outcome
    # The moves weighed so far, in order, and whether that is all of them.
    verdicts: Sequence[Verdict]
    is_reviewed: bool
    has_viewers: bool
    # While a real-time game is under review, its last frame.
    last: "Frame[Any, Any, Any] | None"


class Offer(NamedTuple):
    key: str
    label: str
    note: str = ""
    # Its price, or what it pays.
    tag: str = ""
    kind: Literal["trouble", "upgrade", "plain"] = "plain"
    role: int = 0
    is_open: bool = True
    # The players who are for it, while others have yet to say.
    votes: Sequence[str] = ()


class Stop(NamedTuple):
    """One shift of a campaign."""

    name: str
    figure: str
    state: Literal["paid", "missed", "next", "later"]


class Interlude(NamedTuple):
    """What a campaign shows and asks between two shifts."""

    heading: str
    title: str
    story: Sequence[str]
    offers: Sequence[Offer]
    stops: Sequence[Stop]
    # Once it is over, a line to pass on.
    share: str
    total: str


@dataclass(frozen=True, kw_only=True)
class Frame(Generic[V, E, M]):
    # It changes when the position or the viewer does. A move names the number that it answers.
    number: int
    # In moves, or in ticks of a shift.
    tick: int = 0
    facts: Facts
    # The pack's text, for the pictures that it brings.
    pack: str = ""
    viewer: Viewer
    view: V
    events: Sequence[Told[E]]
    # The public events that came with the last move of a turn-based game.
    news: Sequence[Told[E]] = ()
    to_move: int | None
    is_over: bool
    # The moves open to this seat in a turn-based game, with their words.
    legal: Mapping[M, str] = field(default_factory=dict)
    # Whether a run of moves is still being carried out.
    is_walking: bool = False
    notice: Notice | None = None
    lesson: str = ""
    # Whether leaving loses nothing. If saving is failing, `save_problem` says why.
    is_kept: bool = False
    save_problem: str = ""
    # A drill's personal best before this try.
    best: int = 0
    # Present once it is time to show the result.
    outcome: Outcome | None = None
    # In a campaign it counts the changes between shifts and interludes.
    act: int = 0
    interlude: Interlude | None = None
    curtain: Curtain | None = None
    clock: Clock | None = None
    playback: Playback | None = None

    @property
    def last_word(self) -> str:
        """What ended the game."""
        resigned = self.facts.resigned
        is_conceded = resigned and getattr(self.view, "to_move", None) is not None
        return (
            f"{self.facts.titles[resigned[-1]]} resigns." if is_conceded else self.events[-1].text
        )
