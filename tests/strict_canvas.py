"""Makes a picture fail if words on it are cut, partly covered, or run together.

Only users' own text may be shortened. Tests mark such text by starting it with `USERS`.
"""

import itertools
import re

from kitchen.text.canvas import Canvas
from kitchen.text.lines import cells
from kitchen.ui.pixels.scene import Scene
from kitchen.ui.widgets.picture import Picture

USERS = "Wx"
LONG_NAMES = [f"{USERS}{name}".ljust(24, "w") for name in ("Ana", "Bo", "Cy", "Di")]
# Our own words that end in an ellipsis, and are whole.
_TRAILING_OFF = re.compile(r"(Ready|games|[Tt]hinking|ing)…")
_USERS_TEXT = re.compile(rf"{USERS}\w*…?|W…")


def _words(text):
    """Each word's first column and its cells."""
    runs = itertools.groupby(enumerate(cells(text)), lambda cell: cell[1].isalnum())
    words = ([*run] for is_word, run in runs if is_word)
    return [(word[0][0], [char for _, char in word]) for word in words]


def _rows(canvas):
    if not isinstance(canvas, Scene):
        return canvas.chars
    runs = (canvas.surface.runs(y) for y in range(canvas.height))
    return [[cell for text, *_ in row for cell in cells(text)] for row in runs]


def faults_of(canvas, written):
    """`written` has the column, row and text of all that was put on the canvas."""
    rows, faults, ends = _rows(canvas), [], {}
    for left, y, text in written:
        ours = _USERS_TEXT.sub("", text)
        if "…" in _TRAILING_OFF.sub("", ours):
            faults.append(f"shortened: {text!r}")
        for start, word in _words(text):
            x, spelled = left + start, "".join(word)
            row = rows[y] if 0 <= y < len(rows) else []
            shown = [0 <= x + at < len(row) and row[x + at] == char for at, char in enumerate(word)]
            if spelled.startswith(USERS) or len(word) < 2:
                continue
            if all(shown):
                ends[x, y, "start"], ends[x + len(word), y, "end"] = spelled, spelled
            elif sum(shown) > 1:
                faults.append(f"partly hidden: {spelled!r} of {text!r}")
    faults += [
        f"run together: {word!r} and {ends[x, y, 'start']!r}"
        for (x, y, side), word in ends.items()
        if side == "end" and (x, y, "start") in ends
    ]
    return faults


def _window(canvas):
    """The canvas's origin, and the columns and rows that can be drawn on."""
    if isinstance(canvas, Scene):
        left, top, right, bottom = canvas._clip
        return canvas.left, canvas.top, range(left, right), range(top // 2, bottom // 2)
    return canvas._left, canvas._top, canvas._columns, canvas._rows


def watch(monkeypatch):
    """Checks every picture from now on, and returns a set that collects the faults."""
    found, written = set(), []

    def noting(put):
        def noted(canvas, x, y, text, ink="", rows=1):
            left, top, columns, lines = _window(canvas)
            for start, word in _words(text):
                first = left + x + start
                is_inside = (
                    top + y in lines and first in columns and first + len(word) - 1 in columns
                )
                if not is_inside and len(word) > 1 and not "".join(word).startswith(USERS):
                    found.add(f"cut off: {''.join(word)!r} of {text!r}")
            written.append((left + x, top + y, text))
            return put(canvas, x, y, text, ink, rows)

        return noted

    def checking(picture, canvas, replace=Picture._replace):
        found.update(faults_of(canvas, written))
        written.clear()
        return replace(picture, canvas)

    monkeypatch.setattr(Canvas, "put", noting(Canvas.put))
    monkeypatch.setattr(Scene, "put", noting(Scene.put))
    monkeypatch.setattr(Picture, "_replace", checking)
    return found
