"""Converts packs to and from spreadsheets, with a row for each card and each other value.

The core reads only TOML, so a sheet is converted to that. Each line keeps its row number for error
messages.
"""

import difflib
import functools
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from kitchen.core import PackError
from kitchen.core.text import keyword
from kitchen.storage.packs import csv_io
from kitchen.storage.packs.documents import Document, at, key_of, listed, literal

# The kind of a row that holds a pack setting, not a card. Its key is in the "name" column.
_SETTING = "pack"
_MOST_COLUMNS, _LONGEST_NAME = 200, 40


class Layout(NamedTuple):
    game: str
    # What messages call such a pack, such as "deck".
    called: str
    kinds: Mapping[str, str]
    needs: Mapping[str, Sequence[str]]
    columns: Mapping[str, str]

    @property
    def header(self) -> list[str]:
        return ["kind", *self.columns]

    @property
    def least_columns(self) -> list[str]:
        """The columns without which no sheet of this layout can be played."""
        kind, column = next(iter(self.kinds.items()))
        return [*dict.fromkeys([*self.needs[kind], column])]


@functools.cache
def layouts() -> dict[str, Layout]:
    paths = sorted((Path(__file__).parents[2] / "games").glob("*/sheet.toml"))
    named = {path.parent.name.replace("_", "-"): path.read_text("utf-8") for path in paths}
    return {game: Layout(game, **tomllib.loads(text)) for game, text in named.items()}


def _heading(cell: str) -> str:
    return keyword(cell[:80]).replace("-", " ")


def _quoted(columns: Sequence[str]) -> str:
    *first, last = (f'"{column}"' for column in columns)
    return f"{', '.join(first)} and {last}" if first else last


def _cell(value: Any) -> str:
    return " / ".join(map(str, listed(value)))


def _value(cell: str, form: str) -> object:
    if form == "words":
        found = re.findall(r"[^\W\d_]+(?:[\s,]*\d+)*|\d+", cell)
        return [word for word in found if word.lower() not in ("and", "none")]
    # Three digits after a comma or a point could mean thousands, so leave that for the core to
    # refuse.
    spelled = re.fullmatch(r"-?\d{1,9}([.,]\d{0,2})?([Ee]\+?\d\d?)?", cell := cell.strip())
    number = float(cell.replace(",", ".")) if spelled and form == "number" else None
    return int(number) if number is not None and number.is_integer() else cell


def _settings(key: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, Mapping):
        yield from ((f"{key}.{inner}", _cell(inner_value)) for inner, inner_value in value.items())
    elif isinstance(value, list) and all(isinstance(item, Mapping) for item in value):
        for number, table in enumerate(value, 1):
            yield from _settings(f"{key} {number}", table)
    else:
        yield key, _cell(value)


def _card_rows(layout: Layout, data: Mapping[str, Any], kind: str) -> list[dict[str, str]]:
    return [
        {column: _cell(at(card, *column.split())) for column in layout.columns} | {"kind": kind}
        for card in listed(at(data, kind))
    ]


def write(game: str, text: str, version: str) -> str:
    """Converts a valid pack to CSV. `version` is passed as text, as TOML would read 1.10 as 1.1."""
    if game not in layouts():
        raise PackError(f"A pack for {game} has no rows of cards. Name a file that ends in .toml.")
    layout, data = layouts()[game], Document(text).data
    rows = [row for kind in layout.kinds for row in _card_rows(layout, data, kind)]
    rows += [
        {"kind": _SETTING, "name": name, "text": version if name == "version" else cell}
        for key, value in data.items()
        if keyword(key) not in (*layout.kinds, "game")
        for name, cell in _settings(keyword(key), value)
    ]
    return csv_io.write(
        [layout.header, *([row.get(column, "") for column in layout.header] for row in rows)]
    )


def _fit(row: Sequence[str], layout: Layout | None = None) -> int:
    """How many known column headings a row contains."""
    headings = {_heading(cell) for cell in row[:_MOST_COLUMNS] if cell}
    return max(
        len(headings & {*candidate.header})
        for candidate in ([layout] if layout else layouts().values())
    )


