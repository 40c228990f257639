"""A guided first game: one lesson at a time, each waiting for the player to do it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kitchen.engine import Event


@dataclass(frozen=True)
class Lesson:
    text: str
    # The kinds of event that complete it.
    until: tuple[str, ...]
    # Whether the event must be the learner's own, in seat 0.
    own: bool = True


@dataclass(frozen=True)
class Guide:
    players: tuple[str, ...]
    rules: Mapping[str, str]
    seed: int
    lessons: Sequence[Lesson]
    farewell: str
    # An event that sends the learner back to a lesson, with a word of comfort.
    setback: tuple[str, int, str] = ("", 0, "")

    def lesson(self, events: Sequence[Event]) -> str:
        """The text for a game that has had these events. It keeps no state, so undo needs none."""
        at, comfort = 0, ""
        for event in events:
            if at == len(self.lessons):
                break
            lesson = self.lessons[at]
            if event.kind == self.setback[0]:
                at, comfort = self.setback[1:]
            elif event.kind in lesson.until and (
                not lesson.own or event.detail.get("seat", 0) == 0
            ):
                at, comfort = at + 1, ""
        if at == len(self.lessons):
            return self.farewell
        return f"{at + 1}/{len(self.lessons)} {comfort}{self.lessons[at].text}"
