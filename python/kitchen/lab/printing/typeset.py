"""Turns panels into a PDF or PNG files with Typst, which needs no browser."""

import json
import re
import shutil
import tempfile
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from kitchen.core import KitchenError, extras
from kitchen.lab.printing.layout import Item, Markup, Panel, Photo, Words
from kitchen.storage.packs.images import Image

MM_AN_INCH = 25.4
# Typst brings the last of these with it. For any other letter it searches the system's fonts.
_FONTS = ("Trebuchet MS", "Verdana", "DejaVu Sans", "Libertinus Serif")
_CHINESE_FONT = "Noto Sans CJK SC"


def _is_right_to_left(text: str) -> bool:
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"


class _Job:
    """The panels as JSON for `panels.typ`. Each is described once, however often it is used."""

    def __init__(self) -> None:
        self.panels: list[dict[str, Any]] = []
        self.images: dict[Image, str] = {}
        self._numbers: dict[Panel, int] = {}

    def number(self, panel: Panel) -> int:
        if panel not in self._numbers:
            items = [self._item(item, panel) for item in panel.layers()]
            self._numbers[panel] = len(self.panels)
            self.panels.append({"width": panel.width, "height": panel.height, "items": items})
        return self._numbers[panel]

    def _item(self, item: Item, panel: Panel) -> dict[str, Any]:
        if isinstance(item, Markup):
            svg = item.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
            return {"rect": (0, 0, panel.width, panel.height), "svg": svg}
        if isinstance(item, Photo):
            file = f"image-{len(self.images)}.{item.image.format}"
            return {"rect": item.rect, "photo": self.images.setdefault(item.image, file)}
        if isinstance(item, Words):
            lines = [(*line, _is_right_to_left(line.text)) for line in item.paragraphs]
            look = {"size": item.size, "colour": item.colour, "gap": item.gap}
            return {"rect": item.rect, "paragraphs": lines, **look}
        number, angle = self.number(item.panel), 90 * item.is_turned
        return {"rect": (item.x, item.y, 0, 0), "panel": number, "angle": angle}


def _missing_font(text: str) -> str:
    letter = next((letter for letter in text if not letter.isascii()), text[0])
    script = unicodedata.name(letter, "").split(" ")[0].title()
    if script in ("Cjk", "Hiragana", "Katakana", "Hangul", "Fullwidth", "Ideographic"):
        font = _CHINESE_FONT
    else:
        font = (
            f"Noto Sans {script}" if letter.isalpha() else "Noto Color Emoji or Noto Sans Symbols"
        )
    return f'No installed font has "{letter}" (U+{ord(letter):04X}). Install one, such as {font}.'


def _compile(
    pages: Sequence[Panel],
    size: tuple[float, float],
    title: str,
    kind: Literal["pdf", "png"],
    dots_an_inch: float | None = None,
) -> list[bytes]:
    extras.need("typst", "design", "Printing to PDF or PNG")
    import typst

    job = _Job()
    numbers = [*map(job.number, pages)]
    about = {"title": title, "width": size[0], "height": size[1], "fonts": _FONTS}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "job.json").write_text(
            json.dumps(about | {"pages": numbers, "panels": job.panels}), "utf-8"
        )
        for image, file in job.images.items():
            (folder / file).write_bytes(image.data)
        compiler = typst.Compiler(Path(shutil.copy(Path(__file__).with_name("panels.typ"), folder)))
        try:
            # PDF/A is the one output for which a letter with no font is an error, and not a box.
            made = compiler.compile(format="pdf", pdf_standards="a-2b", pdf_tags=False)
            made = made if kind == "pdf" else compiler.compile(format="png", ppi=dots_an_inch)
        except typst.TypstError as error:
            if text := re.search(r'the text `?"(.+?)"`? could not be displayed', error.message):
                raise KitchenError(_missing_font(text[1])) from None
            if job.images and "image" in error.message:
                names = ", ".join(image.name for image in _damaged(job.images, folder))
                raise KitchenError(f"The image {names} is damaged or too large to print.") from None
            raise
    return made if isinstance(made, list) else [made or b""]


def _damaged(images: dict[Image, str], folder: Path) -> list[Image]:
    """Typst's error does not say which image it failed on, so this tries each alone."""
    import typst

    found = []
    for image, file in images.items():
        (page := folder / "one.typ").write_text(f'#image("{file}")', "utf-8")
        try:
            typst.compile(page)
        except typst.TypstError:
            found.append(image)
    return found


def pdf(pages: Sequence[Panel], paper: tuple[float, float], title: str) -> bytes:
    """A PDF, with each panel in the middle of a page."""
    return _compile(pages, paper, title, "pdf")[0]


def pngs(panels: Sequence[Panel], pixels: tuple[int, int], dots_an_inch: float) -> list[bytes]:
    """A PNG of so many pixels for each panel, which is in its middle."""
    width, height = (side / dots_an_inch * MM_AN_INCH for side in pixels)
    return _compile(panels, (width, height), "", "png", dots_an_inch)
