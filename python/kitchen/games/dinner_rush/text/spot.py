"""What a station needs to draw one frame, beside its own part of the view."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from kitchen.core.types import BaseEvent, Told
from kitchen.games.dinner_rush.text.brush import Brush
from kitchen.games.dinner_rush.types.pieces import COLOURS, Colour
from kitchen.games.dinner_rush.types.view import Station, View
from kitchen.text.lines import Span, width_of
from kitchen.ui.pixels.people import Mood

K = TypeVar("K", bound=BaseEvent)
_MOODS: dict[str, Mood] = {"good": "happy", "bad": "sad"}
_NAMES = {colour: f" {colour}" for colour in COLOURS}
_SHORT_NAMES = dict(zip(COLOURS, ("grn", "yel", "brn"), strict=True))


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
    # Whether the player has labelled buttons, so that the station needn't show keys.
    has_buttons: bool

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
        label = self.keys.get(job, "")
        if self.has_buttons:
            # Only a ticket still needs to be matched to its button.
            label = label[-1:] if job.startswith("call_") else ""
        if not label:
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

    def colour_keys(self, verb: str, colours: Sequence[Colour], width: int) -> list[Span]:
        """Each colour beside its key, in as many letters as fit."""
        if self.has_buttons:
            return []
        for names, gap in ((_NAMES, "  "), (_SHORT_NAMES, " "), (_SHORT_NAMES, "")):
            line = []
            for colour in colours:
                job = f"{verb}_{colour}"
                cap = self.cap(job) if gap else (self.keys.get(job, ""), "accent bold")
                line += [cap, (names[colour], f"{colour} bold"), (gap or " ", "")]
            if width_of(line[:-1]) <= width:
                break
        return line[:-1]
