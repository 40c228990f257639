"""The table in pixels: the two sides, the floor, and the dice."""

from typing import NamedTuple

from kitchen.art.colours import BLACK
from kitchen.art.sprites import Size
from kitchen.games.point_chef.pixels import floor as floors
from kitchen.games.point_chef.pixels import pieces
from kitchen.games.point_chef.text.board import SHORT_NAMES, Marks
from kitchen.games.point_chef.text.tray import last_dice
from kitchen.games.point_chef.types import GameFrame
from kitchen.games.point_chef.types.view import WORKER_TITLES, WORKERS, View
from kitchen.text.lines import SEAT_INKS, clip
from kitchen.ui.pixels import dice
from kitchen.ui.pixels.scene import DARK_WOOD, Scene

_FELT, _BAR = 0x24513A, 0x2B2724


class Action(NamedTuple):
    """What is being animated in one frame."""

    walk: pieces.Walk | None = None
    fall: pieces.Fall | None = None
    clash: tuple[int, int] | None = None
    pleased: int | None = None


def draw_room(scene: Scene, rows: range, view: View, marks: Marks, action: Action) -> None:
    """Draws the board and all on it. Call this first, because it paints the scene's backdrop."""
    floor = floors.floor_for(view.board, scene.width, rows.start, len(rows))
    scene.backdrop(floors.paint, floor)
    pieces.draw_marks(scene, floor, view, marks)
    pieces.draw_people(scene, floor, view, action.walk, action.pleased)
    if action.clash:
        pieces.draw_clash(scene, floor, *action.clash)
    if action.fall:
        pieces.draw_fall(scene, floor, action.fall)
    if marks.cursor is not None:
        is_taken = marks.cursor in (*view.tokens(), *view.board.customers)
        pieces.draw_cursor(scene, floor, marks.cursor, is_taken)
    pieces.draw_badges(scene, floor, view, action.walk)
    for space, (letters, ink) in marks.labels.items():
        x, y = floor.place(space)
        text = f" {letters} " if floor.size or len(letters) == 1 else letters
        scene.put(x - len(text) // 2, y // 2, text, ink)
    for space in range(len(view.board.spaces)):
        x, y = floor.place(space)
        top, bottom = ((y + 2 + floor.size - at * floor.down) // 2 for at in (1, 0))
        target = scene.region(x - floor.across // 2, top, floor.across, bottom - top)
        target.on_click(f"click_space({space})")


def draw_side(scene: Scene, view: View, seat: int, title: str) -> None:
    """A side's name, its meals, and the workers that it has left."""
    side, ink, row = view.sides[seat], SEAT_INKS[seat], scene.height // 2
    scene.wash(_BAR)
    is_tall = scene.height > 1
    names = WORKER_TITLES if scene.width > 76 + 8 * is_tall else SHORT_NAMES
    supply = [
        f"{names[worker]}×{count}" for worker, count in zip(WORKERS, side.supply, strict=True)
    ]
    x = scene.width - 1 - sum(len(text) + 1 + 8 * is_tall for text in supply)
    meals = "●" * side.meals + "○" * (view.meals_to_win - side.meals)
    line = [
        ("▸" if seat == view.to_move else " ", "accent bold"),
        (f"{seat + 1}", f"{ink} solid bold"),
        (f" {clip(title, x - len(meals) - 5)} ", f"{ink} bold"),
        (meals, "accent"),
    ]
    scene.write(0, row, line)
    for worker, count, text in zip(WORKERS, side.supply, supply, strict=True):
        if is_tall:
            scene.stand(floors.of_side(scene, worker, 0, seat), x + 3, 7, 255 if count else 70)
        x = scene.put(x + 8 * is_tall, row, text, "muted" if count else "faint") + 1


def draw_dice(scene: Scene, frame: GameFrame, size: Size, rolling: float) -> None:
    """Draws the latest roll. `rolling` is the share of its animation that is still to come."""
    roll, meaning = last_dice(frame)
    scene.wash(DARK_WOOD if size else _FELT)
    scene.fill(1, 1, scene.width - 2, 2 * scene.height - 2, _FELT)
    side = (5, 7, 10)[size]
    pitch, ground = side + 1 + size, (6, 9, 12)[size]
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
        else:
            scene.fill(int(middle - side / 2) + 1, ground - side + 1, side, side, BLACK, 90)
            scene.stand(dice.die(side, colour, face), middle, ground)
    if rolling:
        return
    if size:
        scene.centre(scene.height - 1, f" {meaning} ", "text on-black")
    else:
        scene.region(width, 0, 11, scene.height).paragraph(0, meaning, "text")
