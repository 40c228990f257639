"""CSV as spreadsheets save it and open it."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

# A spreadsheet would run this. An apostrophe that is the text's own is guarded too, and so survives.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")


def inert(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write(rows: Iterable[Sequence[str]], separator: str = ",") -> str:
    """Without the byte-order mark, Excel would take it for a local encoding."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([*map(inert, row)] for row in rows)
    return f"\ufeff{text.getvalue()}"


class Grid(NamedTuple):
    rows: list[list[str]]
    separator: str
    # Whether the row after the last could not be read.
    is_cut_short: bool


def _split(text: str, separator: str) -> Grid:
    rows: list[list[str]] = []
    try:
        for row in csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True
        ):
            rows.append([*map(_unguarded, row)])
    except csv.Error:
        return Grid(rows, separator, True)
    return Grid(rows, separator, False)


def read(text: str, fit: Callable[[Sequence[str]], int]) -> Grid:
    """The separator is the one that gives the row that best `fit`s a header."""
    text = re.sub(r'(?i)\A"?sep=.\"?[,;\t]*\n', "", text)
    grids = (_split(text, separator) for separator in ",;\t")
    return max(grids, key=lambda grid: max(map(fit, grid.rows), default=0))
