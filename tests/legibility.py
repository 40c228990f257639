"""Draws a widget outside the app, and measures whether what it shows stands out."""

import re

import pytest

from kitchen.core import nearest_of_256
from kitchen.text.canvas import Canvas
from kitchen.ui.pixels.scene import Scene

TERMINALS = [(80, 24), (120, 35), (160, 50)]
# What those terminals leave for a table, above the footer.
ROOMS = [(width, height - 1) for width, height in TERMINALS]
# The same for the narrowest ssh window and for two phones.
UPRIGHT_ROOMS = [(44, 25), (44, 27), (44, 34)]
LEAST_CONTRAST = 3
drawings = pytest.mark.parametrize("art", [False, True], ids=["plain", "art"])


def drawn(stage, room, art, theme="dark"):
    """Draws a widget as the app would, and hands the result to the strict canvas."""
    canvas = Scene(*room, theme) if art else Canvas(*room)
    (stage.paint_scene if art else stage.paint)(canvas)
    stage._replace(canvas)
    return canvas


def rows_of(canvas):
    if isinstance(canvas, Scene):
        runs = (canvas.surface.runs(y) for y in range(canvas.height))
        return ["".join(run[0] for run in row) for row in runs]
    return ["".join(row) for row in canvas.chars]


def contrast(*colours):
    def luminance(colour):
        shares = [(colour >> shift & 255) / 255 for shift in (16, 8, 0)]
        red, green, blue = (
            share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
            for share in shares
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return max(map(luminance, colours)) / min(map(luminance, colours))


def stands_out(*colours):
    """Whether two colours have enough contrast, in full colour and among 256."""
    fewer = [nearest_of_256(colour)[1] for colour in colours]
    return min(contrast(*colours), contrast(*fewer)) >= LEAST_CONTRAST


def faint_words(scene):
    runs = (run for y in range(scene.height) for run in scene.surface.runs(y))
    words = {(ink, paper): text for text, ink, paper, _ in runs if re.search(r"\w", text)}
    return {
        f"{scene.theme}: {ink:06x} on {paper:06x}": text.strip()
        for (ink, paper), text in words.items()
        if not stands_out(ink, paper)
    }
