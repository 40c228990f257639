import random

import pytest

from kitchen.server.hosting import AppHosting
from kitchen.storage import settings
from scripts.keys import KEYS
from tests.helpers import GAMES
from tests.ui.screens.catalogue import SCREENS, arrive
from tests.ui.screens.driver import click_bytes

NAMED = [*["enter", "space", "tab", "left", "right", "up", "down"] * 4, *KEYS]
TYPED = [key.encode() for key in [*"abcdfghjklnpqrstuvwyz123450?[/Éл汤", *map(KEYS.get, NAMED)]]
ODD = [
    *(b"\xe9", b"\xf0\x9f", b"\0", b"\x1b[", b"\x1b[15~", b"\x1b[57441;2u", b"\x1b[107;1:2;107u"),
    *(b"\x1b[<64;9;9M", b"\x1b[<35;30;9M", b"\x1b[<0;999;999M\x1b[<0;999;999m", b"\x1b[<0;5;5m"),
    *(f"\x1b[200~{text}\x1b[201~".encode() for text in ("[/b]\x1b[2J\ntwo", "x" * 5000, "\u202e")),
]
SIZES = [(80, 24), (81, 25), (120, 40), (160, 50), (200, 24), (80, 70), (30, 8), (1, 1)]


def burst(rng, width, height):
    def piece():
        roll, y = rng.random(), rng.choice([height - 1, *rng.choices(range(height), k=4)])
        if roll < 0.35:
            return click_bytes(rng.randrange(width), y) * rng.choice([1, 1, 2])
        return rng.choice(ODD if roll < 0.45 else TYPED)

    return b"".join(piece() for _ in range(rng.choice([1, 2, 4, 12])))


@pytest.mark.parametrize(
    ("name", "art"),
    [*((name, True) for name in SCREENS), *((name, False) for name in ("menu", *GAMES))],
)
@pytest.mark.slow
async def test_bursts_of_raw_keys_clicks_and_junk_never_crash(launch, monkeypatch, name, art):
    # A stray key can seat a guest, and must start no server.
    monkeypatch.setattr(AppHosting, "open", lambda *_, **__: None)
    monkeypatch.setitem(settings.CHOICES, "bot_pace", ("instant",))
    rng, (opening, steps) = random.Random(name), SCREENS[name]()
    async with launch(opening, art=art) as driver:
        monkeypatch.setattr(driver.app, "exit", lambda: None)
        await arrive(driver, steps)
        if name in ("menu", *GAMES):
            await driver.resize(300, 90)
            await driver.resize(80, 24)
        for _ in range(8):
            if rng.random() < 0.06 or driver.app.is_cramped:
                await driver.resize(*rng.choice(SIZES))
            else:
                await driver.write(burst(rng, *driver.app.size), rng.choice([0.01, 0.4, 1]))
            assert "\x1b" not in driver.text
            assert {strip.cell_length for strip in driver.strips()} == {driver.app.size.width}
