"""Converts packs to and from spreadsheets, with a row for each card and each other value.

The core reads only TOML, so a sheet is converted to that. Each line keeps its row for error
messages.
"""

import copy
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from kitchen.core import PackError
from kitchen.core.text import keyword
from kitchen.storage.packs.documents import Document, at, key_of, listed, literal
from kitchen.storage.packs.layouts import SETTING, Layout, layouts
from kitchen.storage.packs.tabs import Tab, quoted

_LONGEST_NAME = 40
Row = tuple[Tab, int]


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


def tab_of(game: str, text: str, version: str) -> Tab:
    """A valid pack's rows. `version` is passed as text, as TOML would read 1.10 as 1.1."""
    if game not in layouts():
        raise PackError(f"A pack for {game} has no rows of cards. Name a file that ends in .toml.")
    layout, data = layouts()[game], Document(text).data
    rows = [row for kind in layout.kinds for row in _card_rows(layout, data, kind)]
    rows += [
        {"kind": SETTING, "name": name, "text": version if name == "version" else cell}
        for key, value in data.items()
        if keyword(key) not in (*layout.kinds, "game")
        for name, cell in _settings(keyword(key), value)
    ]
    cells = [[row.get(column, "") for column in layout.header] for row in rows]
    return Tab([layout.header, *cells], layout.called.title())


class Sheet:
    """A pack that was read from a CSV file or a workbook. `text` is the same pack as TOML."""

    def __init__(self, tabs: Sequence[Tab], usual_name: str) -> None:
        best = max(tabs, key=lambda tab: (tab.holds_cards, tab.fit), default=Tab([]))
        if best.fit < 2:
            raise PackError(
                "No row names the columns, such as name, tastes and count. 'kitchen-tui pack export GAME -o FILE.csv' makes a file to start from."
            )
        self._all_tabs, self._layout = tabs, best.layout()
        self._tabs = [tab for tab in tabs if tab.holds_cards] or [best]
        self._check_headers(best)
        # The columns and the sheets that hold nothing of the pack.
        self.unread = [*{column: 0 for tab in self._tabs for column in tab.unread(self._layout)}]
        self.unread_tabs = [tab.name for tab in tabs if tab not in self._tabs and tab.rows]
        # By kind, each card's row and table. Then each line of TOML with its row, if any.
        self._cards: dict[str, list[tuple[Row, object]]] = {kind: [] for kind in self._layout.kinds}
        self._lines: list[tuple[Row | None, str]] = []
        # A title above one sheet of several is only that sheet's.
        title = best.title if len(self._tabs) == 1 else ""
        self._translate((title or usual_name)[:_LONGEST_NAME])
        self.text = "".join(f"{line}\n" for _, line in self._lines)

    def _check_headers(self, best: Tab) -> None:
        for tab in self._tabs:
            tab.check_header(self._layout)
        present = {column for tab in self._tabs for column in tab.header}
        if missing := [column for column in self._layout.least_columns if column not in present]:
            raise PackError(
                f"{best.where(best.top)}A {self._layout.called} needs the column{'s' if len(missing) > 1 else ''} {quoted(missing)} too."
            )

    def _kind(self, place: Row, row: Mapping[str, str]) -> str:
        (tab, number), kinds = place, self._layout.kinds
        shown = next((kind for kind, column in kinds.items() if column in row), "")
        possible = [kind for kind, column in kinds.items() if column in tab.header] or [*kinds]
        kind = keyword(row.get("kind", "")) or shown or possible[0] * ("kind" not in tab.header)
        if kind not in (*kinds, SETTING):
            raise PackError(f"{tab.where(number)}Its kind must be {', '.join(kinds)} or {SETTING}.")
        return kind

    def _card(self, place: Row, kind: str, row: Mapping[str, str]) -> object:
        if empty := [need for need in self._layout.needs[kind] if need not in row]:
            raise PackError(f"{Tab.where(*place)}Each {kind} needs a value under {quoted(empty)}.")
        card: dict[str, Any] = {}
        for column, form in self._layout.columns.items():
            if column in row or column == self._layout.kinds[kind]:
                *way, key = column.split()
                table = card.setdefault(way[0], {}) if way else card
                table[key] = _value(row.get(column, ""), form)
        return card

    def _translate(self, name: str) -> None:
        tables: dict[tuple[str, str], tuple[Row, dict[str, object]]] = {}
        lines, keys = self._lines, set()
        filled = (
            ((tab, number), row)
            for tab in self._tabs
            for number, row in tab.filled_rows(self._layout)
        )
        for place, row in filled:
            if (kind := self._kind(place, row)) != SETTING:
                self._cards[kind].append((place, self._card(place, kind, row)))
                continue
            key, _, inner = row.get("name", "").strip().partition(".")
            key, cell = keyword(key), row.get("text", "")
            if not key or (key, inner) in keys:
                raise PackError(
                    f'{Tab.where(*place)}Each row of the kind "{SETTING}" needs a name of its own, such as author.'
                )
            keys.add((key, inner))
            if item := re.fullmatch(r"(.+)-(\d+)", key):
                tables.setdefault((item[1], item[2]), (place, {}))[1][inner] = cell
            elif cell:
                value = re.split(r"[\s/,;]+", cell.strip()) if key == "stars" else cell
                is_drawn = (
                    "\n" in cell and cell.replace("\n", "").isprintable() and "''" not in cell
                )
                spelled = f"'''\n{cell.rstrip()}\n'''" if is_drawn else literal(value)
                path = key_of(key, inner) if inner else key_of(key)
                lines += [(place, line) for line in f"{path} = {spelled}".split("\n")]
        for key, value in (("name", name), ("game", self._layout.game)):
            if (key, "") not in keys:
                lines.insert(0, (None, f"{key} = {literal(value)}"))
        lists = {kind: [*cards] for kind, cards in self._cards.items()}
        for (key, _), table in tables.items():
            lists.setdefault(key, []).append(table)
        for key, items in lists.items():
            lines += [(None, ""), (None, f"{key_of(key)} = [")]
            lines += [*((place, f"  {literal(value)},") for place, value in items), (None, "]")]

    def by_row(self, problem: str) -> str:
        """Replaces the TOML line number in an error message with the spreadsheet's row number."""

        def row(line: re.Match[str]) -> str:
            place = self._lines[min(int(line[1]), len(self._lines)) - 1][0]
            return Tab.where(*place) if place else ""

        return re.sub(r"^line (\d+): ", row, problem)

    def with_values_of(self, text: str) -> list[Tab]:
        """Every sheet as it was, but for the cells whose values differ in the TOML `text`."""
        old, new = Document(self.text).data, Document(text).data
        copies = {tab: copy.deepcopy(tab) for tab in self._all_tabs}
        for kind, cards in self._cards.items():
            before, after = (_card_rows(self._layout, data, kind) for data in (old, new))
            for ((source, number), _), was, now in zip(cards, before, after, strict=True):
                tab = copies[source]
                for column in (key for key in now if now[key] != was[key]):
                    if column not in tab.header:
                        tab.header.append(column)
                        tab.rows[tab.top].append(column)
                    tab.rows[number] += [""] * (len(tab.header) - len(tab.rows[number]))
                    tab.rows[number][tab.header.index(column)] = now[column]
        return [*copies.values()]
