"""Draws the dining room, which is wider than its station and scrolls as the Server walks."""

import math
from collections.abc import Sequence

from kitchen.art.colours import BLACK
from kitchen.art.sprites import PROPS, fitted
from kitchen.games.dinner_rush.pixels import pieces
from kitchen.games.dinner_rush.pixels.plan import Spot
from kitchen.games.dinner_rush.types.events import Dropped, Sold, Wrong
from kitchen.games.dinner_rush.types.view import Die
from kitchen.text.lines import wrap
from kitchen.ui.pixels import decor
from kitchen.ui.pixels.people import Mood, draw_upright, guest, in_shadow, person
from kitchen.ui.pixels.scene import BRIGHT_STEEL, DARK_STEEL, STEEL

# By size, in pixels: the aisle's length, the tray's height, and how far it is held out.
_AISLES, _TRAYS, _REACHES = (56, 80, 112), (7, 11, 16), (5, 9, 13)


def _server_at(spot: Spot) -> float:
    return spot.scene.width / 2 - _REACHES[spot.size] + spot.size


def _draw_kitchen_door(spot: Spot, x: int) -> None:
    scene, ground = spot.scene, 2 * spot.floor
    width, height = (9, 14, 19)[spot.size], (18, 28, 40)[spot.size]
    scene.fill(x - width // 2 - 1, ground - height - 1, width + 2, height + 1, BLACK)
    scene.fill(x - width // 2, ground - height, width, height, 0x464E58)
    pane = 3 + 2 * spot.size
    scene.rounded(x - pane // 2, ground - height + 2, pane, pane, decor.GLOW)


def _draw_customer(spot: Spot, x: int, number: int, served: str) -> None:
    scene, size, ground = spot.scene, spot.size, 2 * spot.floor
    spoiled = spot.latest(Dropped, 250)
    is_let_down = spoiled and (spoiled[0].by == "server" or isinstance(spoiled[0].mishap, Wrong))
    mood: Mood = "happy" if served else "sad" if is_let_down else "calm"
    top, width = ground - (5, 8, 11)[size], (10, 15, 20)[size]
    body, bounce = guest(number, size, mood), spot.beat(14) % 2 * bool(served)
    scene.stand(body, x + 2 + size, top + bounce)
    decor.laid_table(scene, x - width // 2, top, width + 2, ground, 1 + bool(size))
    if served:
        dish = fitted(spot.picture_of(served), *((6, 5), (10, 8), (12, 9))[size])
        scene.stand(dish, x - 2 - 2 * size, top + 1)
        sold = spot.latest(Sold, 80)
        risen = sold[1] // 20 if sold and spot.has_motion else 3
        scene.stand(PROPS("heart", size), x + 2 + size, top - body.height + 2 - risen)
    elif is_let_down:
        scene.put(x + size, (top - body.height) // 2 - 1, " ?! ", "bad solid bold")


def draw_room(
    spot: Spot,
    progress: int,
    customer: int,
    served: str = "",
    crowds: Sequence[bool] = (),
) -> None:
    """Draws the room at `progress` thousandths of the aisle. `served` is the dish on the table."""
    scene, size, ground, length = spot.scene, spot.size, 2 * spot.floor, _AISLES[spot.size]
    if not spot.has_motion:
        progress = 1000 * (progress == 1000)
    start = round(_server_at(spot) - progress * length / 1000)
    pitch, tall = (14, 22, 30)[size], (9, 13, 18)[size]
    sill = spot.ground - (8, 14, 22)[size]
    for bay in range(-start // pitch - 1, (scene.width - start) // pitch + 1):
        x = start + bay * pitch + pitch // 2
        decor.hang(scene, "lamp", size, x - pitch // 4, max(sill - tall - (5, 9, 14)[size], 1))
        if bay % 2 and size:
            scene.stand(PROPS("painting"), x + pitch // 4, sill - 3)
        elif size:
            decor.window(scene, x, sill - tall, tall - 1, tall)
    _draw_kitchen_door(spot, start - 1)
    for stretch, is_crowded in enumerate(crowds):
        x = start + (2 * stretch + 1) * length // (2 * len(crowds))
        if is_crowded and -10 < x < scene.width + 10:
            body = in_shadow(guest(customer + 1 + stretch, size), 0.35)
            draw_upright(scene, body, size, x, ground - 1)
    _draw_customer(spot, start + length + (8, 13, 17)[size], customer, served)


def draw_server(spot: Spot, progress: int, is_walking: bool, is_returning: bool) -> None:
    striding = is_walking and spot.has_motion and progress * _AISLES[spot.size] // 3000 % 2 == 1
    body = person("server", spot.size, spot.mood)
    place = _server_at(spot), 2 * spot.floor
    draw_upright(spot.scene, body, spot.size, *place, striding=striding, leftward=is_returning)


def draw_carried(spot: Spot, stack: Sequence[Die], offsets: Sequence[int], lean: int) -> int:
    """Draws the Server's tray and its leaning stack, and returns the row above them."""
    scene, size = spot.scene, spot.size
    middle, tray = _server_at(spot) + _REACHES[size], 2 * spot.floor - _TRAYS[size] - (not size)
    for thick in range(1 + bool(size)):
        elbow = int(_server_at(spot)) + 2 + size, tray + 3 + size + thick
        scene.line(*elbow, int(middle) - 1, tray + 1 + thick, 0x3B4F8C)
    scene.fill(int(middle) - 1, tray, 2 + size, 1 + bool(size), 0xD49A6A)
    ground = pieces.draw_plate(scene, size, middle, tray, round(lean / 700) * bool(size))
    scale, sway = pieces.SIDES["green"][size] / 1600, lean / 1000 * (5, 8, 12)[size]
    middles = [
        middle + offset * scale * 0.7 + sway * (level / len(stack)) ** 1.4
        for level, offset in enumerate(offsets, 1)
    ]
    return max(pieces.draw_stack(scene, stack, size, middles, ground) // 2 - 1 - size, 2)


def draw_lean(spot: Spot, row: int, lean: int) -> None:
    scene = spot.scene
    gauge = spot.rows(row).centred(min(scene.width - 2 * bool(spot.size), 31), 1)
    ink = "good" if abs(lean) < 300 else "yellow" if abs(lean) < 650 else "bad"
    gauge.put(0, 0, "!" + "·" * (gauge.width - 2) + "!", "faint on-black")
    gauge.put(gauge.width // 2, 0, "│", "muted on-black")
    gauge.marker(gauge.width / 2 * (1 + lean / 1000), 0, f"{ink} on-black")
    if abs(lean) >= 300:
        # The cue goes on the side to tap, which is opposite the lean.
        cue = [("◀ tap" if lean > 0 else "tap ▶", f"{ink} solid bold")]
        below = scene.region(gauge.left - scene.left, row + 1, gauge.width, 1)
        below.write(0, 0, cue) if lean > 0 else below.right(0, cue)


def draw_map(spot: Spot, row: int, progress: int, crowds: Sequence[bool], is_halted: bool) -> None:
    """Draws a one-row map of the aisle, from the kitchen to the table."""
    aisle = spot.rows(row).centred(min(spot.scene.width - 2 * bool(spot.size), 31), 1)
    length = aisle.width - 1
    aisle.wash(BLACK)
    aisle.fill(0, 1, length, 1, DARK_STEEL)
    for x in range(length if crowds else 0):
        if crowds[(2 * x + 1) * len(crowds) // (2 * length)]:
            aisle.put(x, 0, "▓", "pink on-black")
    aisle.put(length, 0, "┬", "text on-black")
    aisle.marker(progress / 1000 * length, 0, f"{'bad' if is_halted else 'text'} on-black")


def draw_pass(spot: Spot, ready: Sequence[tuple[str, Sequence[Die]]], chosen: int | None) -> None:
    """Draws the dishes waiting on the pass: their names, and miniatures on a shelf."""
    scene, size = spot.scene, spot.size
    x, ground = int(_server_at(spot)) + 5 + 2 * size, spot.ground
    row = spot.counter - (12, 18, 24)[size]
    for at, (name, stack) in enumerate(ready):
        top, left = ground - 1, x + at * (3 + 2 * size)
        scene.fill(left - bool(size), top, 2 + 3 * size - bool(size), 1, BRIGHT_STEEL)
        for die in stack:
            top -= 2 + size
            scene.fill(left, top, 2 + size, 2 + size, scene.colour(die.colour))
            scene.fill(left, top + 1 + size, 2 + size, 1, BLACK, 90)
        ink = "black bold on-card" if at == chosen else "text on-black"
        for line in wrap(("▸" if at == chosen else "") + name, scene.width, 2):
            spot.sign(row, line, ink)
            row += 1
    if ready:
        scene.fill(x - 1, ground, scene.width, 1, STEEL)


def draw_tips(
    spot: Spot, stack: Sequence[Die], chosen: int, kept: str, price: str, is_dear: bool
) -> None:
    size = spot.size
    rows = (3, 5, 6)[size]
    board = spot.scene.region(
        size, max(spot.counter - (14, 19, 25)[size], 0), spot.scene.width - 2 * size, rows + 5
    )
    board.wash(BLACK)
    board.centre(0, f" Keep tip {kept} ", "accent solid bold")
    pieces.draw_choice(board.region(0, 1, board.width, rows), stack, chosen, size)
    board.centre(rows + 1, f"${stack[chosen].face}", "yellow bold")
    board.paragraph(rows + 2, price, "bad bold" if is_dear else "muted", 3, centre=True)


def draw_coins(spot: Spot, age: int, count: int, till: tuple[int, int]) -> None:
    """Draws coins flying from the table to `till`, a point in the station's pixels."""
    from_x, from_y = spot.scene.width * 0.75, 2 * spot.floor - _TRAYS[spot.size]
    for coin in range(count):
        share = (age - 7 * coin) / 55
        if 0 <= share < 1:
            x = from_x + (till[0] - from_x) * share + math.sin(share * math.pi) * (coin % 3 - 1) * 4
            y = from_y + (till[1] - from_y) * (1 - (1 - share) ** 2)
            spot.scene.stand(PROPS("coin", spot.size), x, y)
