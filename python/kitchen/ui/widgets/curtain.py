"""The curtain, which hides the game while the keyboard passes to the next player."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from textual.binding import BindingType

from kitchen.art.sprites import size_for
from kitchen.host.frames import Frame
from kitchen.host.intents import Intent, Lift
from kitchen.text.canvas import DOUBLE, Canvas
from kitchen.text.lines import SEAT_INKS, clip, wrap
from kitchen.ui.bindings import bindings
from kitchen.ui.keys import CURTAIN
from kitchen.ui.pixels import drapes
from kitchen.ui.pixels.scene import Scene
from kitchen.ui.widgets.stage import Stage

C = TypeVar("C", bound=Canvas)
# Ignore clicks for this long after the curtain appears, in case of a double click.
QUIET_SECONDS = 0.7


class Curtain(Stage, can_focus=True):
    """Hides the table until the next player's own key, so a doubled key can't reveal a hand."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(
        CURTAIN, **{key.name: f"lift({seat})" for seat, key in enumerate(CURTAIN)}
    )

    def __init__(self, send: Callable[[Intent], None]) -> None:
        super().__init__(id="curtain")
        self._send, self._fell_at = send, 0.0
        self._frame: Frame[Any, Any, Any] | None = None

    def show(self, frame: Frame[Any, Any, Any]) -> None:
        if not self._frame or frame.number != self._frame.number:
            self._fell_at = self.shell.clock()
        self._frame = frame
        self.redraw()

    def action_lift(self, seat: int) -> None:
        if self.shell.press == "tap":
            self._send(Lift(seat))

    def action_click(self, seat: int) -> None:
        if self.shell.clock() - self._fell_at > QUIET_SECONDS:
            self._send(Lift(seat))

    def paint(self, canvas: Canvas) -> None:
        canvas.put(0, 0, "░▒░ " * canvas.width, "faint", canvas.height)
        self._draw_notice(canvas, lambda card: card)

    def paint_scene(self, scene: Scene, /) -> None:
        size = size_for(scene.width, scene.height)
        scene.backdrop(drapes.paint, size)
        valance = drapes.VALANCE_ROWS[size]
        self._draw_notice(
            scene.region(0, valance, scene.width, scene.height - valance), Scene.panel
        )

    def _draw_notice(self, canvas: C, cleared: Callable[[C], C]) -> None:
        if not self._frame or not self._frame.curtain:
            return
        seat, recap = self._frame.curtain
        title, ink = self._frame.facts.titles[seat], SEAT_INKS[seat]
        lines = [line for text in recap for line in wrap(text, 58)] or ["Nothing yet."]
        if len(lines) > (room := canvas.height - 8):
            lines = ["The history has what came before this.", *lines[1 - room :]]
        inside = cleared(canvas.centred(64, len(lines) + 8)).box(ink, edges=DOUBLE).padded(2)
        inside.centre(0, f"Pass the keyboard to {title}", f"{ink} bold")
        inside.put(0, 2, "Since you last looked", "bold")
        for y, line in enumerate(lines, 3):
            inside.put(0, y, line, "muted")
        key = [*self.shell.labels_of(CURTAIN).values()][seat]
        label = f" {clip(title, 26)}: press {key} to see your hand "
        inside.centre(inside.height - 2, label, f"{ink} solid bold")
        inside.region(0, inside.height - 2, inside.width, 1).on_click(f"click({seat})")
