"""Draws the workers, customers and spills, and the highlights for a player's choice."""

import itertools
import math
from typing import NamedTuple

from kitchen.art.colours import BLACK, mix
from kitchen.art.sprites import PROPS, recoloured, turned
from kitchen.games.point_chef.art import SPRITES
from kitchen.games.point_chef.pixels.floor import HEIGHTS, SPOTS, Floor, draw_spot, of_side
from kitchen.games.point_chef.text.board import Marks
from kitchen.games.point_chef.types.view import View, Worker
from kitchen.text.lines import SEAT_INKS
from kitchen.ui.pixels.scene import RED, WHITE, Scene


class Walk(NamedTuple):
    """A worker between two spaces."""

    # The worker's space in the position being shown.
    token: int
    start: int
    end: int
    done: float


class Fall(NamedTuple):
    seat: int
    worker: Worker
    space: int
    done: float


def draw_marks(scene: Scene, floor: Floor, view: View, marks: Marks) -> None:
    size, accent, trail = floor.size, scene.colour("accent"), marks.trail
    if trail:
        colour = mix(scene.colour(SEAT_INKS[marks.trail_seat]), BLACK, 0.15)
        for one, other in itertools.pairwise(trail):
            _draw_footprints(scene, floor.place(one), floor.place(other), colour)
        draw_spot(scene, floor, trail[0], colour)
    for space in marks.lit:
        draw_spot(scene, floor, space, scene.colour("good"))
        if size == 2:
            draw_spot(scene, floor, space, mix(scene.colour("good"), BLACK, 0.6), -1)
    for one, other in itertools.pairwise(marks.path):
        scene.line(*floor.place(one), *floor.place(other), accent)
    for space in marks.path:
        draw_spot(scene, floor, space, accent)
    for space in view.spills:
        spill, (x, y) = SPRITES("spill", size), floor.place(space)
        scene.stand(spill, x + 0.5, y + (spill.height + 1) // 2)
    for space in marks.contested:
        x, y = floor.place(space)
        cross, is_in_reach = SPRITES("clash", size), space in marks.lit
        side = cross.width + 2 * bool(size)
        scene.fill(x - side // 2, y - side // 2, side, side, 0x4A1412)
        cross = recoloured(cross, ((RED, WHITE),)) if is_in_reach else cross
        scene.stamp(cross, x - cross.width // 2, y - cross.height // 2)


def _draw_footprints(
    scene: Scene, start: tuple[int, int], end: tuple[int, int], colour: int
) -> None:
    """Draws the last move as dashes, to tell it from the solid line of a planned route."""
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1)
    for step in range(steps + 1):
        if step % 3 != 2:
            x, y = (round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True))
            scene.fill(x, y, 1, 1, colour)


def draw_badges(scene: Scene, floor: Floor, view: View, walk: Walk | None) -> None:
    """Draws each side's number beside its diamond, its customer and its standing workers."""
    owned = [*enumerate(view.board.diamonds), *enumerate(view.board.customers)]
    owned += [(seat, at) for at, (seat, _) in view.tokens().items() if not walk or at != walk.token]
    for seat, space in owned:
        (x, y), offset = floor.place(space), (3, 4, 6)[floor.size] * (1 if seat else -1)
        scene.put(x + offset, y // 2, str(seat + 1), f"{SEAT_INKS[seat]} solid bold")


def draw_people(
    scene: Scene, floor: Floor, view: View, walk: Walk | None, pleased: int | None
) -> None:
    """Draws workers and customers, back to front. The `pleased` side's customer gets a heart."""
    size, board = floor.size, floor.board
    standing = [(space, seat, "diner") for seat, space in enumerate(board.customers)]
    standing += [(space, seat, worker) for space, (seat, worker) in view.tokens().items()]
    for space, seat, name in sorted(standing, key=lambda entry: board.spaces[entry[0]].row):
        x, y = map(float, floor.place(space))
        if walk and walk.token == space and name != "diner":
            (from_x, from_y), (x, y) = floor.place(walk.start), floor.place(walk.end)
            x = from_x + (x - from_x) * walk.done
            y = from_y + (y - from_y) * walk.done - math.sin(walk.done * math.pi) * (1 + size)
        sprite = of_side(scene, name, size, seat)
        scene.stand(sprite, x + 0.5, y + 1)
        if name == "diner" and seat == pleased:
            scene.stand(PROPS("heart", size), x + sprite.width // 2, y - sprite.height + 4 + size)


def draw_cursor(scene: Scene, floor: Floor, space: int, is_taken: bool) -> None:
    """Draws the cursor as four corners round a space, or round the figure on it."""
    (x, y), size = floor.place(space), floor.size
    colour = scene.colour("accent")
    half, below = (3, 5, 7)[size] + is_taken, (SPOTS[size][1] + 1) // 2 + bool(size)
    above = HEIGHTS[size] - 1 if is_taken else below + 1
    for side, edge in itertools.product((-1, 1), (y - above, y + below)):
        scene.line(x + side * half, edge, x + side * (half - 1 - size // 2), edge, colour)
        scene.fill(x + side * half, edge + (1 if edge < y else -1), 1, 1, colour)


def draw_clash(scene: Scene, floor: Floor, one: int, other: int) -> None:
    (x, y), (far_x, far_y) = floor.place(one), floor.place(other)
    scene.stand(SPRITES("burst", floor.size), (x + far_x + 1) / 2, (y + far_y) / 2 - floor.size)


def draw_fall(scene: Scene, floor: Floor, fall: Fall) -> None:
    """Draws a beaten worker toppling and fading, while its tray flies up and lands."""
    (x, y), size, done = floor.place(fall.space), floor.size, fall.done
    away = 1 if fall.seat else -1
    body = turned(of_side(scene, fall.worker, size, fall.seat), away * min(round(done * 6), 3) * 30)
    scene.stand(body, x + away * done * 3, y + 1, int(255 * min(3 * (1 - done), 1)))
    height = (5, 10, 15)[size] * (1 - done + math.sin(done * math.pi))
    scene.stand(turned(SPRITES("tray", size), round(done * 6) * 90), x - away * 2, y + 1 - height)
