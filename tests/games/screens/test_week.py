import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

from kitchen.games.dinner_rush.week import pack
from kitchen.games.dinner_rush.week.types import pack_of
from kitchen.games.dinner_rush.week.weeks import Weeks
from kitchen.host.frames import Offer
from kitchen.storage import packs
from kitchen.ui.widgets.offers import Offers
from tests.helpers import SAMPLES, start
from tests.ui.screens.catalogue import SCREENS
from tests.ui.screens.driver import playing


@pytest.mark.parametrize("key", ["l", "pageup"])
async def test_a_history_key_does_nothing_just_as_the_days_shift_is_dealt(launch, monkeypatch, key):
    async with launch(SCREENS["week"]()[0]) as driver:
        monkeypatch.setattr(driver.app, "move_on", lambda seat: None)
        await driver.press("enter", key)
        assert (driver.page_name, driver.page.frame.interlude) == ("InterludePage", None)


@pytest.mark.parametrize("art", [False, True], ids=["plain", "art"])
async def test_a_week_from_the_menu_to_its_shop_and_back(launch, named, art):
    async with launch(art=art) as driver:
        await driver.choose("Restaurant Week")
        await driver.choose("New week")
        assert "Recipes" not in driver.text
        await driver.press("enter")
        trouble = driver.page.frame.interlude.offers[1].label
        await driver.click(trouble)
        await driver.press("enter")
        assert (driver.page_name, f"!{trouble}"[:15] in driver.text) == ("ShiftPage", True)
        driver.session.native.advance(18100)
        await driver.press("space")
        await driver.run_for(4)
        await driver.press("enter", after=0.1)
        await driver.run_for(1)
        assert ("Monday: " in driver.text, "In hand" in driver.text) == (True, True)
        await driver.press("enter")
        assert "The shop" in driver.text
        await driver.press("p")
        assert driver.page_name == "ReplayPage"
        await driver.press("escape", "down", "enter")
        assert "Tuesday: choose your trouble" in driver.text
        await driver.press("escape", "y")
        await driver.choose("Restaurant Week")
        await driver.choose("Continue: Day 2")
        assert "Tuesday: choose your trouble" in driver.text


async def test_a_finished_week_has_scores_and_replays(launch, home):
    (home / "weeks").mkdir()
    shutil.copy(SAMPLES / "week-1" / "won.json", home / "weeks")
    (home / "weeks" / "bad.json").write_text("{", "utf-8")
    async with launch() as driver:
        await driver.choose("Scores")
        assert "5 of 5 days  Ana" in driver.text
        await driver.press("escape")
        await driver.choose("Restaurant Week")
        await driver.choose("Continue: Damaged")
        assert "truncated" in driver.warnings[0]
        await driver.choose("Feats: 4 of 20")
        assert re.search(r"Shopper +4/5 +Buy 5 upgrades in one week", driver.text)
        assert "Opens Express lane. Every 2nd sale" in driver.text
        await driver.press("escape")
        await driver.choose("Replay: Won")
        await driver.choose("Replay day 5")
        assert "Friday" in driver.text
    assert Weeks().highest_open() == 2


@pytest.mark.parametrize("art", [False, True], ids=["plain", "art"])
async def test_a_card_that_fires_is_seen_and_heard(launch, art):
    Path("menu.toml").write_text(
        packs.built_in("dinner-rush", "house-menu").text
        + '[[twist]]\nname = "Gong"\nrole = "server"\nhelps = 1\nwhen = "flip"\ndo = "pay 7 then buzz 2"',
        "utf-8",
    )
    session = start("dinner-rush", "Ana,Bo", pack="menu.toml", auto_flip="on")
    async with launch(playing(session), art=art) as driver:
        driver.session.native.advance(2900)
        await driver.press("space")
        frames = [driver.page.frame]
        while "Gong: +$7.00, +2 buzz" not in driver.text:
            assert len(frames) < 20
            await driver.run_for(0.5)
            frames.append(driver.page.frame)
        assert "buzz 2" in driver.text
        assert "chime" in [sound.effect for sound in driver.page.table.sounds(*frames[-2:])]


@pytest.mark.parametrize("art", [False, True], ids=["plain", "art"])
async def test_the_wordiest_cards_are_shown_whole_in_the_smallest_terminal(launch, art):
    cards = sorted(pack_of(pack.read()).upgrades, key=lambda card: -len(card.wording))[:6]
    async with launch(SCREENS["week shop"]()[0], art=art) as driver:
        stage = driver.page.query_one(Offers)
        for count in (3, 6):
            offers = [Offer(one.name, one.name, one.wording, "$1", "upgrade") for one in cards]
            back = [Offer("", "Back")] * (count == 6)
            stage.interlude = stage.interlude._replace(offers=[*back, *offers[:count]])
            stage.redraw()
            await driver.settle()
            shown = Counter(re.findall(r"[\w$%+]+", driver.text))
            written = " ".join(one.wording for one in cards[:count])
            assert Counter(re.findall(r"[\w$%+]+", written)) <= shown