class Sheet:
    """A pack that was read from CSV. `text` is the same pack as TOML."""

    def __init__(self, csv: str, usual_name: str) -> None:
        self._grid = grid = csv_io.read(csv, _fit)
        if grid.is_cut_short:
            raise PackError(
                f'row {len(grid.rows) + 1}: A quotation mark is out of place. Inside a cell, write it as "".'
            )
        fits = [*map(_fit, grid.rows)]
        if max(fits, default=0) < 2:
            raise PackError(
                "No row names the columns, such as name, tastes and count. 'kitchen-tui pack export GAME -o FILE.csv' makes a file to start from."
            )
        self._top = fits.index(max(fits))
        self._layout = self._choose_layout()
        self._header = [*map(_heading, grid.rows[self._top])]
        self.unread = [
            column for column in self._header if column and column not in self._layout.header
        ]
        self._check_header()
        # By kind, each card's row and table. Then each line of TOML with its row, if any.
        self._cards: dict[str, list[tuple[int, object]]] = {kind: [] for kind in self._layout.kinds}
        self._lines: list[tuple[int | None, str]] = []
        title = next(
            (cell.strip() for row in grid.rows[: self._top] for cell in row if cell.strip()), ""
        )
        self._translate((title or usual_name)[:_LONGEST_NAME])
        self.text = "".join(f"{line}\n" for _, line in self._lines)

    def _choose_layout(self) -> Layout:
        header = self._grid.rows[self._top]
        best, *others = [
            layout for layout in layouts().values() if _fit(header, layout) == _fit(header)
        ]
        if others:
            needs = (
                f"A {candidate.called} needs {_quoted(candidate.least_columns)}."
                for candidate in (best, *others)
            )
            raise PackError(
                f"row {self._top + 1}: These columns don't say what the cards do. {' '.join(needs)}"
            )
        return best

    def _check_header(self) -> None:
        absent = [column for column in self._layout.header if column not in self._header]
        for name in self._layout.header:
            if self._header.count(name) > 1:
                raise PackError(f'row {self._top + 1}: Two columns are called "{name}".')
        for name in self.unread[:_MOST_COLUMNS]:
            if close := difflib.get_close_matches(name, absent, 1, 0.75):
                raise PackError(
                    f'row {self._top + 1}: Unknown column "{name}". Did you mean "{close[0]}"?'
                )
        if missing := [column for column in self._layout.least_columns if column in absent]:
            raise PackError(
                f"row {self._top + 1}: A {self._layout.called} needs the column{'s' if len(missing) > 1 else ''} {_quoted(missing)} too."
            )

    def _filled_rows(self) -> Iterator[tuple[int, dict[str, str]]]:
        for number, row in enumerate(self._grid.rows[self._top + 1 :], self._top + 1):
            pairs = zip(self._header, row, strict=False)
            filled = {
                name: cell for name, cell in pairs if cell.strip() and name in self._layout.header
            }
            if any(cell.strip() for cell in row[len(self._header) :]):
                raise PackError(
                    f"row {number + 1}: It has more cells than the header. Put quotation marks round a cell with a {self._grid.separator!r} in it."
                )
            if any(_heading(cell) != name for name, cell in filled.items()):
                yield number, filled

    def _kind(self, number: int, row: Mapping[str, str]) -> str:
        kinds = self._layout.kinds
        shown = next((kind for kind, column in kinds.items() if column in row), "")
        usual = "" if "kind" in self._header else next(iter(kinds))
        kind = keyword(row.get("kind", "")) or shown or usual
        if kind not in (*kinds, _SETTING):
            raise PackError(f"row {number + 1}: Its kind must be {', '.join(kinds)} or {_SETTING}.")
        return kind

    def _card(self, number: int, kind: str, row: Mapping[str, str]) -> object:
        if empty := [need for need in self._layout.needs[kind] if need not in row]:
            raise PackError(f"row {number + 1}: Each {kind} needs a value under {_quoted(empty)}.")
        card: dict[str, Any] = {}
        for column, form in self._layout.columns.items():
            if column in row or column == self._layout.kinds[kind]:
                *way, key = column.split()
                table = card.setdefault(way[0], {}) if way else card
                table[key] = _value(row.get(column, ""), form)
        return card

    def _translate(self, name: str) -> None:
        tables: dict[tuple[str, str], tuple[int, dict[str, object]]] = {}
        lines, keys = self._lines, set()
        for number, row in self._filled_rows():
            if (kind := self._kind(number, row)) != _SETTING:
                self._cards[kind].append((number, self._card(number, kind, row)))
                continue
            key, _, inner = row.get("name", "").strip().partition(".")
            key, cell = keyword(key), row.get("text", "")
            if not key or (key, inner) in keys:
                raise PackError(
                    f'row {number + 1}: Each row of the kind "{_SETTING}" needs a name of its own, such as author.'
                )
            keys.add((key, inner))
            if place := re.fullmatch(r"(.+)-(\d+)", key):
                tables.setdefault((place[1], place[2]), (number, {}))[1][inner] = cell
            elif cell:
                value = re.split(r"[\s/,;]+", cell.strip()) if key == "stars" else cell
                is_drawn = (
                    "\n" in cell and cell.replace("\n", "").isprintable() and "''" not in cell
                )
                spelled = f"'''\n{cell.rstrip()}\n'''" if is_drawn else literal(value)
                path = key_of(key, inner) if inner else key_of(key)
                lines += [(number, line) for line in f"{path} = {spelled}".split("\n")]
        for key, value in (("name", name), ("game", self._layout.game)):
            if (key, "") not in keys:
                lines.insert(0, (None, f"{key} = {literal(value)}"))
        lists = {kind: [*cards] for kind, cards in self._cards.items()}
        for (key, _), table in tables.items():
            lists.setdefault(key, []).append(table)
        for key, items in lists.items():
            lines += [(None, ""), (None, f"{key_of(key)} = [")]
            lines += [*((number, f"  {literal(item)},") for number, item in items), (None, "]")]

    def by_row(self, problem: str) -> str:
        """Replaces the TOML line number in an error message with the spreadsheet's row number."""

        def row(line: re.Match[str]) -> str:
            number = self._lines[min(int(line[1]), len(self._lines)) - 1][0]
            return "" if number is None else f"row {number + 1}: "

        return re.sub(r"^line (\d+): ", row, problem)

    def with_numbers_of(self, text: str) -> str:
        """This sheet as CSV, changing only the cells whose values differ in the TOML `text`."""
        old, new = Document(self.text).data, Document(text).data
        rows, header = [[*row] for row in self._grid.rows], [*self._header]
        for kind, cards in self._cards.items():
            before, after = (_card_rows(self._layout, data, kind) for data in (old, new))
            for (number, _), was, now in zip(cards, before, after, strict=True):
                for column in (key for key in now if now[key] != was[key]):
                    if column not in header:
                        header.append(column)
                        rows[self._top].append(column)
                    rows[number] += [""] * (len(header) - len(rows[number]))
                    rows[number][header.index(column)] = now[column]
        return csv_io.write(rows, self._grid.separator)
