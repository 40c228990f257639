"""Lays a board out for printing, with a sheet of tokens that fit its spaces."""

import itertools

from kitchen.art.sprites import LARGE, PROPS
from kitchen.core import Sprite
from kitchen.games.point_chef.art import SPRITES, covered, in_colours
from kitchen.games.point_chef.boards import board_of
from kitchen.games.point_chef.types.view import WORKER_TITLES, Board
from kitchen.lab import printing
from kitchen.lab.printing import HEIGHT, WIDTH, Markup, Printout, Sheet, tag
from kitchen.storage.packs import Pack

# In mm: the side of a token, and the greatest distance between neighbouring spaces.
_TOKEN, _MOST_APART = 16, 28
_SIDES = ((0x4A86D8, "#cfe1f7"), (0xE860A0, "#fbd7e8"))
_TOKENS_OF_EACH, _SPILLS, _MEALS = 4, 32, 4
_ABILITIES = {
    "head-chef": "Moves 3. Only a Head Chef can attack one.",
    "bartender": "Moves 6. May reroll at a spill.",
    "waiter": "Moves 8. May reroll an attack.",
}


def _art(sprite: Sprite, x: float, y: float, size: float) -> Markup:
    return printing.picture(sprite, x=x - size / 2, y=y - size / 2, width=size, height=size)


def _words(text: str, x: float, y: float, size: float, **more: object) -> Markup:
    return tag("text", text, x=x, y=y, font_size=size, **more)


def _of_side(name: str, seat: int) -> Sprite:
    return in_colours(name, LARGE, seat, _SIDES[seat][0])


def _floor(board: Board) -> list[Markup]:
    """The board's SVG shapes, centred on the origin, for a landscape sheet."""
    columns, rows = (
        max(getattr(space, axis) for space in board.spaces) for axis in ("column", "row")
    )
    apart = min((HEIGHT - _TOKEN - 8) / max(columns, 1), (WIDTH - 56) / max(rows, 1), _MOST_APART)
    spots = [
        ((space.column - columns / 2) * apart, (space.row - rows / 2) * apart)
        for space in board.spaces
    ]
    ways = "".join("M{} {}L{} {}".format(*spots[one], *spots[other]) for one, other in board.paths)
    drawn = [tag("path", d=ways, stroke="#8a7052", stroke_width=1.6, stroke_linecap="round")]
    for column, row in sorted(
        {*itertools.product(range(columns + 1), range(rows + 1))} - covered(board)
    ):
        drawn.append(
            _art(
                SPRITES("table", LARGE),
                (column - columns / 2) * apart,
                (row - rows / 2) * apart,
                _TOKEN - 2,
            )
        )
    for at, (x, y) in enumerate(spots):
        seat = next(
            (side for side in (0, 1) if at in (board.diamonds[side], board.customers[side])), None
        )
        look = {
            "fill": "#fff" if seat is None else _SIDES[seat][1],
            "stroke": "#57432f",
            "stroke_width": 0.5,
        }
        if seat is None:
            drawn += [
                tag("circle", cx=x, cy=y, r=_TOKEN / 2, **look),
                _words(board.spaces[at].name, x, y + 1, 3, fill="#8a7052"),
            ]
        elif at in board.diamonds:
            drawn += [
                tag("path", d=f"M{x} {y - 10.5}l10.5 10.5-10.5 10.5-10.5-10.5z", **look),
                _words(f"{seat + 1}", x, y + 2.8, 8, font_weight="bold"),
            ]
        else:
            drawn += [
                tag("circle", cx=x, cy=y, r=_TOKEN / 2 + 1.5, **look),
                _art(_of_side("diner", seat), x, y - 1.8, 12),
                _words(f"for {seat + 1}", x, y + 7.4, 3, font_weight="bold"),
            ]
    return drawn


def _board(pack: Pack, credit: str) -> Sheet:
    left, top = -HEIGHT / 2, -WIDTH / 2
    room = [
        tag("rect", x=left, y=top, width=HEIGHT, height=WIDTH, fill="#ecd9b5"),
        _words(pack.name, 0, top + 10, 6, font_weight="bold"),
        _words(credit, 0, top + 15, 2.8),
        *_floor(board_of(pack)[0]),
    ]
    for at, (worker, ability) in enumerate(_ABILITIES.items(), -1):
        room += [
            _words(WORKER_TITLES[worker], 84 * at, -top - 10, 3.6, font_weight="bold"),
            _words(ability, 84 * at, -top - 5.5, 3),
        ]
    turned = tag("g", *room, transform=f"translate({WIDTH / 2} {HEIGHT / 2}) rotate(90)")
    return Sheet(_plan(turned), (0, WIDTH), (0, HEIGHT), "The board,")


def _plan(*inside: Markup) -> Markup:
    return tag("svg", *inside, kind="plan", viewBox=f"0 0 {WIDTH} {HEIGHT}")


def _tokens() -> Sheet:
    faces = [
        (_of_side(worker, seat), f"{title} {seat + 1}", _SIDES[seat][1])
        for seat in (0, 1)
        for worker, title in WORKER_TITLES.items()
        for _ in range(_TOKENS_OF_EACH)
    ]
    faces += [
        (PROPS("heart", LARGE), f"Meal {seat + 1}", _SIDES[seat][1])
        for seat in (0, 1)
        for _ in range(_MEALS)
    ]
    faces += [(SPRITES("spill", LARGE), "Spill: 4+", "#f6ecd9")] * _SPILLS
    across, drawn = 8, []
    left = top = (WIDTH - across * _TOKEN) / 2
    for at, (sprite, name, colour) in enumerate(faces):
        x, y = left + at % across * _TOKEN, top + at // across * _TOKEN
        drawn += [
            tag(
                "rect",
                x=x,
                y=y,
                width=_TOKEN,
                height=_TOKEN,
                fill=colour,
                stroke="#8a7052",
                stroke_width=0.1,
            ),
            _art(sprite, x + _TOKEN / 2, y + 6.6, 11.2),
            _words(name, x + _TOKEN / 2, y + 14.7, 2.1),
        ]
    columns, rows = (
        [edge + at * _TOKEN for at in range(count + 1)]
        for edge, count in ((left, across), (top, len(faces) // across))
    )
    return Sheet(_plan(*drawn), columns, rows, "Tokens,")


def printout(pack: Pack, credit: str) -> Printout:
    return Printout("You also need four dice.", [_board(pack, credit), _tokens()])
