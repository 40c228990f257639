"""Draws the workers, customers and spills, and the highlights for a player's choice."""

import itertools
import math
from typing import NamedTuple

from kitchen.art.sprites import PROPS, turned
from kitchen.games.point_chef.art import SPRITES
from kitchen.games.point_chef.pixels.floor import FLOOR, Floor, draw_spot, of_side
from kitchen.games.point_chef.text.board import Marks, flanks, token_word
from kitchen.games.point_chef.types.view import View, Worker
from kitchen.text.lines import SEAT_INKS
from kitchen.ui.pixels.scene import Scene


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


def draw_marks(scene: Scene, floor: Floor, marks: Marks) -> None:
    """Draws the last move, the planned route and the lit spaces. Pieces go on top."""
    accent, trail = scene.colour("accent"), marks.trail
    colour = scene.colour(SEAT_INKS[marks.trail_seat])
    for one, other in itertools.pairwise(trail):
        scene.line(*floor.place(one), *floor.place(other), colour)
    for one, other in itertools.pairwise(marks.path):
        scene.line(*floor.place(one), *floor.place(other), accent)
    for space in {*trail, *marks.lit, *marks.contested, *marks.path}:
        (x, y), (sign, ink) = floor.place(space), marks.sign(space)
        is_large = space in marks.lit and floor.pieces.size > 0
        draw_spot(scene, floor, space, scene.colour(ink), is_large)
        scene.put(x, y // 2, sign, f"{ink} solid bold")


def _cleared(scene: Scene, floor: Floor, space: int) -> Scene:
    """A space's cells, with the paths wiped off so that nothing lies behind a piece."""
    place = floor.around(scene, *floor.place(space))
    place.wash(FLOOR)
    return place


def _draw_token(place: Scene, above: str, below: str, ink: str) -> None:
    for row, text in enumerate((above, below)):
        place.put(0, row, text.center(place.width), ink)


def draw_fixtures(scene: Scene, floor: Floor, view: View, pleased: int | None) -> None:
    """Draws spills, diamonds and customers. The `pleased` side's customer gets a heart."""
    size, are_tokens, middle = floor.pieces.size, floor.pieces.are_tokens, floor.pieces.width / 2
    covered = view.tokens()
    for space in set(view.spills) - covered.keys():
        (x, y), spill = floor.place(space), SPRITES("spill", size)
        if are_tokens:
            _draw_token(floor.around(scene, x, y), "≈≈≈", "spill", "yellow solid")
        else:
            # A spill lies flat, so the paths run right up to it.
            draw_spot(scene, floor, space, FLOOR, 1)
            scene.stand(spill, x + 0.5, y + 1 + spill.height // 2)
    for seat, ink in enumerate(SEAT_INKS[:2]):
        diamond = _cleared(scene, floor, view.board.diamonds[seat])
        customer = _cleared(scene, floor, view.board.customers[seat])
        if are_tokens:
            if view.board.diamonds[seat] not in covered:
                _draw_token(diamond, f"◆ {seat + 1}", "start", f"{ink} bold")
            _draw_token(
                customer, f"♥ {seat + 1}", "yum!" if seat == pleased else "serve", f"{ink} bold"
            )
            continue
        mat = of_side(scene, "mat", size, seat)
        diamond.stand(mat, middle, diamond.height + (mat.height + 1) // 2)
        diamond.put(diamond.width // 2, diamond.height // 2, str(seat + 1), f"{ink} solid bold")
        customer.stand(of_side(scene, "diner", size, seat), middle, 2 * customer.height)
        customer.centre(customer.height - 1, f"♥ {seat + 1}", f"{ink} solid bold")
        if seat == pleased:
            heart = PROPS("heart", size)
            customer.stamp(heart, customer.width - heart.width, 0)


def draw_workers(scene: Scene, floor: Floor, view: View, walk: Walk | None) -> None:
    """Draws each worker with its side's number."""
    for space, (seat, worker) in view.tokens().items():
        if walk and walk.token == space:
            (from_x, from_y), (x, y) = floor.place(walk.start), floor.place(walk.end)
            x, y = (round(a + (b - a) * walk.done) for a, b in ((from_x, x), (from_y, y)))
            place = floor.around(scene, x, y)
        else:
            place = _cleared(scene, floor, space)
        number, ink = str(seat + 1), f"{SEAT_INKS[seat]} solid bold"
        if floor.pieces.are_tokens:
            _draw_token(place, number, token_word(worker, place.width), ink)
        else:
            figure = of_side(scene, worker, floor.pieces.size, seat)
            place.stand(figure, place.width / 2, 2 * place.height)
            place.centre(place.height - 1, f" {number} ", ink)


def draw_choices(scene: Scene, floor: Floor, view: View, marks: Marks) -> None:
    """Draws the cursor, brackets beside pieces that can be chosen, and the coach's letters."""
    taken = {*view.tokens(), *view.spills, *view.board.diamonds, *view.board.customers}
    for space in range(len(view.board.spaces)):
        (x, y), reach = floor.place(space), floor.pieces.width // 2 + 1
        if beside := flanks(marks, space, space in taken):
            for column, (sign, ink) in zip((x - reach, x + reach), beside, strict=True):
                scene.fill(column, y, 1, 2, FLOOR)
                scene.put(column, y // 2, sign, ink)
    for space, (letters, ink) in marks.labels.items():
        x, y = floor.place(space)
        if space in taken:
            floor.around(scene, x, y).right(0, [(letters, ink)])
        else:
            scene.put(x - 1, y // 2, letters.center(3), ink)


def draw_clash(scene: Scene, floor: Floor, one: int, other: int) -> None:
    (x, y), (far_x, far_y) = floor.place(one), floor.place(other)
    burst = SPRITES("burst", floor.pieces.size)
    scene.stand(burst, (x + far_x + 1) / 2, (y + far_y + burst.height) / 2)


def draw_fall(scene: Scene, floor: Floor, fall: Fall) -> None:
    """Draws a beaten worker toppling and fading, while its tray flies up and lands."""
    (x, y), size, done = floor.place(fall.space), floor.pieces.size, fall.done
    away, y = 1 if fall.seat else -1, y + floor.pieces.rows - 1
    body = turned(of_side(scene, fall.worker, size, fall.seat), away * min(round(done * 6), 3) * 30)
    scene.stand(body, x + away * done * 3, y + 1, int(255 * min(3 * (1 - done), 1)))
    height = (5, 10, 15)[size] * (1 - done + math.sin(done * math.pi))
    scene.stand(turned(SPRITES("tray", size), round(done * 6) * 90), x - away * 2, y + 1 - height)
