"""A grid of cells to draw on. Text is never parsed as markup."""

from collections.abc import Iterable
from typing import Self

from kitchen.text.lines import EIGHTHS, Line, Span, cells, clip, width_of, wrap

ROUND, HEAVY, DOUBLE = "╭╮╰╯─│", "┏┓┗┛━┃", "╔╗╚╝═║"
# A screen with fewer columns than this, such as a phone's, gets the upright layouts.
UPRIGHT_BELOW = 80


class Canvas:
    """A rectangle of cells. Drawing outside it is cut off."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.chars = [[" "] * width for _ in range(height)]
        self.inks = [[""] * width for _ in range(height)]
        self.hotspots: list[tuple[range, range, str]] = []
        self._left = self._top = 0
        self._columns, self._rows = range(width), range(height)

    def region(self, x: int, y: int, width: int, height: int) -> Self:
        """A part of this canvas, with its own origin."""
        part, left, top = object.__new__(type(self)), self._left + x, self._top + y
        part.chars, part.inks, part.hotspots = self.chars, self.inks, self.hotspots
        part.width, part.height, part._left, part._top = width, height, left, top
        part._columns = range(max(left, self._columns.start), min(left + width, self._columns.stop))
        part._rows = range(max(top, self._rows.start), min(top + height, self._rows.stop))
        return part

    def centred(self, width: int, height: int) -> Self:
        width, height = min(width, self.width), min(height, self.height)
        return self.region((self.width - width) // 2, (self.height - height) // 2, width, height)

    def put(self, x: int, y: int, text: str, ink: str = "", rows: int = 1) -> int:
        """Writes text on one row or several, and returns the column after it."""
        new, left, top = cells(text), self._left + x, self._top + y
        end, columns = left + len(new), self._columns
        if rows == 1 and top in self._rows and columns.start <= left < end <= columns.stop:
            chars = self.chars[top]
            # Fast path: the text fits, and splits no wide character.
            if chars[left] and (end == len(chars) or chars[end]):
                chars[left:end], self.inks[top][left:end] = new, [ink] * len(new)
                return x + len(new)
        start, stop = max(left, columns.start), min(end, columns.stop)
        if start >= stop:
            return x + len(new)
        # Half a wide character, new or old, would misalign the row, so it becomes a blank.
        shown, inks = [*new[start - left : stop - left]], [ink] * (stop - start)
        shown[0] = shown[0] or " "
        if stop - left < len(new) and not new[stop - left]:
            shown[-1] = " "
        for row in range(max(top, self._rows.start), min(top + rows, self._rows.stop)):
            chars = self.chars[row]
            if not chars[start]:
                chars[start - 1] = " "
            if stop < len(chars) and not chars[stop]:
                chars[stop] = " "
            chars[start:stop], self.inks[row][start:stop] = shown, inks
        return x + len(new)

    def write(self, x: int, y: int, line: Iterable[Span]) -> int:
        for text, ink in line:
            x = self.put(x, y, text, ink)
        return x

    def centre(self, y: int, text: str, ink: str = "") -> None:
        self.centre_line(y, [(clip(text, self.width), ink)])

    def centre_line(self, y: int, line: Line) -> None:
        self.write(max((self.width - width_of(line)) // 2, 0), y, line)

    def right(self, y: int, line: Line) -> None:
        self.write(self.width - width_of(line), y, line)

    def paragraph(
        self, y: int, text: str, ink: str = "", most: int = 99, *, centre: bool = False
    ) -> int:
        """Wraps text to the canvas, and returns the row after it."""
        for line in wrap(text, self.width, most):
            self.put((self.width - width_of(line)) // 2 if centre else 0, y, line, ink)
            y += 1
        return y

    def marker(self, x: float, y: int, ink: str) -> None:
        """Draws a one-cell block centred on `x`, to an eighth of a cell for smooth motion."""
        whole, part = divmod(round((min(max(x, 0.5), self.width - 0.5) - 0.5) * 8), 8)
        self.put(whole, y, EIGHTHS[part] if part else "█", f"{ink} solid" if part else ink)
        if part:
            self.put(whole + 1, y, EIGHTHS[part], ink)

    def box(self, ink: str = "faint", title: Line = (), edges: str = ROUND) -> Self:
        """Clears the canvas, draws a border, and returns the inside."""
        inside = self.width - 2
        self.put(0, 0, edges[0] + edges[4] * inside + edges[1], ink)
        self.put(0, 1, edges[5] + " " * inside + edges[5], ink, self.height - 2)
        self.put(0, self.height - 1, edges[2] + edges[4] * inside + edges[3], ink)
        if title:
            self.region(1, 0, inside, 1).write(0, 0, [(" ", ""), *title, (" ", "")])
        return self.region(1, 1, inside, self.height - 2)

    def padded(self, columns: int = 1, rows: int = 0) -> Self:
        return self.region(columns, rows, self.width - 2 * columns, self.height - 2 * rows)

    def on_click(self, action: str) -> None:
        """Makes a click anywhere on this canvas run one of its widget's Textual actions."""
        self.hotspots.append((self._columns, self._rows, action))
