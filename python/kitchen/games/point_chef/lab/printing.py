"""Lays a board out for printing, with a sheet of tokens that fit its spaces."""

import itertools

from kitchen.art.sprites import LARGE, PROPS
from kitchen.core import Sprite
from kitchen.games.point_chef.art import SPRITES, covered, in_colours
from kitchen.games.point_chef.boards import board_of
from kitchen.games.point_chef.types.view import WORKER_TITLES, Board
from kitchen.lab.printing import rules
from kitchen.lab.printing.cards import Printout, Sheet
from kitchen.lab.printing.layout import INK, Item, Panel, Placed, Rect, box, picture, tag, words
from kitchen.lab.printing.pages import HEIGHT, WIDTH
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


def _art(sprite: Sprite, x: float, y: float, size: float) -> Item:
    return picture(sprite, Rect.around(x, y, size, size))


def _label(
    text: str, x: float, y: float, size: float, colour: str = INK, *, is_bold: bool = False
) -> Item:
    return words(text, Rect.around(x, y, _TOKEN - 1, 1.3 * size), size, colour, is_bold=is_bold)


def _of_side(name: str, seat: int) -> Sprite:
    return in_colours(name, LARGE, seat, _SIDES[seat][0])


def _space(board: Board, at: int, x: float, y: float) -> list[Item]:
    seat = next(
        (side for side in (0, 1) if at in (board.diamonds[side], board.customers[side])), None
    )
    look = {
        "fill": "#fff" if seat is None else _SIDES[seat][1],
        "stroke": "#57432f",
        "stroke_width": 0.5,
    }
    if seat is None:
        return [
            tag("circle", cx=x, cy=y, r=_TOKEN / 2, **look),
            _label(board.spaces[at].name, x, y, 3, "#8a7052"),
        ]
    if at in board.diamonds:
        diamond = tag("path", d=f"M{x} {y - 10.5}l10.5 10.5-10.5 10.5-10.5-10.5z", **look)
        return [diamond, _label(f"{seat + 1}", x, y, 8, is_bold=True)]
    return [
        tag("circle", cx=x, cy=y, r=_TOKEN / 2 + 1.5, **look),
        _art(_of_side("diner", seat), x, y - 1.8, 12),
        _label(f"for {seat + 1}", x, y + 6.4, 3, is_bold=True),
    ]


def _floor(board: Board) -> list[Item]:
    """The tables, paths and spaces, in the middle of a landscape sheet."""
    columns, rows = (
        max(getattr(space, axis) for space in board.spaces) for axis in ("column", "row")
    )
    apart = min((HEIGHT - _TOKEN - 8) / max(columns, 1), (WIDTH - 56) / max(rows, 1), _MOST_APART)

    def spot(column: int, row: int) -> tuple[float, float]:
        return HEIGHT / 2 + (column - columns / 2) * apart, WIDTH / 2 + (row - rows / 2) * apart

    spots = [spot(space.column, space.row) for space in board.spaces]
    ways = "".join("M{} {}L{} {}".format(*spots[one], *spots[other]) for one, other in board.paths)
    tables = sorted({*itertools.product(range(columns + 1), range(rows + 1))} - covered(board))
    return [
        tag("path", d=ways, stroke="#8a7052", stroke_width=1.6, stroke_linecap="round"),
        *(_art(SPRITES("table", LARGE), *spot(*place), _TOKEN - 2) for place in tables),
        *(item for at, place in enumerate(spots) for item in _space(board, at, *place)),
    ]


def _board(pack: Pack, credit: str) -> Sheet:
    room = [
        box(Rect(0, 0, HEIGHT, WIDTH), "#ecd9b5"),
        words(pack.name, Rect(4, 4, HEIGHT - 8, 8), 6, is_bold=True),
        words(credit, Rect(4, 12, HEIGHT - 8, 4), 2.8),
        *_floor(board_of(pack)[0]),
    ]
    places = Rect(6, WIDTH - 14, HEIGHT - 12, 5).columns(len(_ABILITIES))
    for (worker, ability), place in zip(_ABILITIES.items(), places, strict=True):
        room += [
            words(WORKER_TITLES[worker], place, 3.6, is_bold=True),
            words(ability, place._replace(y=place.y + 5), 3),
        ]
    turned = Placed(0, 0, Panel(HEIGHT, WIDTH, room), is_turned=True)
    return Sheet(Panel(WIDTH, HEIGHT, [turned]), (0, WIDTH), (0, HEIGHT), "The board,")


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
    across, drawn = 8, list[Item]()
    left = top = (WIDTH - across * _TOKEN) / 2
    for at, (sprite, name, colour) in enumerate(faces):
        x, y = left + at % across * _TOKEN, top + at // across * _TOKEN
        drawn += [
            box(Rect(x, y, _TOKEN, _TOKEN), colour, stroke="#8a7052", stroke_width=0.1),
            _art(sprite, x + _TOKEN / 2, y + 6.6, 11.2),
            _label(name, x + _TOKEN / 2, y + 14, 2.1),
        ]
    columns, rows = (
        [edge + at * _TOKEN for at in range(count + 1)]
        for edge, count in ((left, across), (top, len(faces) // across))
    )
    return Sheet(Panel(WIDTH, HEIGHT, drawn), columns, rows, "Tokens,")


def printout(pack: Pack, credit: str, markdown: str) -> Printout:
    return Printout(
        "Four dice.", rules.for_paper(markdown), sheets=[_board(pack, credit), _tokens()]
    )
