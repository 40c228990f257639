import shutil

import pytest

from kitchen.games.dinner_rush.week.weeks import Weeks
from tests.helpers import SAMPLES
from tests.ui.screens.catalogue import SCREENS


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
        driver.session.native.apply(driver.session.native.legal_actions(0)[0], 0)
        driver.session.native.advance(18000)
        await driver.press("space")
        await driver.run_for(4)
        await driver.press("enter", after=0.1)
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
    (home / "weeks" / "bad.json").write_text("{")
    async with launch() as driver:
        await driver.choose("Scores")
        assert "5 of 5 days  Ana" in driver.text
        await driver.press("escape")
        await driver.choose("Restaurant Week")
        await driver.choose("Continue: Damaged")
        assert "truncated" in driver.warnings[0]
        await driver.choose("Replay: Won")
        await driver.choose("Replay day 5")
        assert "Friday" in driver.text
    assert Weeks().highest_open() == 2
