"""Lays out the board's spaces on the restaurant floor, and paints the static background."""

import functools
from typing import NamedTuple

from kitchen.art.colours import mix
from kitchen.art.sprites import PROPS, Size
from kitchen.core import Sprite
from kitchen.games.point_chef.art import SPRITES, covered, in_colours
from kitchen.games.point_chef.types.view import Board
from kitchen.text.lines import SEAT_INKS
from kitchen.ui.pixels import decor
from kitchen.ui.pixels.scene import Scene

BOARDS = 0x35271F
_PATH, _SPACE = 0x57432F, 0x8A7052
_SKIRTING = 0x4A2E1E
# By size, in pixels: the least distance between spaces across and down, and a space's own size.
_ROOM = ((0, 0), (9, 8), (13, 12))
SPOTS = ((3, 2), (5, 3), (7, 4))
# By size: a worker's height, and the room below the front row.
HEIGHTS, _MARGINS = (7, 11, 16), (1, 2, 3)


class Floor(NamedTuple):
    """The board's layout, in pixels of the whole scene unless noted."""

    board: Board
    size: Size
    # In rows: the room's top, its height, and the height of its back wall.
    top: int
    rows: int
    wall: int
    left: int
    across: int
    first: int
    down: int

    def place(self, space: int) -> tuple[int, int]:
        """The middle of a space, which is where feet go."""
        at = self.board.spaces[space]
        return self.left + at.column * self.across, self.first + at.row * self.down


@functools.lru_cache(maxsize=8)
def floor_for(board: Board, width: int, top: int, rows: int) -> Floor:
    columns, lanes = (
        max(getattr(space, axis) for space in board.spaces) for axis in ("column", "row")
    )
    across = min((width - 2) // (columns + 1), 19)
    sizes: tuple[Size, ...] = (2, 1, 0)
    for size in sizes:
        # The back row's workers stand in front of the wall.
        down = min((2 * rows - HEIGHTS[size] - _MARGINS[size]) // max(lanes, 1), 17, across + 2)
        if across >= _ROOM[size][0] and down >= _ROOM[size][1]:
            break
    spare = 2 * rows - HEIGHTS[size] - _MARGINS[size] - down * lanes
    first = 2 * top + HEIGHTS[size] - 1 + spare * 2 // 3
    wall = max((first - 2 * top - 3 - 2 * size) // 2, 1)
    left = (width - columns * across + 1) // 2
    return Floor(board, size, top, rows, wall, left, across, first, max(down, 1))


def of_side(scene: Scene, name: str, size: Size, seat: int) -> Sprite:
    colour = mix(scene.colour(SEAT_INKS[seat]), (0x2A6AD0, 0xE04890)[seat], 0.35)
    return in_colours(name, size, seat, colour)


def draw_spot(scene: Scene, floor: Floor, space: int, colour: int, grow: int = 0) -> None:
    (x, y), (width, height) = floor.place(space), SPOTS[floor.size]
    width, height = width + 2 * grow, height + 2 * grow
    (scene.rounded if height > 2 else scene.fill)(
        x - width // 2, y - height // 2, width, height, colour
    )


def paint(scene: Scene, floor: Floor) -> None:
    board, size = floor.board, floor.size
    decor.planks(scene.region(0, floor.top, scene.width, floor.rows), BOARDS, 4 + 2 * size)
    _paint_wall(scene.region(0, floor.top, scene.width, floor.wall), size)
    for one, other in board.paths:
        scene.line(*floor.place(one), *floor.place(other), _PATH)
    for space in range(len(board.spaces)):
        draw_spot(scene, floor, space, _SPACE)
    for seat, space in enumerate(board.diamonds):
        mat, (x, y) = of_side(scene, "mat", size, seat), floor.place(space)
        scene.stand(mat, x + 0.5, y + (mat.height + 1) // 2, 150)
    _paint_furniture(scene, floor)
    for column in range(max(space.column for space in board.spaces) + 1):
        x = floor.left + column * floor.across
        scene.fill(x, 2 * (floor.top + floor.wall - 1), 1, 2, _SKIRTING)
        scene.put(x, floor.top + floor.wall - 1, chr(ord("a") + column), "muted")
    for row in range(max(space.row for space in board.spaces) + 1):
        x = max(floor.left - floor.across // 2 - 2, 0)
        scene.put(x, (floor.first + row * floor.down) // 2, str(row + 1), "muted on-black")


def _paint_wall(wall: Scene, size: Size) -> None:
    height = 2 * wall.height
    wall.wash(decor.DINING_WALL)
    wall.fill(0, height - 2, wall.width, 2, _SKIRTING)
    if height < 10:
        for x in range(9, wall.width, 21) if height > 4 else ():
            decor.hang(wall, "lamp", 0, x, height - 6)
        return
    tall = min(height - 4, 14)
    for bay, x in enumerate(range(4, wall.width - 12, 22)):
        if bay % 2 == 0 or height < 12:
            decor.window(wall, x, height - 3 - tall, 13, tall)
        else:
            wall.stamp(PROPS("painting"), x, height - 11)
        decor.hang(wall, "lamp", 1 if size else 0, x + 17, max(height - 12, 1))


def _paint_furniture(scene: Scene, floor: Floor) -> None:
    """Paints tables in the board's gaps, where no path runs, and tables and plants beside it."""
    taken = covered(floor.board)
    columns, rows = (max(axis) + 1 for axis in zip(*taken, strict=True))
    margin = (floor.left - floor.across // 2 - 3) // floor.across
    for row in range(rows):
        for column in range(-margin, columns + margin):
            is_beside = not 0 <= column < columns
            if (column, row) not in taken and not (is_beside and (column + row) % 2):
                is_plant = is_beside and row in (0, rows - 1)
                sprite = PROPS("plant", floor.size) if is_plant else SPRITES("table", floor.size)
                x = floor.left + column * floor.across - 3 * (column < 0)
                scene.stand(sprite, x + 0.5, floor.first + row * floor.down + 2)
