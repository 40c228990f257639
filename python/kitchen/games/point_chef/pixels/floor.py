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

FLOOR, PATH, SPACE = 0x14181F, 0x6E7887, 0xAAB4C2
_SKIRTING = 0x42281A
# The opacity of furniture, which must not be taken for a piece.
_FURNITURE = 90
# In pixels: the least length of path that shows between two pieces, and the most between spaces.
_LEAST_GAP, _MOST_ACROSS = 2, 19


class Pieces(NamedTuple):
    """How pieces are drawn, and the cells that each may cover."""

    width: int
    rows: int
    size: Size
    # Tokens carry a word, and stand in for figures where those don't fit.
    are_tokens: bool = False


_FIGURES = (Pieces(7, 4, 0), Pieces(9, 6, 1), Pieces(13, 8, 2))
_TOKENS = (Pieces(5, 2, 0, are_tokens=True), Pieces(7, 2, 0, are_tokens=True))


class Floor(NamedTuple):
    """The board's layout, in pixels of the whole scene unless noted."""

    board: Board
    pieces: Pieces
    # In rows: the room's top, its height, and the height of its back wall.
    top: int
    rows: int
    wall: int
    left: int
    across: int
    first: int
    down: int

    def place(self, space: int) -> tuple[int, int]:
        """The middle of a space."""
        at = self.board.spaces[space]
        return self.left + at.column * self.across, self.first + at.row * self.down

    def around(self, scene: Scene, x: int, y: int) -> Scene:
        """The cells of a piece whose middle is at a pixel."""
        width, rows = self.pieces.width, self.pieces.rows
        return scene.region(x - width // 2, (y - rows) // 2, width, rows)


@functools.lru_cache(maxsize=8)
def floor_for(board: Board, width: int, top: int, rows: int) -> Floor | None:
    """The layout with the largest pieces that keep apart, or `None` if even tokens would touch."""
    columns, lanes = (
        max(getattr(space, axis) for space in board.spaces) for axis in ("column", "row")
    )
    across = min((width - 2) // (columns + 1), _MOST_ACROSS)
    for pieces in reversed((*_TOKENS, *_FIGURES)):
        # One row is kept for the columns' letters.
        free = rows - 1 - pieces.rows
        pitch = min(free // max(lanes, 1), across // 2 + 2)
        if min(across - pieces.width, 2 * (pitch - pieces.rows)) >= _LEAST_GAP:
            spare = free - pitch * lanes
            margin = min(spare // 2, 2)
            wall = 1 + spare - 2 * margin
            left = (width - columns * across + 1) // 2
            first = 2 * (top + wall + margin) + pieces.rows
            return Floor(board, pieces, top, rows, wall, left, across, first, 2 * pitch)
    return None


def of_side(scene: Scene, name: str, size: Size, seat: int) -> Sprite:
    colour = mix(scene.colour(SEAT_INKS[seat]), (0x2A6AD0, 0xE04890)[seat], 0.2)
    return in_colours(name, size, seat, colour, shade=0.2)


def draw_spot(scene: Scene, floor: Floor, space: int, colour: int, grow: int = 0) -> None:
    """Paints a space, about the cell in its middle. `grow` widens it on each side."""
    (x, y), is_small = floor.place(space), floor.pieces.are_tokens
    width = (3 if is_small else 5) + 2 * grow
    if is_small:
        scene.fill(x - width // 2, y, width, 2, colour)
    else:
        scene.rounded(x - width // 2, y - 1, width, 4, colour)


def paint(scene: Scene, floor: Floor) -> None:
    board = floor.board
    scene.region(0, floor.top, scene.width, floor.rows).wash(FLOOR)
    _paint_wall(scene.region(0, floor.top, scene.width, floor.wall), floor.pieces.size)
    _paint_furniture(scene, floor)
    for one, other in board.paths:
        scene.line(*floor.place(one), *floor.place(other), PATH)
    for space in range(len(board.spaces)):
        draw_spot(scene, floor, space, SPACE)
    for column in range(max(space.column for space in board.spaces) + 1):
        x = floor.left + column * floor.across
        scene.fill(x, 2 * (floor.top + floor.wall - 1), 1, 2, _SKIRTING)
        scene.put(x, floor.top + floor.wall - 1, chr(ord("a") + column), "muted")
    for row in range(max(space.row for space in board.spaces) + 1):
        x = max(floor.left - floor.across // 2 - 2, 0)
        scene.put(x, (floor.first + row * floor.down) // 2, str(row + 1), "muted")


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
    size: Size = 1 if floor.pieces.size == 2 else 0
    columns, rows = (max(axis) + 1 for axis in zip(*taken, strict=True))
    margin = (floor.left - floor.across // 2 - 3) // floor.across
    for row in range(rows):
        for column in range(-margin, columns + margin):
            is_beside = not 0 <= column < columns
            if (column, row) not in taken and not (is_beside and (column + row) % 2):
                is_plant = is_beside and row in (0, rows - 1)
                sprite = PROPS("plant", size) if is_plant else SPRITES("table", size)
                x = floor.left + column * floor.across - 3 * (column < 0)
                ground = floor.first + row * floor.down + (sprite.height + 1) // 2
                scene.stand(sprite, x + 0.5, ground, _FURNITURE)
