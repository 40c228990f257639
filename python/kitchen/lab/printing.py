"""Builds printable HTML. Lengths are in millimetres, and a sheet fits both A4 and Letter."""

import html
import itertools
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kitchen.core import Sprite
from kitchen.storage.packs import Pack
from kitchen.text.lines import width_of

# Cards are poker-sized, so that they fit standard sleeves.
CARD_WIDTH, CARD_HEIGHT, ACROSS, DOWN = 63, 88, 3, 3
# The printed area. The cut marks lie just outside it.
WIDTH, HEIGHT = ACROSS * CARD_WIDTH, DOWN * CARD_HEIGHT
_MARK, _GAP = 3.5, 0.5


class Markup(str):
    """Trusted HTML, which `tag` does not escape."""


def tag(name: str, *inside: str, **attributes: object) -> Markup:
    """Builds an HTML element. In attribute names, `_` becomes `-` and `kind` becomes `class`."""
    pairs = (
        ("class" if key == "kind" else key.replace("_", "-"), value)
        for key, value in attributes.items()
    )
    spelled = "".join(f' {key}="{html.escape(str(value))}"' for key, value in pairs)
    body = "".join(child if isinstance(child, Markup) else html.escape(child) for child in inside)
    return Markup(f"<{name}{spelled}>{body}</{name}>")


def picture(sprite: Sprite, **place: object) -> Markup:
    """Converts a sprite to SVG, which stays sharp at any size."""
    shapes: defaultdict[int, str] = defaultdict(str)
    for y in range(sprite.height):
        x = 0
        for colour, run in itertools.groupby(sprite.at(at, y) for at in range(sprite.width)):
            length = len([*run])
            if colour is not None:
                # A slight overlap leaves no hairline between two rows.
                shapes[colour] += f"M{x} {y}h{length}.04v1.04h-{length}.04z"
            x += length
    paths = (tag("path", fill=f"#{colour:06x}", d=shape) for colour, shape in shapes.items())
    return tag("svg", *paths, viewBox=f"0 0 {sprite.width} {sprite.height}", **place)


def typed(name: str, text: str, **attributes: object) -> Markup:
    """An element for user-supplied text, which may run right to left."""
    return tag(name, text, dir="auto", **attributes)


def title(name: str) -> Markup:
    """A card's heading, in smaller type if the name is long."""
    length = width_of(name)
    return typed("h2", name, kind="long" if length > 36 else "medium" if length > 18 else "short")


def flavour(text: str) -> Markup:
    return typed("p", text, kind="flavour") if text else Markup()


class Sheet(NamedTuple):
    content: Markup
    # Where to cut, from the content's left and from its top.
    columns: Sequence[float]
    rows: Sequence[float]
    note: str = ""


class Printout(NamedTuple):
    # How to print it and what else is needed, shown on screen only.
    advice: str
    sheets: Sequence[Sheet]


def in_nines(cards: Sequence[Markup], note: str = "", *, is_reverse: bool = False) -> list[Sheet]:
    """Lays cards out nine to a sheet. Reverse sides run right to left, to match the fronts."""
    columns = [at * CARD_WIDTH for at in range(ACROSS + 1)]
    sheets = []
    for first in range(0, len(cards), ACROSS * DOWN):
        some = cards[first : first + ACROSS * DOWN]
        rows = [at * CARD_HEIGHT for at in range(DOWN + 1)]
        sheets.append(
            Sheet(
                tag("div", *some, kind="cards" + (" reverse" if is_reverse else "")),
                columns,
                rows,
                note,
            )
        )
    return sheets


def _marks(sheet: Sheet) -> Markup:
    before = -_GAP - _MARK
    ends = (before, HEIGHT + _GAP) if HEIGHT in sheet.rows else (before,)
    lines = [f"M{x} {y}v{_MARK}" for x in sheet.columns for y in ends]
    lines += [f"M{x} {y}h{_MARK}" for y in sheet.rows for x in (before, WIDTH + _GAP)]
    return tag(
        "svg",
        tag("path", d="".join(lines)),
        kind="marks",
        viewBox=f"-5 -5 {WIDTH + 10} {HEIGHT + 10}",
    )


def page(pack: Pack, credit: str, printout: Printout) -> str:
    """Builds the whole printout as one self-contained HTML file with no scripts."""

    def laid_out(number: int, sheet: Sheet) -> Markup:
        count = f"{sheet.note} {number} of {len(printout.sheets)}"
        foot = (
            tag("span", credit),
            tag("span", typed("bdi", pack.credit)),
            tag("span", tag("i", "30 mm"), count),
        )
        return tag("section", sheet.content, _marks(sheet), tag("footer", *foot))

    advice = f"Print on A4 or Letter at 100%, and check that the bar at the foot of a sheet is 30 mm long. {printout.advice}"
    header = tag(
        "header",
        typed("h1", pack.credit),
        tag("p", f"{credit}. ", typed("bdi", pack.about)),
        tag("p", advice),
    )
    style = Markup(Path(__file__).with_name("printing.css").read_text("utf-8"))
    head = tag(
        "head", Markup('<meta charset="utf-8">'), tag("title", pack.name), tag("style", style)
    )
    body = tag("body", header, *itertools.starmap(laid_out, enumerate(printout.sheets, 1)))
    return f"<!DOCTYPE html>\n{tag('html', head, body, lang='en')}\n"
