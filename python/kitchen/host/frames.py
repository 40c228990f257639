"""What a host sends to a seat. A frame holds nothing that the seat's players may not see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple

from kitchen.core.outcome import Outcome
from kitchen.core.types import BaseMove, E, Facts, M, Pace, Told, V, Verdict, Viewer
from kitchen.storage.profiles import Profile

PauseCause = Literal["asked", "unfocused", "stalled"]
# The labels of the moves that the coach suggests.
LETTERS = "ABC"


class Option(NamedTuple):
    """A whole move that the coach has evaluated, with its chance of winning."""

    moves: tuple[BaseMove, ...]
    # A puzzle keeps it back until it is answered.
    chance: float | None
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
    """Hides a shared screen until the next player is ready, and recaps what they missed."""

    seat: int
    recap: Sequence[str]


class Answer(NamedTuple):
    """The result of a recent tap (a key press in a real-time game)."""

    player: int
    move: BaseMove
    arrived: float
    # Why the tap was refused. Empty if it was accepted.
    refusal: str


class Clock(NamedTuple):
    pace: Pace
    countdown: int
    cause: PauseCause
    # Whether the clock has yet to start. Until then, players can try their keys.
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
    # The outcome of the whole recorded game. Only a finished game can be reviewed.
    whole: Outcome
    # The coach's verdicts so far, in order, and whether the review is complete.
    verdicts: Sequence[Verdict]
    is_reviewed: bool
    has_viewers: bool
    # While a real-time game is under review, its last frame.
    last: "Frame[Any, Any, Any] | None"


class Quiz(NamedTuple):
    """How a puzzle stands, and the line that says so."""

    state: Literal["looking", "none", "asked", "right", "wrong"]
    text: str


class Offer(NamedTuple):
    key: str
    label: str
    note: str = ""
    # Its price, or what it pays.
    tag: str = ""
    kind: Literal["trouble", "upgrade", "venue", "plain"] = "plain"
    role: int = 0
    is_open: bool = True
    # The players who have voted for it, while the vote is still open.
    votes: Sequence[str] = ()
    # An upgrade's family, and how a venue is drawn.
    family: str = ""
    look: str = ""
    # What taking it does, for a button.
    verb: str = ""
    # A line that explains the hardest word in its note.
    gloss: str = ""


class Stop(NamedTuple):
    """A summary of one shift, for a campaign's progress display."""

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
    # Once the campaign is over, a one-line result to share.
    share: str
    total: str
    is_won: bool
    # The rows of a debrief. One that starts with a space is a part of the row above.
    figures: Sequence[tuple[str, str]]
    # How the venue is drawn, and the name and family of each upgrade in it.
    look: str
    owned: Sequence[tuple[str, str]]


@dataclass(frozen=True, kw_only=True)
class Frame(Generic[V, E, M]):
    # Changes whenever the position or viewer does. `Play` quotes it, so stale moves are ignored.
    number: int
    # In moves, or in ticks of a shift.
    tick: int = 0
    facts: Facts
    # The pack's TOML, from which the UI reads the pack's pictures.
    pack: str = ""
    viewer: Viewer
    view: V
    events: Sequence[Told[E]]
    # The public events that came with the last move of a turn-based game.
    news: Sequence[Told[E]] = ()
    to_move: int | None
    is_over: bool
    # This seat's legal moves, with their descriptions. A shift has them only at a table with guests.
    legal: Mapping[M, str] = field(default_factory=dict)
    can_undo: bool = False
    # Whether a run of moves is still being carried out.
    is_walking: bool = False
    notice: Notice | None = None
    lesson: str = ""
    # How many of a guide's lessons are done, and how many it has.
    lessons_done: tuple[int, int] = (0, 0)
    # Whether the game is saved and can be resumed. If saving fails, `save_problem` says why.
    is_kept: bool = False
    save_problem: str = ""
    # A drill's personal best before this try.
    best: int = 0
    # Present once it is time to show the result.
    outcome: Outcome | None = None
    # In a campaign, the number of switches between shift and interlude so far.
    act: int = 0
    interlude: Interlude | None = None
    curtain: Curtain | None = None
    clock: Clock | None = None
    playback: Playback | None = None
    quiz: Quiz | None = None
    # With a real-time game's outcome, the assists that each of this seat's players now has.
    profiles: Mapping[int, Profile] = field(default_factory=dict)

    @property
    def last_word(self) -> str:
        """The sentence that says how the game ended."""
        resigned = self.facts.resigned
        is_conceded = resigned and getattr(self.view, "to_move", None) is not None
        return (
            f"{self.facts.titles[resigned[-1]]} resigns." if is_conceded else self.events[-1].text
        )
