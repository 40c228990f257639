import json

import pytest
from textual import events

from kitchen import keymap, saves
from kitchen.games.dinner_rush import drills
from kitchen.games.dinner_rush.view import View
from tests.helpers import finished, start
from tests.screens.driver import playing

CREW = "Ana,Bo,Cy,Di"
COUNTDOWN = 3


def sand(session):
    return session.view(View, "public").sand


async def begin(driver):
    await driver.press("space")
    await driver.run_for(COUNTDOWN)


async def copy_a_bots_keys(driver, shift, until=lambda: False):
    await begin(driver)
    origin = driver.clock.now
    for tick, _, action in json.loads(shift.core.to_json())["moves"]:
        await driver.run_until(origin + tick / 100 + 0.005)
        await driver.press(keymap.PRESETS["qwerty"][action["do"]], after=0)
        if until():
            return


async def test_a_whole_shift_by_keys_shows_its_dollars_and_rotates_for_a_rematch(launch):
    shift = finished("dinner-rush")
    told = shift.events("public")
    tips = sum(event.detail["dollars"] for event in told if event.kind == "tipped")
    sales = sum(float(event.text.split("$")[1][:-1]) for event in told if event.kind == "sold")
    assert tips > 100
    async with launch(playing(start("dinner-rush", CREW, shift.facts.seed))) as driver:
        await copy_a_bots_keys(driver, shift)
        await driver.run_for(31)
        for row in (
            f"Tips   {f'${tips:.2f}':>8}",
            f"Sales  {f'${sales:.2f}':>8}",
            f"${tips + sales:.2f}  ★★★",
        ):
            assert row in driver.text
        assert [saved.session.core.checksum for saved in saves.shelved("finished")] == [
            shift.core.checksum
        ]
        await driver.press("n")
        assert driver.page.session.facts.players == ("Di", "Ana", "Bo", "Cy")


async def test_the_key_check_ticks_keys_with_caps_lock_on_and_plays_none(launch):
    session = start("dinner-rush", CREW)
    async with launch(playing(session)) as driver:
        await driver.press("Z", "left")
        assert driver.text.count("✓") == 2
        assert not session.view(View, "public").started


async def test_a_refused_tap_says_why_and_a_bots_keys_are_its_own(launch):
    session = start("dinner-rush", "Ana,Bo,Cy,bot:easy")
    async with launch(playing(session)) as driver:
        await begin(driver)
        await driver.press("z", "v", "up")
        assert "No ticket has been" in driver.text
        assert "No dish is" not in driver.text


@pytest.mark.parametrize("cause", ["escape", "focus", "size", "stall", "help"])
async def test_a_pause_burns_no_sand_and_ends_on_a_countdown(launch, cause):
    session = start("dinner-rush", CREW)
    async with launch(playing(session)) as driver:
        await begin(driver)
        await driver.press("z")
        await driver.run_for(2)
        before = sand(session)
        if cause == "focus":
            await driver.send(events.AppBlur())
        elif cause == "size":
            await driver.resize(60, 20)
            await driver.resize(80, 24)
        elif cause == "stall":
            driver.clock.now += 60
        else:
            await driver.press(*{"escape": ["escape"], "help": ["?", "escape"]}[cause], after=0)
        await driver.run_for(60)
        assert "Paused" in driver.text
        await driver.press("space")
        assert "Ready… 3" in driver.text
        await driver.run_for(COUNTDOWN + 1.005)
        assert sand(session) == before - 100


async def test_a_shift_is_saved_each_second_and_comes_back_paused(launch):
    session = start("dinner-rush", CREW)
    async with launch(playing(session)) as driver:
        await begin(driver)
        await driver.press("z")
        for _ in range(12):
            await driver.run_for(0.25)
            if driver.page._saving:
                driver.page._saving.result()
        assert sand(saves.latest()[1]) - sand(session) <= 100
    async with launch() as driver:
        await driver.choose("Continue")
        await driver.run_for(10)
        assert "Paused" in driver.text
        assert sand(driver.page.session) == sand(session)


async def test_the_timer_warns_at_ten_and_five_seconds(launch):
    async with launch(playing(start("dinner-rush", CREW))) as driver:
        await begin(driver)
        await driver.press("z")
        for seconds, warning in ((19.9, "Flip wastes 10.1 s"), (0.2, "10 s!"), (5, "FLIP!")):
            await driver.run_for(seconds)
            assert warning in driver.text


async def test_the_guide_waits_for_each_step_of_a_dish(launch):
    shift, seen = finished("dinner-rush", practice="kitchen"), []

    def note_the_lesson():
        seen.append(driver.page.table.scene.lesson[:3])
        return "That is the game" in driver.text

    async with launch(
        playing(start("dinner-rush", CREW, shift.facts.seed, practice="kitchen"), guided=True)
    ) as driver:
        await copy_a_bots_keys(driver, shift, note_the_lesson)
        assert list(dict.fromkeys(seen)) == [*(f"{step}/8" for step in range(2, 9)), "Tha"]


async def test_a_drill_answers_each_tap_and_keeps_a_personal_best(launch):
    async with launch() as driver:
        await driver.choose("Learn")
        await driver.choose("Line Cook")
        await begin(driver)
        await driver.press("v", after=0.27)
        await driver.run_for(1.2)
        assert "Sizzle!" in driver.text
        await driver.press("escape")
    assert [drills.best(role) for role in ("line-cook", "server")] == [1, 0]
