"""A game in progress, with every secret in it. Only a host, the lab and the API hold one."""

import functools
import itertools
import os
from collections.abc import Iterable, Sequence
from typing import Self

import msgspec

from kitchen.core import Action, Halt, IllegalActionError, Setup, _native
from kitchen.core.outcome import DECODER, Outcome
from kitchen.core.text import encodable
from kitchen.core.types import BaseMove, Facts, Pace, Verdict, Weighed

NativeSession = _native.Session


def new_seed() -> int:
    return int.from_bytes(os.urandom(8))


def reason(refusal: IllegalActionError) -> str:
    """Why an action was refused, without the rule's number."""
    return str(getattr(refusal, "_why", refusal))


def _micros(seconds: float) -> int:
    return round(seconds * 1e6)


_PUMPED = msgspec.json.Decoder(tuple[Pace, int])


class Session:
    """Wraps a Rust session. Use `native` for methods that need no conversion, `Codec` for views."""

    def __init__(self, native: NativeSession) -> None:
        self.native = native

    @classmethod
    def start(cls, setup: Setup, players: Sequence[str], seed: int | None = None) -> Self:
        return cls(setup.start([*map(encodable, players)], new_seed() if seed is None else seed))

    @classmethod
    def load(cls, text: str, modified: int = 0) -> Self:
        """Loads a save. `modified` is the file's time in nanoseconds, used to date old formats."""
        return cls(_native.load(text, modified))

    @property
    def outcome(self) -> Outcome:
        return DECODER.decode(self.native.outcome())

    @functools.cached_property
    def facts(self) -> Facts:
        return msgspec.json.decode(self.native.facts(), type=Facts)

    def copy(self) -> Self:
        return type(self)(self.native.copy())

    def __reduce__(self) -> tuple[object, ...]:
        return _thaw, (*self.native.setup.freeze(), self.native.freeze())

    def imagine(self, seat: int, seed: int) -> Self:
        other = type(self)(self.native.imagine(seat, seed))
        # Only the counts of hints and rewinds could differ, and nothing reads those here.
        vars(other)["facts"] = self.facts
        return other

    def known_to(self, seat: int) -> Self:
        """A copy of the game with all that this seat can't know replaced by made-up values."""
        return self.imagine(seat, 0)

    def mask_columns(self) -> tuple[Action | None, ...]:
        """The action for each index of an action mask. `None` means to wait."""
        actions = self.native.setup.every_action()
        return *actions, *[None] * (self.native.setup.shapes()[1] - len(actions))

    def observation_parts(self) -> dict[str, slice]:
        """Where each named part of an observation is."""
        names, starts = zip(*self.native.setup.parts(), strict=True)
        spans = itertools.pairwise([*starts, self.native.setup.shapes()[0]])
        return {name: slice(*span) for name, span in zip(names, spans, strict=True)}

    def action(self, move: BaseMove) -> Action:
        """The core's action for a move, legal or not."""
        found = self.native.setup.find(msgspec.json.encode(move).decode())
        if found is None:
            raise IllegalActionError("That can't be done from here")
        return found

    def undo(self, runs: Sequence[tuple[int, int]] = ()) -> None:
        """Undoes a move. `runs` has the range of each series of moves that was chosen as one."""
        self.native.undo(list(runs))
        vars(self).pop("facts", None)

    def resign(self, seat: int) -> None:
        self.native.resign(seat)
        vars(self).pop("facts", None)

    def note_hint(self) -> None:
        self.native.note_hint()
        vars(self).pop("facts", None)

    def seek(self, whole: Self, position: int) -> None:
        self.native.seek(whole.native, position)
        vars(self).pop("facts", None)

    def take_over(self, players: Sequence[str], *, is_rewind: bool = True) -> None:
        self.native.take_over(list(players), is_rewind)
        vars(self).pop("facts", None)

    def decide(self, bot: str, halt: Halt | None = None) -> list[Action]:
        """The whole move that `bot` would make for the seat to move. It releases the GIL."""
        return self.native.decide(bot, halt or Halt())

    def play_whole(self, actions: Iterable[Action], seat: int) -> None:
        """Plays a whole move, or as much of it as the dice leave legal."""
        for action in actions:
            if action not in self.native.legal_actions(seat):
                break
            self.native.apply(action, seat)

    def score(self, seat: int) -> float:
        """A seat's score in a finished game for two: 1, a half for a draw, or 0."""
        winners = self.native.winners
        return float(seat in winners) if len(winners) == 1 else 0.5

    def advise(self, halt: Halt) -> Sequence[Weighed]:
        """The coach's best moves for the seat to move, from what that seat knows."""
        return msgspec.json.decode(self.native.advise(halt) or "[]", type=tuple[Weighed, ...])

    def judge(self, first: int, halt: Halt, *, is_quick: bool = False) -> Verdict | None:
        """The coach's opinion of the whole move that starts after `first` actions."""
        text = self.native.judge(first, is_quick, halt)
        return None if text is None else msgspec.json.decode(text, type=Verdict)

    def review(self, first: int, halt: Halt) -> Verdict | None:
        """The same opinion, with the move's luck."""
        verdict = self.judge(first, halt)
        luck = self.native.luck(verdict.start, verdict.end) if verdict else ()
        return verdict and msgspec.structs.replace(verdict, luck=tuple(luck))

    def resume(self, now: float) -> None:
        self.native.resume(_micros(now))

    def pump(self, now: float) -> tuple[Pace, int]:
        """Tells the scheduler the time. It answers with its pace and any countdown."""
        return _PUMPED.decode(self.native.pump(_micros(now)))

    @property
    def can_undo(self) -> bool:
        try:
            self.copy().undo()
        except IllegalActionError:
            return False
        return True

    def tap(self, action: Action, seat: int, arrived: float, delay: float | None = None) -> bool:
        lag = None if delay is None else _micros(delay)
        return self.native.tap(action, seat, _micros(arrived), lag)


# A worker process may be sent thousands of positions of one game.
@functools.lru_cache(maxsize=32)
def restore_setup(game: str, frozen: bytes) -> Setup:
    return Setup.restore(game, frozen)


def _thaw(game: str, setup: bytes, frozen: bytes) -> Session:
    return Session(restore_setup(game, setup).thaw(frozen))
