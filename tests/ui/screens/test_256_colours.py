"""Most guests have 256 colours, among which two dark colours can become one."""

import functools

import pytest
from rich.cells import cell_len

from kitchen.core import nearest_of_256
from kitchen.ui.pixels.scene import Scene
from kitchen.ui.widgets.stage import Stage
from tests.helpers import GAMES
from tests.ui.screens.catalogue import SCREENS, arrive

WITH_ART = [
    *GAMES,
    *(f"{game} result" for game in GAMES),
    *("menu", "curtain", "dinner-rush lobby", "week", "week day", "week's end"),
]
shown = functools.cache(lambda colour: nearest_of_256(colour)[0])


def pixels(scene, rows):
    runs = (run for row in rows if row >= 0 for run in scene.surface.runs(row))
    return [
        pixel
        for text, colour, paper, _ in runs
        for char in text
        for pixel in [paper, colour if char == "▄" else paper] * cell_len(char)
    ]


@pytest.mark.parametrize("name", WITH_ART)
async def test_no_sprite_and_no_word_sinks_into_what_is_behind_it(launch, monkeypatch, name):
    stamp, kept_shares = Scene.stamp, []

    def measured(scene, sprite, x, y, opacity=255):
        rows = range(scene.top + y // 2, scene.top + (y + sprite.height) // 2 + 1)
        before = pixels(scene, rows)
        stamp(scene, sprite, x, y, opacity)
        pairs = zip(before, pixels(scene, rows), strict=True)
        if changed := [shown(old) != shown(new) for old, new in pairs if old != new]:
            kept_shares.append(sum(changed) / len(changed))

    opening, steps = SCREENS[name]()
    async with launch(opening) as driver:
        await arrive(driver, steps)
        monkeypatch.setattr(Scene, "stamp", measured)
        for size, theme in (((80, 24), "light"), ((120, 35), "colour-blind"), ((160, 50), "dark")):
            driver.app.settings.chosen["theme"] = theme
            await driver.resize(*size)
            for stage in driver.page.query(Stage):
                stage.redraw()
                rows = map(stage._canvas.surface.runs, range(stage._canvas.height))
                words = [run for row in rows for run in row if run[0].strip(" ▄")]
                assert [word for word in words if shown(word[1]) == shown(word[2])] == []
    assert min(kept_shares) >= 0.5
