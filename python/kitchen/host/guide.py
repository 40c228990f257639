"""A guided first game: one lesson at a time, each waiting for the player to do it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from kitchen.core.types import BaseEvent, E, Told


@dataclass(frozen=True)
class Lesson:
    # An action's name in braces is replaced by its key.
    text: str
    # The kinds of event that complete it.
    until: tuple[type[BaseEvent], ...]


@dataclass(frozen=True)
class Guide(Generic[E]):
    players: tuple[str, ...]
    rules: Mapping[str, str]
    seed: int
    lessons: Sequence[Lesson]
    farewell: str
    # Whether an event is the learner's doing.
    is_own: Callable[[E], bool] = lambda _: True
    # Events within this many ticks of the first are part of setting up, and complete no lesson.
    starts_after: int = 0

    def progress(self, events: Sequence[Told[E]]) -> tuple[int, int]:
        """How many lessons these events complete, of how many. It is stateless, so undo just works."""
        at = 0
        for told in events:
            if at == len(self.lessons):
                break
            is_done = isinstance(told.event, self.lessons[at].until) and self.is_own(told.event)
            at += is_done and told.tick >= events[0].tick + self.starts_after
        return at, len(self.lessons)

    def lesson(self, events: Sequence[Told[E]]) -> str:
        """The text to show after these events."""
        at, count = self.progress(events)
        if at == count:
            return self.farewell
        return f"{at + 1}/{count} {self.lessons[at].text}"
