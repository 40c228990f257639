"""Puts a printout on pages. Each fits both A4 and Letter."""

from collections.abc import Iterator, Sequence

from kitchen.lab.printing.cards import CARD, Printout, Sheet
from kitchen.lab.printing.layout import (
    INK,
    Item,
    Panel,
    Paragraph,
    Placed,
    Rect,
    Words,
    box,
    tag,
    words,
)

ACROSS, DOWN = 3, 3
# The printed area. The cut marks lie just outside it.
WIDTH, HEIGHT = ACROSS * CARD.width, DOWN * CARD.height
_EDGE, _MARK, _GAP = 5, 3.5, 0.5
_RULES_TYPE = 3.2


def _in_nines(faces: Sequence[Panel], note: str = "") -> Iterator[Sheet]:
    columns = [at * CARD.width for at in range(ACROSS + 1)]
    rows = [at * CARD.height for at in range(DOWN + 1)]
    for first in range(0, len(faces), ACROSS * DOWN):
        items: list[Item] = []
        for at, face in enumerate(faces[first : first + ACROSS * DOWN]):
            place = CARD._replace(x=columns[at % ACROSS], y=rows[at // ACROSS])
            items += [
                box(place, "none", stroke="#dddddd", stroke_width=0.1),
                Placed(*place[:2], face),
            ]
        yield Sheet(Panel(WIDTH, HEIGHT, items), columns, rows, note)


def rule_sheets(title: str, printout: Printout) -> Iterator[Sheet]:
    """The rules, in two columns, on as many sheets as they need."""
    left = [*printout.rules]
    first_heading = next(at for at, paragraph in enumerate(left) if paragraph.is_bold)
    left[first_heading:first_heading] = Paragraph("You also need", True), Paragraph(printout.needs)
    while left:
        items: list[Item] = [words(title, Rect(0, 2, WIDTH, 12), 8, is_bold=True)]
        for column in Rect(4, 18, WIDTH - 8, HEIGHT - 20).columns(2, 8):
            count = len(left)
            while count > 1 and (
                Words(column, left[:count], _RULES_TYPE, INK, True).height_at(_RULES_TYPE)
                > column.height
                or left[count - 1].is_bold
            ):
                count -= 1
            items.append(Words(column, left[:count], _RULES_TYPE, INK, True))
            left = left[count:]
        yield Sheet(Panel(WIDTH, HEIGHT, items), note="Rules,")


def sheets(title: str, printout: Printout) -> list[Sheet]:
    """The cards, a sheet of the main deck's backs, the game's own sheets and the rules."""
    found: list[Sheet] = []
    for deck in printout.decks:
        found += _in_nines([card.face for card in deck.cards for _ in range(card.copies)])
    for deck in printout.decks[:1]:
        found += _in_nines([deck.back] * ACROSS * DOWN, "Backs,")
    return [*found, *printout.sheets, *rule_sheets(title, printout)]


def _marks(sheet: Sheet) -> Item:
    before = _EDGE - _GAP - _MARK
    ends = (before, _EDGE + HEIGHT + _GAP) if HEIGHT in sheet.rows else (before,)
    lines = [f"M{_EDGE + x} {y}v{_MARK}" for x in sheet.columns for y in ends]
    lines += [
        f"M{x} {_EDGE + y}h{_MARK}" for y in sheet.rows for x in (before, _EDGE + WIDTH + _GAP)
    ]
    return tag("path", d="".join(lines), stroke="#000000", stroke_width=0.2)


def pages(all_sheets: Sequence[Sheet], credit: str, pack_credit: str) -> list[Panel]:
    """Adds cut marks to each sheet, and a foot with the credits and a bar to check the scale by."""
    game, pack, last = Rect(_EDGE, _EDGE + HEIGHT + 0.6, WIDTH, 3).columns(3)
    bar, count = last._replace(x=last.x + 2, width=30), last._replace(x=last.x + 33, width=29)
    foot: list[Item] = [
        tag("path", d=f"M{bar.x} {bar.y}v3h30v-3", fill="none", stroke="#000000", stroke_width=0.2),
        words("30 mm", bar, 2.2),
        words(credit, game._replace(x=game.x + 1, width=61), 2.2),
        words(pack_credit, pack._replace(x=pack.x + 1, width=61), 2.2),
    ]
    return [
        Panel(
            WIDTH + 2 * _EDGE,
            HEIGHT + 2 * _EDGE,
            [
                Placed(_EDGE, _EDGE, sheet.content),
                _marks(sheet),
                *foot,
                words(f"{sheet.note} {number} of {len(all_sheets)}", count, 2.2),
            ],
        )
        for number, sheet in enumerate(all_sheets, 1)
    ]
