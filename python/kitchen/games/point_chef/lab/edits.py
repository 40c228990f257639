"""Small edits to a board's text picture. The core rejects any that make the board invalid."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

Cell = tuple[int, int]
# The marks that are not blank, by column and row of the picture.
Picture = dict[Cell, str]
_SPACES = "o12AB"
_TITLES = {"1": "diamond 1", "2": "diamond 2", "A": "customer A", "B": "customer B"}
_PATHS = {(1, 0): "-", (0, 1): "|", (1, 1): "\\", (-1, 1): "/"}
_RIVALS, _SLANTS = str.maketrans("12AB", "21BA"), str.maketrans("/\\", "\\/")


class Edit(NamedTuple):
    words: str
    # The cells to overwrite, and their new marks. A space character clears its cell.
    marks: tuple[tuple[Cell, str], ...] = ()
    # The x of a column of spaces, and 1 to double it or -1 to remove it.
    column: tuple[int, int] | None = None

    def applied(self, picture: Picture) -> Picture:
        if self.column:
            return _stretched(picture, *self.column)
        return {cell: mark for cell, mark in (picture | dict(self.marks)).items() if mark != " "}


def read(rows: Sequence[str]) -> Picture:
    return {(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row) if char != " "}


def _corner(picture: Picture) -> Cell:
    return max(x for x, _ in picture), max(y for _, y in picture)


def draw(picture: Picture) -> str:
    right, bottom = _corner(picture)
    rows = ("".join(picture.get((x, y), " ") for x in range(right + 1)) for y in range(bottom + 1))
    return "\n".join(row.rstrip() for row in rows)


def _name(cell: Cell) -> str:
    return f"{chr(ord('a') + cell[0] // 2)}{cell[1] // 2 + 1}"


def _stretched(picture: Picture, at: int, by: int) -> Picture:
    """Doubles (`by` is 1) or removes (-1) a column of spaces, with the paths on its right."""
    kept = {(x, y): char for (x, y), char in picture.items() if x < at + 1 + by}
    moved = {(x + 2 * by, y): char for (x, y), char in picture.items() if x >= at + 1 - by}
    return kept | moved


def _is_space(picture: Picture, cell: Cell) -> bool:
    return picture.get(cell, " ") in _SPACES


def _toggled(old: str, path: str) -> str:
    """Adds or removes a path in a cell's mark. `X` stands for both diagonals."""
    paths = ({"/", "\\"} if old == "X" else {old} - {" "}) ^ {path}
    return "X" if len(paths) == 2 else "".join(paths) or " "


def _around(picture: Picture, cell: Cell) -> Iterator[tuple[Cell, Cell, str, bool]]:
    """Each neighbouring space, the cell on the way, its path's mark, and whether that is drawn."""
    for ((across, down), path), way in itertools.product(_PATHS.items(), (1, -1)):
        between, other = ((cell[0] + n * way * across, cell[1] + n * way * down) for n in (1, 2))
        if _is_space(picture, other):
            mark = picture.get(between, " ")
            yield other, between, path, mark == path or (mark == "X" and path in "/\\")


def _edits_at(picture: Picture, cell: Cell) -> Iterator[Edit]:
    mark, around = picture.get(cell, " "), [*_around(picture, cell)]

    def flipped(chosen: Callable[[str, bool], bool]) -> list[tuple[Cell, str]]:
        paths = ((between, path) for _, between, path, has in around if chosen(path, has))
        return [(at, _toggled(picture.get(at, " "), path)) for at, path in paths]

    if mark == " " and (joins := flipped(lambda path, _: path in "-|")):
        yield Edit(f"Add a space at {_name(cell)}", ((cell, "o"), *joins))
    if mark == "o":
        yield Edit(f"Remove the space {_name(cell)}", ((cell, " "), *flipped(lambda _, has: has)))
    for other, between, path, has in around if mark in _SPACES else ():
        if cell < other:
            words = f"{'Remove the' if has else 'Add a'} path from {_name(cell)} to {_name(other)}"
            yield Edit(words, ((between, _toggled(picture.get(between, " "), path)),))
        if mark != "o" and picture[other] == "o":
            words = f"Move {_TITLES[mark]} from {_name(cell)} to {_name(other)}"
            yield Edit(words, ((cell, "o"), (other, mark)))


def _symmetry(picture: Picture) -> Callable[[Cell, str], tuple[Cell, str]] | None:
    """The mirror or half turn that swaps the sides and leaves the board as it is."""
    right, bottom = _corner(picture)
    for across, down in ((True, False), (False, True), (True, True)):

        def image(cell: Cell, mark: str, flips: Cell = (across, down)) -> tuple[Cell, str]:
            (x, y), mark = cell, mark.translate(_RIVALS)
            place = right - x if flips[0] else x, bottom - y if flips[1] else y
            return place, mark if all(flips) else mark.translate(_SLANTS)

        if dict(itertools.starmap(image, picture.items())) == picture:
            return image
    return None


def choices(picture: Picture, *, is_even: bool) -> Iterator[Edit]:
    """Every distinct single edit to a board. With `is_even`, a symmetrical board stays so."""
    right, bottom = _corner(picture)
    image = _symmetry(picture) if is_even else None
    found: dict[frozenset[tuple[Cell, str]], Edit] = {}
    for cell in itertools.product(range(0, right + 1, 2), range(0, bottom + 3, 2)):
        for edit in _edits_at(picture, cell):
            marks = dict(edit.marks)
            both = (dict(itertools.starmap(image, edit.marks)) if image else {}) | marks
            words = (
                f"{edit.words}, and likewise for the other side" if both != marks else edit.words
            )
            found.setdefault(frozenset(both.items()), Edit(words, tuple(both.items())))
    columns = [
        Edit(f"{verb} column {_name((x, 0))[0]}", column=(x, by))
        for x in range(2, right, 2)
        if not any(column == x and char in _TITLES for (column, _), char in picture.items())
        for verb, by in (("Double", 1), ("Remove", -1))
    ]
    seen = {draw(picture)}
    for edit in (*found.values(), *columns):
        edited = edit.applied(picture)
        if (drawn := draw(edited)) not in seen and (not image or _symmetry(edited)):
            seen.add(drawn)
            yield edit
