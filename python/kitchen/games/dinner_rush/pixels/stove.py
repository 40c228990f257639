"""The Line Cook's range: the hood's ticket, the pantry's crates, the grills and dice in the air."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from kitchen.art.colours import BLACK
from kitchen.games.dinner_rush.pixels import pieces
from kitchen.games.dinner_rush.pixels.backdrop import HOOD_ROWS
from kitchen.games.dinner_rush.pixels.plan import Spot
from kitchen.games.dinner_rush.types.view import COLOURS, Colour, Die
from kitchen.text.lines import Line, clip, width_of
from kitchen.ui.pixels import dice
from kitchen.ui.pixels.people import in_shadow, person
from kitchen.ui.pixels.scene import BRIGHT_STEEL, CARD, DARK_STEEL, GOLD, RED, WHITE

_FLAME = 0xF29A3E
# By size: the rows of speech, and how far above the counter the crates' labels are.
SPEECH_ROWS, _CRATES = (4, 4, 5), (8, 14, 20)


class Range(NamedTuple):
    """Turns the game's distances along the range into columns."""

    left: int
    width: int
    scale: float

    def column(self, position: float) -> float:
        return self.left + position * self.scale


def range_of(spot: Spot, grills: int, length: int) -> Range:
    width = min(spot.scene.width // grills, (5, 8, 11)[spot.size]) * grills
    return Range((spot.scene.width - width) // 2, width, width / length)


def draw_cook(spot: Spot, is_behind_dice: bool) -> None:
    body = person("cook", spot.size, spot.mood)
    spot.scene.stand(in_shadow(body, 0.35 * is_behind_dice), spot.scene.width / 2, spot.ground)


def draw_hood(spot: Spot, title: str, ink: str, aside: Line = ()) -> None:
    lip = spot.scene.region(1, HOOD_ROWS[spot.size] - 1, spot.scene.width - 2, 1)
    lip.right(0, aside)
    room = lip.width - width_of(aside)
    lip.region(0, 0, room, 1).centre(0, clip(title, room), ink)


def draw_speech(spot: Spot, lines: Sequence[Line]) -> None:
    """Draws what the Cook hears, in a speech bubble that points at the Head Chef."""
    if not lines:
        return
    scene, size = spot.scene, spot.size
    top, width = (
        HOOD_ROWS[size] + size,
        min(max(*map(width_of, lines), 12) + 1 + size, scene.width - 2 - size),
    )
    scene.fill(1 + size, 2 * top, width, 2 * len(lines), CARD)
    if size:
        scene.rounded(1 + size, 2 * top - 1, width, 2 * len(lines) + 2, CARD)
    scene.line(0, 2 * top + 1 + size, size, 2 * top + 1, CARD)
    for row, line in enumerate(lines, top):
        scene.region(1 + size + size // 2, row, width - size // 2, 1).write(0, 0, line)


def draw_crates(spot: Spot, pantry: Sequence[int], lit: Colour | None = None) -> None:
    scene, size = spot.scene, spot.size
    row, pitch = spot.counter - _CRATES[size], min(scene.width // 3, (8, 12, 14)[size])
    for at, (colour, count) in enumerate(zip(COLOURS, pantry, strict=True)):
        x, width = (scene.width - 3 * pitch) // 2 + at * pitch + 1, pitch - 2
        side = (2, 3, 5)[size]
        for heaped in range(min(count, width // side)):
            lift = heaped % 2 * bool(size)
            die = dice.die(side, scene.colour(colour), heaped * 2 % 6 + 1)
            scene.stamp(
                die, x + width % side // 2 + heaped * side, 2 * row - side + 1 - lift - (not size)
            )
        scene.fill(x, 2 * row, width, 2 + bool(size), 0x74482A)
        name = f"{colour} {count}" if size else f"{colour[0].upper()}×{count}"
        label = scene.region(x, row, width, 1)
        if colour == lit:
            label.wash(CARD)
        label.centre(
            0, f"{'▸' if colour == lit else ''}{name}", "black bold" if colour == lit else "text"
        )


def draw_hand(spot: Spot, hand: Sequence[Colour], is_lit: bool) -> None:
    """Draws the dice in the Cook's hand, above the Cook's head."""
    scene, row = spot.scene, spot.counter - _CRATES[spot.size] + 1 + spot.size
    label = ("▸hand ", "black bold on-card") if is_lit else (" hand ", "muted")
    held = [(f" {card[0].upper()} ", f"black bold on-{card}") for card in hand] or [
        (" empty", "faint")
    ]
    gap = [(" ", "")] if spot.size else []
    scene.centre_line(row, [label, *(span for held_span in held for span in (*gap, held_span))])


def draw_grills(
    spot: Spot,
    stove: Range,
    spans: Sequence[tuple[int, int]],
    full: Sequence[bool],
    aimed: Collection[int],
    cold: Collection[int] = (),
) -> list[float]:
    """Draws the grills, and returns the x of the middle of each."""
    scene, ground, middles = spot.scene, spot.ground, []
    pitch = stove.width // len(spans)
    for grill, (start, end) in enumerate(spans):
        width = min(max(round((end - start) * stove.scale), 2), pitch - 1)
        x = int(stove.left + (grill + 0.5) * pitch - width / 2)
        middles.append(x + width / 2)
        bars = (RED if full[grill] else scene.colour("good")) if grill in aimed else BRIGHT_STEEL
        scene.fill(x, ground - 1, width, 1, bars)
        if grill in cold:
            scene.fill(x, ground - 1, width, 1, DARK_STEEL)
            scene.put(x, spot.counter, "out".center(width), "blue on-black")
            continue
        tall = 2 + 2 * bool(spot.size)
        for tongue in range(width):
            height = 1 + (tongue + 7 * grill + 3 * spot.beat(11)) ** 2 % 11 % tall
            scene.fill(
                x + tongue, ground + tall - height, 1, height, _FLAME if height < tall else RED
            )
            scene.fill(x + tongue, ground + tall - 1, 1, height > 1, GOLD)
        if grill in aimed and full[grill]:
            scene.put(x, spot.counter, "×" * width, "text bold on-crimson")
        if spot.size == 2:
            scene.rounded(x + width // 2 - 1, ground + 8, 3, 3, DARK_STEEL)
            scene.fill(x + width // 2, ground + 8, 1, 2, BRIGHT_STEEL)
    return middles


def draw_cooking(
    spot: Spot, middles: Sequence[float], cooked: Sequence[tuple[Die, int]], lit: int | None = None
) -> None:
    scene, size = spot.scene, spot.size
    tops, places = [spot.ground - 1] * len(middles), []
    for die, grill in cooked:
        places.append((middles[grill], tops[grill]))
        tops[grill] -= pieces.height_of(die.colour, size)
    most = 99 if size else round(middles[1] - middles[0])
    for grill, top in enumerate(tops):
        if top < spot.ground - 1:
            for puff in range(2):
                risen = (spot.beat(9) + grill * 2 + puff * 3) % (4 + 2 * size)
                x = int(middles[grill]) - 1 + puff * 2 - risen // 2 % 2
                scene.fill(x, top - 2 - risen, 1, 1 + bool(size), WHITE, 150 - 18 * risen)
    # The selected die is drawn last, so that no neighbour covers its outline.
    for at in sorted(range(len(cooked)), key=lambda at: at == lit):
        pieces.draw_die(scene, cooked[at][0], size, *places[at], at == lit, most)


def draw_aim(spot: Spot, stove: Range, marks: Sequence[tuple[int, Colour | None]]) -> None:
    track = spot.scene.region(stove.left, spot.counter + 1 + bool(spot.size), stove.width, 1)
    track.put(0, 0, "·" * track.width, "faint on-black")
    for position, colour in marks:
        track.marker(position * stove.scale, 0, f"{colour or 'faint'} on-black")


def draw_flying(spot: Spot, colour: Colour, to: float, done: float, order: int = 0) -> None:
    """Draws a thrown die and its trail, `done` of the way from the Cook's hand to `to`."""
    start, rise = spot.scene.width / 2 + (4, 6, 8)[spot.size], (13, 20, 30)[spot.size]

    def place(share: float) -> tuple[float, float]:
        height = rise * math.sin(share * math.pi) + 3 * (1 - share)
        return start + (to - start) * share, spot.ground - 1 - height

    for back in (0.1, 0.18, 0.26) if spot.has_motion else ():
        if done > back:
            x, y = place(done - back)
            spot.scene.fill(int(x), int(y) - 2, 1, 1, WHITE, int(255 * (1 - 2.5 * back)))
    turn = int(done * 9) + order if spot.has_motion else 0
    pieces.draw_tumbling(spot.scene, colour, spot.size, *place(done), turn)


def draw_fallen(spot: Spot, floor: Sequence[Colour]) -> None:
    if floor:
        row = spot.floor - 1
        spot.scene.fill(1, 2 * row, 6 + 2 * len(floor), 2, BLACK)
        fallen = [(colour[0].upper(), f"black bold on-{colour}") for colour in floor]
        spot.scene.write(
            1,
            row,
            [
                ("floor", "bad"),
                *(span for fallen_span in fallen for span in ((" ", ""), fallen_span)),
            ],
        )
