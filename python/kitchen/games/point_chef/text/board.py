"""Draws the board as text."""

import itertools
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from kitchen.games.point_chef.types.view import Board, View, Worker
from kitchen.text.canvas import HEAVY, ROUND, UPRIGHT_BELOW, Canvas
from kitchen.text.lines import SEAT_INKS, Span

# What a token may say, from the longest.
_TOKEN_WORDS: dict[Worker, tuple[str, ...]] = {
    "head-chef": ("Chef", "Chf"),
    "bartender": ("Barkeep", "Bar"),
    "waiter": ("Waiter", "Waitr", "Wtr"),
}
# From the largest: a space's width and height, and the distance between spaces across and down.
_SCALES = (
    (9, 4, 14, 6),
    (9, 4, 12, 6),
    (9, 4, 12, 5),
    (7, 3, 12, 4),
    (7, 3, 10, 4),
    (3, 1, 8, 2),
    (3, 1, 6, 2),
    (3, 1, 4, 4),
    (3, 1, 4, 3),
    (3, 1, 4, 2),
    (3, 1, 3, 2),
)


@dataclass(frozen=True)
class Marks:
    """The highlights drawn over the board, such as the cursor, a route and the last move."""

    cursor: int | None = None
    lit: Collection[int] = ()
    # The planned route, including the space where it starts.
    path: tuple[int, ...] = ()
    # Where the worker in hand, or under the cursor, would have to fight.
    contested: Collection[int] = ()
    # The spaces of the last move, and whose it was.
    trail: tuple[int, ...] = ()
    trail_seat: int = 0
    # By space, the letters of the coach's moves that end there, and their ink.
    labels: Mapping[int, Span] = field(default_factory=dict)

    def sign(self, space: int) -> Span:
        """The sign on an empty space, and its colour."""
        if space in self.path:
            return "■", "accent"
        if space in self.contested:
            return ("!", "good") if space in self.lit else ("×", "bad")
        if space in self.lit:
            return "●", "good"
        return ("·", SEAT_INKS[self.trail_seat]) if space in self.trail else (" ", "muted")


def token_word(worker: Worker, width: int) -> str:
    return next(word for word in _TOKEN_WORDS[worker] if len(word) <= width)


def flanks(marks: Marks, space: int, is_taken: bool) -> list[Span]:
    """What goes on each side of a space: the cursor, or brackets if a piece there is lit."""
    if space == marks.cursor:
        return [(sign, "accent bold") for sign in "▶◀"]
    return [(sign, "good bold") for sign in "[]"] if is_taken and space in marks.lit else []


class Layout:
    def __init__(self, board: Board, width: int, height: int) -> None:
        self._board = board
        self.columns, self.rows = (
            max(getattr(space, axis) for space in board.spaces) for axis in ("column", "row")
        )
        fits = (
            scale
            for scale in _SCALES
            if self.columns * scale[2] + scale[0] + (4 if scale[2] > 4 else 1) <= width
            and self.rows * scale[3] + scale[1] < height
            and (scale[2] > 4 or width < UPRIGHT_BELOW)
        )
        smallest = _SCALES[-1 if width < UPRIGHT_BELOW else -5]
        self.width, self.height, self.across, self.down = next(fits, smallest)
        self.left = (width - self.columns * self.across - self.width) // 2 + 1
        self.top = (height - self.rows * self.down - self.height + 1) // 2

    def corner(self, space: int) -> tuple[int, int]:
        place = self._board.spaces[space]
        return self.left + place.column * self.across, self.top + place.row * self.down

    def middle(self, space: int) -> tuple[int, int]:
        x, y = self.corner(space)
        return x + self.width // 2, y + (self.height - 1) // 2


