"""What a station needs to draw one frame, beside its own part of the view."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from kitchen.core.types import BaseEvent, Told
from kitchen.games.dinner_rush.text.brush import Brush
from kitchen.games.dinner_rush.types.view import Station, View
from kitchen.text.lines import Span
from kitchen.ui.pixels.people import Mood

K = TypeVar("K", bound=BaseEvent)
_MOODS: dict[str, Mood] = {"good": "happy", "bad": "sad"}


def mood_of(station: Station) -> Mood:
    note = station.note
    return _MOODS.get(note.tone, "calm") if note and note.fresh else "calm"


class Spot(NamedTuple):
    brush: Brush
    view: View
    station: Station
    # The game's time, so that a pause stops the picture and a replay moves it.
    tick: int
    has_motion: bool
    # The latest events, the newest first.
    recent: Sequence[Told[Any]]
    pack: str
    # The label of each job's key. A station that is not played at this screen has none.
    keys: Mapping[str, str]
    # The job that a lesson or a hint is pointing at.
    pointed: str

    def beat(self, ticks: int) -> int:
        """A counter for idle animations. It rises every `ticks` ticks, or is 0 with motion off."""
        return self.tick // ticks if self.has_motion else 0

    def latest(self, kind: type[K], within: int) -> tuple[K, int] | None:
        """The latest event of this kind and its age, if it is less than `within` ticks old."""
        for told in self.recent:
            if isinstance(told.event, kind) and self.tick - told.tick < within:
                return told.event, self.tick - told.tick
        return None

    def cap(self, job: str) -> Span:
        """A job's key, drawn as a cap. Arrows point at the one that is to be pressed next."""
        if not (label := self.keys.get(job)):
            return "", ""
        return (
            (f"▸{label}◂", "text solid bold")
            if job == self.pointed
            else (f" {label} ", "accent solid bold")
        )

    def offer(self, job: str, words: str, ink: str = "text bold") -> list[Span]:
        """A job's cap, and what it does."""
        cap = self.cap(job)
        return [cap, (f" {words}" if cap[0] else words, ink)]
