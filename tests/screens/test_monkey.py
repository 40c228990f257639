import itertools
import random

import pytest
from textual import events

from kitchen import engine
from kitchen.screens import review
from tests.screens.catalogue import SCREENS, arrive

KEYS = [
    *"abcdfghjklnpqrstuvwz123450?[/É汤",
    *["enter", "space", "tab", "left", "right", "up", "down"] * 4,
    *["escape", "shift+tab", "backspace", "delete", "home", "end", "pageup", "f5", "ctrl+a"],
]
SIZES = [(80, 24), (81, 25), (120, 40), (160, 50), (200, 24), (80, 70), (30, 8), (1, 1)]
PASTES = ["[/bold]\x1b[2J\nline two", "x" * 5000, "👩‍🍳\u202e"]


@pytest.mark.parametrize("name", SCREENS)
async def test_mashing_pasting_clicking_and_resizing_never_crash(launch, monkeypatch, name):
    monkeypatch.setattr(review, "PLAYOUTS", 8)
    monkeypatch.setattr(engine, "new_seed", itertools.count().__next__)
    whim, (opening, steps) = random.Random(name), SCREENS[name]()
    async with launch(opening) as driver:
        monkeypatch.setattr(driver.app, "exit", lambda: None)
        await arrive(driver, steps)
        await driver.resize(500, 150)
        await driver.resize(80, 24)
        for _ in range(120):
            driver.app.settings.chosen |= {"bot_pace": "instant", "reduced_motion": "on"}
            width, height = driver.app.size
            roll = whim.random()
            if roll < 0.04 or driver.app.is_cramped:
                await driver.resize(*whim.choice(SIZES))
            elif roll < 0.08:
                await driver.send(events.Paste(whim.choice(PASTES)))
            elif roll < 0.2:
                await driver.click_at(whim.randrange(width), whim.randrange(height), after=0.1)
            elif roll < 0.3:
                await driver.run_for(1)
            else:
                await driver.press(whim.choice(KEYS))
            assert "\x1b" not in driver.text
            assert {strip.cell_length for strip in driver.strips()} == {driver.app.size.width}
