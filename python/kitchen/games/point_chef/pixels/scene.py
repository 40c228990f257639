"""The table in pixels: the floor and the dice."""

from typing import NamedTuple

from kitchen.art.colours import BLACK
from kitchen.art.sprites import Size
from kitchen.games.point_chef.pixels import floor as floors
from kitchen.games.point_chef.pixels import pieces
from kitchen.games.point_chef.text.board import Marks, draw_board
from kitchen.games.point_chef.text.tray import last_dice
from kitchen.games.point_chef.types import GameFrame
from kitchen.games.point_chef.types.view import View
from kitchen.text.lines import SEAT_INKS
from kitchen.ui.pixels import dice
from kitchen.ui.pixels.scene import DARK_WOOD, Scene

_FELT = 0x1A3D2B


class Action(NamedTuple):
    """What is being animated in one frame."""

    walk: pieces.Walk | None = None
    fall: pieces.Fall | None = None
    clash: tuple[int, int] | None = None
    pleased: int | None = None


def draw_room(scene: Scene, rows: range, view: View, marks: Marks, action: Action) -> None:
    """Draws the board and all on it. Call this first, because it paints the scene's backdrop."""
    floor = floors.floor_for(view.board, scene.width, rows.start, len(rows))
    if floor is None:
        room = scene.region(0, rows.start, scene.width, len(rows))
        room.wash(floors.FLOOR)
        draw_board(room, view, marks)
        return
    scene.backdrop(floors.paint, floor)
    pieces.draw_marks(scene, floor, marks)
    pieces.draw_fixtures(scene, floor, view, action.pleased)
    pieces.draw_workers(scene, floor, view, action.walk)
    if action.clash:
        pieces.draw_clash(scene, floor, *action.clash)
    if action.fall:
        pieces.draw_fall(scene, floor, action.fall)
    pieces.draw_choices(scene, floor, view, marks)
    top = floor.top + floor.wall
    room = scene.region(0, top, scene.width, rows.stop - top)
    for space in range(len(view.board.spaces)):
        (x, y), height = floor.place(space), floor.down // 2
        target = room.region(
            x - floor.across // 2, y // 2 - height // 2 - top, floor.across, height
        )
        target.on_click(f"click_space({space})")


def draw_dice(scene: Scene, frame: GameFrame, size: Size, rolling: float) -> None:
    """Draws the latest roll. `rolling` is the share of its animation that is still to come."""
    roll, meaning = last_dice(frame)
    scene.wash(DARK_WOOD if size else _FELT)
    scene.fill(1, 1, scene.width - 2, 2 * scene.height - 2, _FELT)
    side = (5, 7, 10)[size]
    pitch, ground = side + 1 + size, (6, 8, 12)[size]
    # The smallest tray has its words beside the dice, and the others below.
    width = scene.width if size else 28
    x = (width - pitch * len(roll) - 3 * (len(roll) > 1) + 1 + size) // 2
    for at, (face, seat) in enumerate(roll):
        colour, middle = (
            scene.colour(SEAT_INKS[seat]),
            x + pitch * at + 3 * (seat != roll[0][1]) + side / 2,
        )
        if rolling:
            turn, way = int(rolling * 9) + at, -1 if seat == roll[0][1] else 1
            sprite = dice.tumbling(side, colour, turn)
            scene.stand(sprite, middle + way * rolling**2 * 2 * side, ground + 1 - turn % 2 * 2)
        elif not size:
            # Pips this small would run together, so the face is a numeral.
            left = int(middle - side / 2 + 0.5)
            scene.fill(left, ground - side, side, side - 1, colour)
            scene.put(left + side // 2, 1, str(face), "black bold")
        else:
            scene.fill(int(middle - side / 2) + 1, ground - side + 1, side, side, BLACK, 90)
            scene.stand(dice.die(side, colour, face), middle, ground)
    if rolling:
        return
    if size:
        scene.centre(scene.height - 1, f" {meaning} ", "text on-black")
    else:
        scene.region(width, 0, 11, scene.height).paragraph(0, meaning, "text")
