from collections import Counter

import pytest

from kitchen.games.dinner_rush.types.events import Dropped, Flipped, Tipped
from kitchen.host.intents import Seek
from kitchen.storage import settings
from kitchen.ui.sound.speaker import Speaker
from tests.helpers import events, finished, load_settings, start
from tests.ui.screens.driver import playing, watching


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr(Speaker, "play", lambda _, new: sounds.extend(new))
    return sounds


async def listen(launch, whole, step):
    async with launch(watching(whole)) as driver:
        with driver.app._context():
            for position in range(0, whole.native.position + step, step):
                driver.page.send(Seek(position, pause=True))


async def test_a_shift_ticks_sizzles_crashes_rings_and_pays_in_four_voices(launch, heard):
    whole = finished("dinner-rush", "easy,medium,easy,easy", shift="short")
    await listen(launch, whole, 30)
    counts = Counter(sound.effect for sound in heard)
    assert counts["crash"] == len(events(whole, Dropped)) > 0
    assert counts["swish"] == len(events(whole, Flipped))
    assert heard.count(("coins", 3, 0)) == len(events(whole, Tipped))
    assert min(counts[effect] for effect in ("tick", "sizzle", "bell")) > 0
    assert {sound.voice for sound in heard} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("name", "effects"),
    [("point-chef", {"clack", "rattle", "crash", "bell"}), ("takeout", {"swish", "clack", "bell"})],
)
async def test_the_turn_based_games_have_sounds(launch, heard, name, effects):
    await listen(launch, finished(name), 1)
    assert {sound.effect for sound in heard} == effects


async def test_the_mute_key_works_in_a_game_and_is_remembered(launch, heard):
    settings.path().write_text("volume = 3\nbot_pace = 'instant'", "utf-8")
    async with launch(playing(start("takeout", "Ana,bot:easy", 2))) as driver:
        heard.clear()
        await driver.press("ctrl+s", "k")
        assert (heard, driver.app.speaker.volume, load_settings()["sound"]) == ([], 0, "off")
        await driver.press("ctrl+s", "enter", "d")
        assert heard
        assert driver.app.speaker.volume == 3
