"""CSV as spreadsheets save it and open it."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

_SIGN = r"[=+\-@＝＋－＠]"
# A spreadsheet would run a cell that starts with a sign, so an apostrophe goes before it. An
# apostrophe that is the text's own is guarded too, and so survives.
_FORMULA = re.compile(rf"'*\s*{_SIGN}")
# One that splits on another separator ignores the quotation marks, and starts cells inside the text.
_INNER_START = r'([,;\t\n][ "]*+)'
_INNER_FORMULA = re.compile(rf"{_INNER_START}(?='*+{_SIGN})")
_INNER_GUARD = re.compile(rf"{_INNER_START}'(?='*+{_SIGN})")


def inert(text: str) -> str:
    """Text that no spreadsheet runs, whichever separator it splits on."""
    guarded = _INNER_FORMULA.sub(r"\1'", text)
    return f"'{guarded}" if _FORMULA.match(guarded) else guarded


def _unguarded(cell: str) -> str:
    return _INNER_GUARD.sub(r"\1", cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell)


def line(row: Sequence[str], separator: str = ",", end: str = "\r\n") -> str:
    """One row. A cell that holds any of the three separators is quoted."""

    def quoted(cell: str) -> str:
        doubled = cell.replace('"', '""')
        return f'"{doubled}"' if re.search(r'[,;\t"\r\n]', cell) else cell

    return separator.join(quoted(inert(cell)) for cell in row) + end


def write(rows: Iterable[Sequence[str]], separator: str = ",") -> str:
    """Without the byte-order mark, Excel would take it for a local encoding."""
    return "\ufeff" + "".join(line(row, separator) for row in rows)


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
