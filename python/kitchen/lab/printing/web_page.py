"""Writes pages as one self-contained HTML file with no scripts, for a browser to print."""

import base64
from collections.abc import Sequence

from kitchen.lab.printing.layout import LINE_HEIGHT, Item, Markup, Panel, Photo, Rect, Words, tag
from kitchen.storage.packs.images import Image

_STYLE = f"""
@page {{ margin: 0; }}
* {{ margin: 0; print-color-adjust: exact; -webkit-print-color-adjust: exact; }}
body {{ font: 4mm/{LINE_HEIGHT} "Trebuchet MS", Verdana, "DejaVu Sans", sans-serif; }}
header {{ max-width: 189mm; margin: 8mm auto; }}
section {{ position: relative; contain: strict; margin: 0 auto; border-top: 2mm solid #fff; background: #fff; }}
section + section {{ break-before: page; }}
section div, section div > svg, section > svg {{ position: absolute; }}
section div > svg, section > svg {{ width: 100%; height: 100%; }}
.words {{ display: flex; flex-direction: column; justify-content: center; text-align: center; }}
.words, .prose {{ overflow-wrap: anywhere; }}
.prose p + p {{ margin-top: 0.5em; }}
.photo {{ border-radius: 2.5mm; background: center / cover; }}
@media print {{ header {{ display: none; }} }}
@media screen {{ body {{ background: #d8d2c6; }} section {{ margin-bottom: 8mm; }} }}
"""


def _at(rect: Rect) -> str:
    return "left:{:.2f}mm;top:{:.2f}mm;width:{:.2f}mm;height:{:.2f}mm".format(*rect)


def _item(item: Item, images: dict[Image, int]) -> Markup:
    if isinstance(item, Markup):
        return item
    if isinstance(item, Photo):
        number = images.setdefault(item.image, len(images))
        return tag("div", kind=f"photo photo-{number}", style=_at(item.rect))
    if isinstance(item, Words):
        lines = (
            tag("p", tag("b", text) if is_bold else text, dir="auto")
            for text, is_bold in item.paragraphs
        )
        look = f"{_at(item.rect)};font-size:{item.size:.2f}mm;color:{item.colour}"
        return tag("div", *lines, kind="prose" if item.is_prose else "words", style=look)
    look = _at(Rect(item.x, item.y, item.panel.width, item.panel.height))
    turn = ";transform-origin:0 0;transform:rotate(90deg) translateY(-100%)" * item.is_turned
    return tag("div", *_layers(item.panel, images), style=look + turn)


def _layers(panel: Panel, images: dict[Image, int]) -> list[Markup]:
    return [_item(layer, images) for layer in panel.layers()]


def write(pages: Sequence[Panel], title: str, notes: Sequence[str]) -> str:
    """The title and the notes are shown on screen only."""
    images: dict[Image, int] = {}
    sections = [
        tag("section", *_layers(page, images), style=f"width:{page.width}mm;height:{page.height}mm")
        for page in pages
    ]
    photos = (
        f".photo-{number} {{ background-image: url(data:image/{image.format};base64,{base64.b64encode(image.data).decode()}); }}\n"
        for image, number in images.items()
    )
    style = tag("style", Markup(_STYLE + "".join(photos)))
    head = tag("head", Markup('<meta charset="utf-8">'), tag("title", title), style)
    header = tag(
        "header", tag("h1", title, dir="auto"), *(tag("p", note, dir="auto") for note in notes)
    )
    return f"<!DOCTYPE html>\n{tag('html', head, tag('body', header, *sections), lang='en')}\n"
