"""The widget that each game draws itself in, for play and for replays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from kitchen.engine import Action, Event, Session, Viewer
from kitchen.ui.canvas import Canvas, wrap
from kitchen.ui.page import KeyHint
from kitchen.ui.picture import Picture

V = TypeVar("V")
# A table stops growing here, and sits in the middle of a larger terminal.
MAX_WIDTH, MAX_HEIGHT = 176, 52


@dataclass
class Scene(Generic[V]):
    """All that a table may draw. It holds nothing that `viewer` may not see."""

    view: V
    viewer: Viewer
    titles: Sequence[str]
    people: Sequence[int]
    pack_name: str
    events: Sequence[Event]
    # Empty unless a person is to move.
    legal: Sequence[Action] = ()
    # A guide's lesson.
    lesson: str = ""
    # A refusal, a hint or a replay's position, and its ink. It takes the prompt's place.
    message: tuple[str, str] | None = None


class Table(Picture, Generic[V]):
    """It draws a scene, and turns keys into intents: an action's kind and parts."""

    view_type: type[V]
    help_text = ""
    # Kinds of event that the log leaves out.
    quiet: frozenset[str] = frozenset()
    scene: Scene[V]

    def look(
        self, session: Session, viewer: Viewer, legal: Sequence[Action] = (), lesson: str = ""
    ) -> None:
        facts = session.facts
        view = session.view(self.view_type, viewer)
        self.show(
            Scene(
                view,
                viewer,
                facts.titles,
                session.people,
                facts.pack_name,
                session.events(viewer),
                legal,
                lesson,
            )
        )

    def show(self, scene: Scene[V]) -> None:
        self.scene = scene
        self.redraw()

    def say(self, text: str, ink: str = "bad") -> None:
        self.scene.message = (text, ink) if text else None
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        if hasattr(self, "scene"):
            self.draw(canvas.centred(MAX_WIDTH, MAX_HEIGHT))

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_log(self, canvas: Canvas, scene: Scene[V]) -> None:
        """The latest events in a box or, in a guided game, the lesson."""
        if scene.lesson:
            canvas.box("good", [("Guide", "good bold")]).padded().paragraph(0, scene.lesson)
            return
        inside = canvas.box("faint", [("Log", "muted")]).padded()
        told = [
            event.text
            for event in scene.events[-12 * inside.height :]
            if event.kind not in self.quiet
        ]
        y = 0
        shown: list[tuple[tuple[str, ...], str]] = []
        for age, text in enumerate(reversed(told)):
            lines = wrap(text, inside.width, min(3, inside.height))
            if (y := y + len(lines)) > inside.height:
                break
            shown.insert(0, (lines, "muted" if age else ""))
        for row, (line, ink) in enumerate((line, ink) for lines, ink in shown for line in lines):
            inside.put(0, row, line, ink)


Intent = dict[str, int | str]


class TurnTable(Table[V]):
    def keys(self) -> list[KeyHint]:
        raise NotImplementedError

    def press(self, key: str) -> Intent | None:
        """Moves a cursor, or gives the action that the key asks for."""
        raise NotImplementedError

    def cancel(self) -> bool:
        """Backs out of a half-made choice, and says whether there was one."""
        raise NotImplementedError

    def next_step(self) -> Intent | None:
        """An action that follows from an earlier choice, such as the next step of a walk."""
        return None

    def patience(self) -> float:
        """How long a bot should leave this scene up, as a share of the usual."""
        return 1.0