def draw_paths(canvas: Canvas, board: Board, layout: Layout, route: tuple[int, ...] = ()) -> None:
    taken = {frozenset(pair) for pair in itertools.pairwise(route)}
    slants: dict[tuple[int, int], str] = {}
    for ends in board.paths:
        (x, y), (far_x, far_y) = sorted(map(layout.middle, ends), key=lambda point: point[::-1])
        lit = frozenset(ends) in taken
        ink = "accent bold" if lit else "muted"
        if y == far_y:
            canvas.put(x, y, "─━"[lit] * (far_x - x), ink)
        # A space of even height has its middle between two rows, so diagonals shift half a row.
        for row in range(y + 1, far_y):
            column = round(x + (far_x - x) * (row - y - (layout.height + 1) % 2 / 2) / (far_y - y))
            mark = "│┃"[lit] if x == far_x else "╲" if far_x > x else "╱"
            canvas.put(
                column, row, mark if slants.setdefault((column, row), mark) == mark else "╳", ink
            )
    for column in range(layout.columns + 1):
        canvas.put(
            layout.left + column * layout.across + layout.width // 2,
            layout.top - 1,
            chr(ord("a") + column),
            "muted",
        )
    for row in range(layout.rows + 1):
        canvas.put(
            max(layout.left - 3, 0),
            layout.top + row * layout.down + (layout.height - 1) // 2,
            str(row + 1),
            "muted",
        )


def _contents(view: View, space: int, marks: Marks) -> tuple[str, tuple[str, str], str]:
    """What a space shows: its text at the small scale, its two lines when large, and its ink."""
    if token := view.tokens().get(space):
        seat, worker = token
        return (
            f"{token_word(worker, 4):4}{seat + 1}",
            (str(seat + 1), token_word(worker, 7)),
            f"{SEAT_INKS[seat]} solid bold",
        )
    if space in view.spills:
        return "≈≈≈", ("≈≈≈≈≈", "spill"), "yellow bold"
    for seat in (0, 1):
        if space == view.board.diamonds[seat]:
            return f"<{seat + 1}>", (f"◆ {seat + 1} ◆", "start"), f"{SEAT_INKS[seat]} bold"
        if space == view.board.customers[seat]:
            return f"♥{seat + 1}♥", (f"♥ {seat + 1} ♥", "serve"), f"{SEAT_INKS[seat]} bold"
    sign, ink = marks.sign(space)
    return f"({sign})", (sign, ""), ink if sign == " " else f"{ink} bold"


def draw_board(canvas: Canvas, view: View, marks: Marks) -> None:
    layout = Layout(view.board, canvas.width, canvas.height)
    draw_paths(canvas, view.board, layout, marks.path or marks.trail * (not marks.lit))
    for space in range(len(view.board.spaces)):
        (x, y), (small, large, ink) = layout.corner(space), _contents(view, space, marks)
        spot, chosen, lit = (
            canvas.region(x, y, layout.width, layout.height),
            space == marks.cursor,
            space in marks.lit,
        )
        if layout.height == 1:
            # An upright board has room for just a worker's initial and its side.
            small = f"{small[0]} {small[-1]}" if len(small) > layout.across else small
            left = x + 1 - len(small) // 2
            canvas.put(left, y, small, ink)
            beside = flanks(marks, space, small[0] != "(")
            for column, span in zip((left - 1, left + len(small)), beside, strict=False):
                canvas.put(column, y, *span)
        else:
            inside = spot.box(
                "accent bold" if chosen else "good" if lit else ink.split()[0],
                edges=HEAVY if chosen else ROUND,
            )
            for row, text in enumerate(
                large if inside.height > 1 else [small if "solid" in ink else large[0]]
            ):
                inside.put(0, row, text.center(inside.width), ink)
        if label := marks.labels.get(space):
            # A piece's letters go under it, unless it has a box to carry them.
            is_taken = layout.height == 1 and small[0] != "("
            canvas.put(
                x + layout.width // 2,
                y + (is_taken and (1 if y + 1 < canvas.height else -1)),
                *label,
            )
        reach, rows = (
            min(layout.across, layout.width + 2),
            max(layout.height, layout.down * (layout.across < 6)),
        )
        canvas.region(
            x - (reach - layout.width) // 2, y - (rows - layout.height) // 2, reach, rows
        ).on_click(f"click_space({space})")
