"""Reads and writes CSV for spreadsheets, guarding against formula injection."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

_SIGN = r"[=+\-@＝＋－＠]"
# A spreadsheet treats a cell that starts with a sign as a formula, so an apostrophe is put before
# it. An apostrophe already there gets another, so that it survives being read back.
_FORMULA = re.compile(rf"'*\s*{_SIGN}")
# A spreadsheet that splits on another separator ignores the quotes, and starts cells mid-text.
_INNER_START = r'([,;\t\n][ "]*+)'
_INNER_FORMULA = re.compile(rf"{_INNER_START}(?='*+{_SIGN})")
_INNER_GUARD = re.compile(rf"{_INNER_START}'(?='*+{_SIGN})")


def inert(text: str) -> str:
    """Escapes text so that no spreadsheet runs it as a formula, whichever separator it uses."""
    guarded = _INNER_FORMULA.sub(r"\1'", text)
    return f"'{guarded}" if _FORMULA.match(guarded) else guarded


def _unguarded(cell: str) -> str:
    return _INNER_GUARD.sub(r"\1", cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell)


def line(row: Sequence[str], separator: str = ",", end: str = "\r\n") -> str:
    """Formats one row. A cell that holds any of the three separators is quoted."""

    def quoted(cell: str) -> str:
        doubled = cell.replace('"', '""')
        return f'"{doubled}"' if re.search(r'[,;\t"\r\n]', cell) else cell

    return separator.join(quoted(inert(cell)) for cell in row) + end


def write(rows: Iterable[Sequence[str]], separator: str = ",") -> str:
    """Formats rows as CSV, with the byte-order mark that Excel needs to recognise UTF-8."""
    return "\ufeff" + "".join(line(row, separator) for row in rows)


class Grid(NamedTuple):
    rows: list[list[str]]
    separator: str
    # Whether parsing stopped early, at a malformed row.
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
    """Parses CSV, guessing the separator. `fit` scores how much a row looks like the header."""
    text = re.sub(r'(?i)\A"?sep=.\"?[,;\t]*\n', "", text)
    grids = (_split(text, separator) for separator in ",;\t")
    return max(grids, key=lambda grid: max(map(fit, grid.rows), default=0))
