"""Finds the header of one sheet of cells, and reads the rows under it by their columns' names."""

import difflib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kitchen.core import PackError
from kitchen.core.text import keyword
from kitchen.storage.packs.layouts import Layout, layouts

_MOST_COLUMNS = 200
# What a spreadsheet shows for a formula that has failed.
_FAILED = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!)|Err:\d+")


def _heading(cell: str) -> str:
    return keyword(cell[:80]).replace("-", " ")


def quoted(columns: Sequence[str]) -> str:
    *first, last = (f'"{column}"' for column in columns)
    return f"{', '.join(first)} and {last}" if first else last


def fit(row: Sequence[str], layout: Layout | None = None) -> int:
    """How many known column headings a row contains."""
    headings = {_heading(cell) for cell in row[:_MOST_COLUMNS] if cell}
    return max(
        len(headings & {*candidate.header})
        for candidate in ([layout] if layout else layouts().values())
    )


@dataclass(eq=False)
class Tab:
    """A CSV file, which has a separator, or a workbook's sheet, which has a name."""

    rows: list[list[str]]
    name: str = ""
    separator: str = ""

    def __post_init__(self) -> None:
        fits = [*map(fit, self.rows)]
        self.fit = max(fits, default=0)
        # The number of the header's row, and its headings.
        self.top = fits.index(self.fit) if fits else 0
        self.header = [*map(_heading, self.rows[self.top])] if fits else []

    def where(self, row: int) -> str:
        """The start of a message about a row."""
        return f'sheet "{self.name}", ' * bool(self.name) + f"row {row + 1}: "

    @property
    def title(self) -> str:
        above = (cell.strip() for row in self.rows[: self.top] for cell in row)
        return next(filter(None, above), "")

    @property
    def holds_cards(self) -> bool:
        """Whether it has a pack's rows, and is not a sheet of notes or totals."""
        telling = {column for layout in layouts().values() for column in layout.kinds.values()}
        if "name" in self.header:
            return bool(telling & {*self.header}) or {"kind", "text"} <= {*self.header}
        return self.fit > 2 and bool(telling & {*self.header})

    def layout(self) -> Layout:
        header = self.rows[self.top]
        best, *others = [one for one in layouts().values() if fit(header, one) == self.fit]
        if others:
            needs = (
                f"A {one.called} needs {quoted(one.least_columns)}." for one in (best, *others)
            )
            raise PackError(
                f"{self.where(self.top)}These columns don't say what the cards do. {' '.join(needs)}"
            )
        return best

    def unread(self, layout: Layout) -> list[str]:
        return [column for column in self.header if column and column not in layout.header]

    def check_header(self, layout: Layout) -> None:
        # Sheets have always been free to have a column of their own such as "images".
        absent = [column for column in layout.header if column not in (*self.header, "image")]
        for name in layout.header:
            if self.header.count(name) > 1:
                raise PackError(f'{self.where(self.top)}Two columns are called "{name}".')
        for name in self.unread(layout)[:_MOST_COLUMNS]:
            if close := difflib.get_close_matches(name, absent, 1, 0.75):
                raise PackError(
                    f'{self.where(self.top)}Unknown column "{name}". Did you mean "{close[0]}"?'
                )

    def filled_rows(self, layout: Layout) -> Iterator[tuple[int, dict[str, str]]]:
        for number, row in enumerate(self.rows[self.top + 1 :], self.top + 1):
            pairs = zip(self.header, row, strict=False)
            filled = {name: cell for name, cell in pairs if cell.strip() and name in layout.header}
            if any(cell.strip() for cell in row[len(self.header) :]):
                raise PackError(
                    f"{self.where(number)}It has more cells than the header. Put quotation marks round a cell with a {self.separator!r} in it."
                )
            failures = (name for name in filled if self.name and _FAILED.fullmatch(filled[name]))
            if failed := next(failures, ""):
                raise PackError(
                    f'{self.where(number)}The formula under "{failed}" gives {filled[failed]}. Mend it.'
                )
            if any(_heading(cell) != name for name, cell in filled.items()):
                yield number, filled
