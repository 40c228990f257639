"""The coach's best moves as a list, each with its chance and its reason."""

from collections.abc import Sequence

from kitchen.host.frames import LETTERS, Option
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Line, width_of, wrap

_TITLE = [("Coach", "good bold"), (" chance to win", "muted")]
_QUESTION = [("Which is best?", "good bold")]
# The columns of an option's pointer, letter and chance.
_INDENT = 9
# A line of the list, and the option that a click on it picks.
_Row = tuple[Line, int]


def _label(option: Option, at: int, is_chosen: bool) -> Line:
    return [
        ("▸" if is_chosen else " ", "accent bold"),
        (LETTERS[at], "accent solid bold" if is_chosen else "good bold"),
        ("    ?  " if option.chance is None else f" {option.chance:>4.0%}  ", "bold"),
    ]


def _words(option: Option) -> str:
    return option.words + (" (played)" if option.is_played else "")


def _move(option: Option, at: int, is_chosen: bool, width: int) -> list[_Row]:
    label, ink = _label(option, at, is_chosen), "bold" if is_chosen else ""
    return [
        ([*([(" " * _INDENT, "")] if y else label), (line, ink)], at)
        for y, line in enumerate(wrap(_words(option), width - _INDENT))
    ]


def _reason(option: Option, at: int, ink: str, indent: int, width: int) -> list[_Row]:
    return [
        ([(" " * indent + line, ink)], at) for line in wrap(option.reason, width - indent) if line
    ]


def _lists(options: Sequence[Option], chosen: int, width: int) -> list[list[_Row]]:
    """The list with every reason, and the list with only the chosen option's."""
    full, brief = [], []
    for at, option in enumerate(options):
        move = _move(option, at, at == chosen, width)
        full += move + _reason(option, at, "good" if at == chosen else "muted", _INDENT, width)
        brief += move
    return [full, brief + _reason(options[chosen], chosen, "good", 1, width)]


def draw_advice(canvas: Canvas, options: Sequence[Option], chosen: int) -> None:
    """Draws as much as fits whole. The other reasons go first, then the box, then the other moves."""
    canvas.put(0, 0, " " * canvas.width, "", canvas.height)
    title = _QUESTION if options[0].chance is None else _TITLE
    for rows in _lists(options, chosen, canvas.width - 4):
        if len(rows) <= canvas.height - 2:
            _draw_rows(canvas.box("good", title).padded(), rows)
            return
    inside = canvas.padded()
    for rows in _lists(options, chosen, inside.width):
        if len(rows) <= inside.height:
            _draw_rows(inside, rows)
            _draw_title(inside, title, width_of(rows[0][0]))
            return
    for at, option in enumerate(options):
        tab = inside.region(at * _INDENT, 0, _INDENT, 1)
        tab.write(0, 0, _label(option, at, at == chosen))
        tab.on_click(f"click_option({at})")
    _draw_title(inside, title, len(options) * _INDENT)
    below, option = inside.region(1, 1, inside.width - 1, inside.height - 1), options[chosen]
    y = below.paragraph(0, _words(option), "bold", below.height - 1)
    below.paragraph(y, option.reason, "good", below.height - y)


def _draw_rows(canvas: Canvas, rows: Sequence[_Row]) -> None:
    for y, (line, at) in enumerate(rows):
        canvas.write(0, y, line)
        canvas.region(0, y, canvas.width, 1).on_click(f"click_option({at})")


def _draw_title(canvas: Canvas, title: Line, taken: int) -> None:
    """Draws the title at the end of the first row, if it is clear of the columns `taken`."""
    if taken + 2 + width_of(title) <= canvas.width:
        canvas.right(0, title)
