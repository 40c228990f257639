"""Draws a terminal's screen as a picture. It needs DejaVu Sans Mono, and WenQuanYi for Chinese."""

import contextlib
import functools

import pyte
from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT, FONT_SIZE = 9, 18, 15
# The share of a cell that a block fills, as left, top, right and bottom. Fonts leave seams.
_BLOCKS = {
    **{char: (0, 0, eighths / 8, 1) for eighths, char in enumerate("▏▎▍▌▋▊▉█", 1)},
    **{char: (0, 1 - eighths / 8, 1, 1) for eighths, char in enumerate("▁▂▃▄▅▆▇", 1)},
    "▀": (0, 0, 1, 0.5),
}


@functools.cache
def _font(bold: bool, wide: bool) -> ImageFont.FreeTypeFont:
    if wide:
        with contextlib.suppress(OSError):
            return ImageFont.truetype("wqy-microhei.ttc", FONT_SIZE + 1)
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", FONT_SIZE)


def _colour(name: str, default: str) -> str:
    if name == "default":
        return default
    if all(digit in "0123456789abcdef" for digit in name):
        return f"#{name}"
    # pyte calls yellow "brown", and misspells one bright colour.
    return (
        "grey"
        if name == "brightblack"
        else name.removeprefix("bright").removeprefix("bfight").replace("brown", "yellow")
    )


def photograph(screen: pyte.Screen) -> Image.Image:
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    draw = ImageDraw.Draw(image)
    for y in range(screen.lines):
        # From the right, so that a wide character is drawn over its second cell.
        for x in reversed(range(screen.columns)):
            cell, left, top = screen.buffer[y][x], x * WIDTH, y * HEIGHT
            ink, paper = _colour(cell.fg, "#dddddd"), _colour(cell.bg, "#000000")
            ink, paper = (paper, ink) if cell.reverse else (ink, paper)
            draw.rectangle((left, top, left + WIDTH - 1, top + HEIGHT - 1), fill=paper)
            if block := _BLOCKS.get(cell.data):
                corner = left + WIDTH * block[0], top + HEIGHT * block[1]
                draw.rectangle(
                    (*corner, left + WIDTH * block[2] - 1, top + HEIGHT * block[3] - 1), fill=ink
                )
            else:
                draw.text(
                    (left, top), cell.data, font=_font(cell.bold, cell.data > "\u2e80"), fill=ink
                )
    return image
