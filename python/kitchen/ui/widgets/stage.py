"""A widget with two drawings: pixel art where the terminal allows it, and plain lines elsewhere."""

import math

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.timer import Timer

from kitchen.ui.pixels.scene import Scene
from kitchen.ui.terminals import within
from kitchen.ui.themes import style_of
from kitchen.ui.widgets.picture import Picture

FRAME_SECONDS = 1 / 30


class Stage(Picture):
    """A picture that can animate. Subclasses provide both `paint_scene` and `paint`."""

    _timer: Timer | None = None
    # When the animation starts and ends, by the shell's clock.
    _began_at = _still_at = 0.0

    def paint_scene(self, scene: Scene, /) -> None:
        raise NotImplementedError

    def animate_for(self, seconds: float) -> None:
        """Redraws every frame for `seconds`. The timer stops when the animation ends."""
        self._began_at = self.shell.clock()
        self._still_at = self._began_at + seconds * self.shell.has_motion
        if self.is_moving and not self._timer:
            self._timer = self.set_interval(FRAME_SECONDS, self.next_frame)

    @property
    def is_moving(self) -> bool:
        return self.shell.clock() < self._still_at

    @property
    def age(self) -> float:
        """Seconds since the animation began, or infinity if it has ended or was skipped."""
        return self.shell.clock() - self._began_at if self.is_moving else math.inf

    def skip_animation(self) -> None:
        self._still_at = self._began_at

    def next_frame(self) -> None:
        if self._timer and not self.is_moving:
            self._timer.stop()
            self._timer = None
        self.redraw()

    def redraw(self) -> None:
        shell, old = self.shell, self._canvas
        if not shell.has_art:
            super().redraw()
            return
        new = Scene(*self.size, shell.settings["theme"])
        if self.has_room:
            self.paint_scene(new)
        if not self._replace(new) or not isinstance(old, Scene):
            return
        if not self.children and shell.may_write_over(self):
            # Write only the changed cells, since Textual would style and send whole rows.
            corner = self.content_region.offset
            shell.write_over(new.surface.changes(old.surface, corner, shell.colours == "256"))
        elif rows := new.surface.changed_rows(old.surface):
            self.refresh(*(Region(0, y, new.width, 1) for y in rows))

    def render_line(self, y: int) -> Strip:
        if not isinstance(self._canvas, Scene):
            return super().render_line(y)
        segments = [Segment(run[0], style_of(*run[1:])) for run in self._canvas.surface.runs(y)]
        if self.shell.colours == "256":
            segments = [
                Segment(text, style and within(style, "256")) for text, style, _ in segments
            ]
        return Strip(segments)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Renders a scene without Textual's cache, which misses direct writes to the terminal."""
        if not isinstance(self._canvas, Scene):
            return super().render_lines(crop)
        blank = self.shell.inks[""]
        return [self.render_line(y).crop_extend(crop.x, crop.right, blank) for y in crop.line_range]
