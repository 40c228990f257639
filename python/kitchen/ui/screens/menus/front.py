"""The main menu's widgets: the restaurant's front, with the menu in its window."""

from collections.abc import Callable

from textual.containers import Horizontal
from textual.geometry import Region
from textual.widget import Widget

from kitchen.art.sprites import size_for
from kitchen.text.canvas import Canvas
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.pixels import finale, street
from kitchen.ui.pixels.scene import Scene
from kitchen.ui.screens.listing import Entry
from kitchen.ui.widgets.stage import Stage

_LOGO = (
    "█  ▄▀ ▀█▀ ▀▀█▀▀ ▄▀▀▀▄ █   █ █▀▀▀▀ █▄  █",
    "█▀▀▄   █    █   █     █▀▀▀█ █▀▀▀  █ ▀▄█",
    "▀   ▀ ▀▀▀   ▀    ▀▀▀  ▀   ▀ ▀▀▀▀▀ ▀   ▀",
)
_HALVES = {" ": "  ", "▀": "█ ", "▄": " █", "█": "██"}
# For each art size, in cells: the window's width, its height and the room for the sign.
_WINDOWS = ((74, 14, 8), (96, 17, 13), (112, 26, 16))


class Front(Stage):
    def __init__(self, *inside: Widget) -> None:
        super().__init__(id="front")
        self._window = Horizontal(*inside)
        self.compose_add_child(self._window)

    @property
    def _place(self) -> Region:
        room = self.size
        width, height, above = _WINDOWS[size_for(*room)]
        return Region(
            (room.width - width) // 2, above + (room.height - above - height) // 3, width, height
        )

    def on_resize(self) -> None:
        place, styles = self._place, self._window.styles
        styles.offset, styles.width, styles.height = place.offset, place.width, place.height

    def paint(self, canvas: Canvas) -> None:
        doubled = [
            "".join(_HALVES[char][half] * 2 for char in row) for row in _LOGO for half in (0, 1)
        ]
        rows, below = doubled if self._place.y > 10 else _LOGO, self._place.y - 2
        for y, row in enumerate(rows, below - len(rows)):
            canvas.centre(y, row, "accent")
        canvas.centre(below, "three restaurant games for friends and bots", "muted")

    def paint_scene(self, scene: Scene, /) -> None:
        scene.backdrop(street.paint_front, size_for(*self.size), *self._place)


class Blurb(Stage):
    """Describes the highlighted menu entry, with cover art if it is a game."""

    def __init__(self, chosen: Callable[[], tuple[Entry | None, AnyGameUI | None]]) -> None:
        super().__init__(id="blurb")
        self._chosen = chosen

    def _describe(self, canvas: Canvas) -> int:
        """Draws the description, and returns the row after it."""
        entry, game = self._chosen()
        if not entry:
            return 0
        canvas.put(0, 0, entry.label, "accent bold")
        if not game:
            return canvas.paragraph(2, entry.note)
        canvas.right(0, [(f"by {game.rules.designer}", "muted")])
        canvas.put(0, 1, game.tagline, "muted")
        return canvas.paragraph(2 + (canvas.height > 7), game.pitch)

    def paint(self, canvas: Canvas) -> None:
        inside = canvas.box().padded(2, 1 if canvas.height > 16 else 0)
        below, game = self._describe(inside), self._chosen()[1]
        cover = game.cover if game else ()
        art = inside.region(0, below, inside.width, inside.height - below).centred(
            inside.width, len(cover)
        )
        for y, line in enumerate(cover):
            art.centre_line(y, line)

    def paint_scene(self, scene: Scene, /) -> None:
        is_roomy = scene.height > 20
        rows = scene.height - (8 if is_roomy else 6)
        picture = scene.region(0, 0, scene.width, rows)
        if game := self._chosen()[1]:
            game.paint_cover(picture)
        else:
            finale.paint_room(picture, 2 if is_roomy else 1 if rows > 10 else 0, rows, 0, True)
        words = scene.region(0, rows, scene.width, scene.height - rows).panel()
        self._describe(words.padded(1 + is_roomy, is_roomy))
