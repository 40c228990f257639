"""A small picture of a board, for its card in the lobby."""

from kitchen.games.point_chef.boards import board_of
from kitchen.games.point_chef.pixels.floor import FLOOR, PATH, SPACE
from kitchen.games.point_chef.types.view import Board
from kitchen.storage.packs import Pack
from kitchen.text.canvas import Canvas
from kitchen.text.lines import SEAT_INKS
from kitchen.ui.pixels.scene import Scene


def _places(board: Board, width: int, height: int) -> list[tuple[int, int]]:
    """Where each space goes in a picture of this size."""

    def spread(values: list[int], room: int) -> list[int]:
        stops = sorted(set(values))
        gaps = max(len(stops) - 1, 1)
        step = (room - 1) // gaps or (room - 1) / gaps
        return [int((room - 1 - step * gaps) // 2 + step * stops.index(value)) for value in values]

    columns = spread([space.column for space in board.spaces], width)
    return [*zip(columns, spread([space.row for space in board.spaces], height), strict=True)]


def draw(canvas: Canvas, pack: Pack) -> None:
    board, _ = board_of(pack)
    owners = {
        space: seat for ends in (board.diamonds, board.customers) for seat, space in enumerate(ends)
    }
    if not isinstance(canvas, Scene):
        for at, (x, y) in enumerate(_places(board, canvas.width, canvas.height)):
            canvas.put(
                x,
                y,
                *(
                    ("♥" if at in board.customers else "◆", SEAT_INKS[owners[at]])
                    if at in owners
                    else ("o", "muted")
                ),
            )
        return
    canvas.wash(FLOOR)
    inside = canvas.padded()
    places = _places(board, inside.width, 2 * inside.height)
    for one, other in board.paths:
        # Slanting paths are faint, or at this size they would fill the floor.
        is_straight = any(a == b for a, b in zip(places[one], places[other], strict=True))
        inside.line(*places[one], *places[other], PATH, 150 if is_straight else 30)
    for at, (x, y) in enumerate(places):
        inside.fill(x, y, 1, 1, inside.colour(SEAT_INKS[owners[at]]) if at in owners else SPACE)
