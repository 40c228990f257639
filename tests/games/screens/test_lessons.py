"""What teaches Dinner Rush and looks after a beginner: lessons, hints and the result's offers."""

import random
import re

import pytest

from kitchen.games.dinner_rush.guide import GUIDES
from kitchen.games.dinner_rush.types import moves
from kitchen.games.dinner_rush.types.pieces import ROLE_TITLES, ROLES
from kitchen.storage import profiles
from kitchen.storage.keys import label
from kitchen.storage.profiles import Profile
from tests.games.screens.hands import TICK, crew_with, wait_for_the_moment
from tests.helpers import start, view
from tests.ui.screens.driver import playing

PAD = ("1", "2", "3", "4", "space", "enter", "left", "right", "up", "down")
KEY_OF = {label(key): key for key in PAD}
GLANCE = 0.25
SOUS = ROLES.index("sous-chef")


def lesson_of(role):
    return lambda home: home.start_guide(home.games["dinner-rush"], ROLE_TITLES[role])


def key_asked_for(driver):
    found = re.search(rf"Press ({'|'.join(KEY_OF)}) ", driver.text)
    return found and KEY_OF[found[1]]


def follow(driver, role):
    """Presses only what the lesson asks for, until it says farewell. Gives the keys, in order."""
    pressed = []
    for _ in range(round(180 / GLANCE)):
        if driver.page.frame.lesson == GUIDES[ROLE_TITLES[role]].farewell:
            return pressed
        if key := key_asked_for(driver):
            if key == "space" and role in ("line-cook", "sous-chef"):
                wait_for_the_moment(driver)
            driver.tap(key)
            pressed.append(key)
        driver.pass_time(GLANCE)
    raise AssertionError(f"the lesson stuck after {pressed[-20:]}:\n{driver.text}")


@pytest.mark.parametrize("role", ROLES)
async def test_a_lesson_is_finished_by_following_its_instruction_alone(launch, role):
    async with launch(lesson_of(role), art=False) as driver:
        await driver.begin()
        assert len(follow(driver, role)) >= 3
        assert f"You can be the {ROLE_TITLES[role]}" in driver.text


@pytest.mark.parametrize("role", ROLES)
async def test_a_lesson_survives_early_taps_and_keys_in_any_order(launch, role):
    luck = random.Random(role)
    async with launch(lesson_of(role), art=False) as driver:
        await driver.begin()
        for key in ["space", "enter", "1", "space", "enter", "tab", *luck.choices(PAD, k=20)]:
            driver.tap(key)
            driver.pass_time(0.15)
        assert f"You are the {ROLE_TITLES[role]}" in driver.text
        assert follow(driver, role)


async def test_a_lesson_shows_only_the_keys_met_so_far(launch):
    async with launch(lesson_of("line-cook"), art=False) as driver:
        await driver.begin()
        for key, name in (("space", "Space"), ("enter", "Enter")):
            for _ in range(200):
                if (asked := key_asked_for(driver)) == key:
                    break
                assert name not in driver.text
                if asked == "space":
                    wait_for_the_moment(driver)
                if asked:
                    driver.tap(asked)
                driver.pass_time(GLANCE)
            assert name in driver.text
        assert re.search("1 +(reroll )?green", driver.text)


@pytest.mark.parametrize(("level", "key"), [("first-day", "up"), ("quiet-night", None)])
async def test_only_on_the_first_day_is_a_player_stuck_for_five_seconds_told_the_next_key(
    launch, level, key
):
    session = start("dinner-rush", crew_with("Ana", "server"), level=level)
    async with launch(playing(session), art=False) as driver:
        await driver.begin()
        while not view(session).started:
            driver.pass_time(GLANCE)
        driver.pass_time(4.5)
        assert key_asked_for(driver) is None
        driver.pass_time(1)
        assert key_asked_for(driver) == key


def shift_with_tongs_let_go(late):
    """A whole shift in which Ana, the Sous-Chef, lets go of each die so many ticks late."""
    session = start("dinner-rush", crew_with("Ana", "sous-chef"), level="first-day")
    session.resume(0)
    # Half way through a tick, so that rounding never moves a tap.
    now = TICK / 2
    while session.pump(now)[0] != "ended":
        seen = view(session, SOUS)
        move, tongs = seen.stations[SOUS].hint, seen.sous_chef.tongs
        wait = 0
        if move == moves.Tongs():
            wait = round((sum(seen.sous_chef.safe) / 2 - tongs.at) / tongs.speed) + late
        if move and not wait:
            session.tap(session.action(move), SOUS, now)
        now += min(wait * TICK, GLANCE) if wait > 0 else GLANCE
    return session


async def test_keys_that_were_meant_for_the_end_of_a_shift_do_nothing_on_its_result(launch):
    async with launch(playing(shift_with_tongs_let_go(8))) as driver:
        await driver.press("1", "2", "h", "p", after=0.15)
        assert (driver.page_name, "wider windows: off" in driver.text) == ("ResultPage", True)
    assert profiles.of("Ana") == Profile()


async def test_the_result_offers_nothing_to_a_player_who_taps_on_time(launch):
    async with launch(playing(shift_with_tongs_let_go(0))) as driver:
        await driver.press("1", "2")
        assert (driver.page_name, "wider windows" in driver.text) == ("ResultPage", False)
    assert profiles.of("Ana") == Profile()


async def test_the_result_names_late_taps_and_its_digits_switch_assists_for_the_next_shift(launch):
    async with launch(playing(shift_with_tongs_let_go(8))) as driver:
        assert "Ana taps 80 ms late" in driver.text
        for key, late, wide in (
            ("1", 80, False),
            ("2", 80, True),
            ("1", 0, True),
            ("2", 0, False),
            ("2", 0, True),
            ("1", 80, True),
        ):
            await driver.press(key)
            assert profiles.of("Ana") == Profile(late, wide)
            assert f"correct for it: {'on' if late else 'off'}" in driver.text
            assert f"wider windows: {'on' if wide else 'off'}" in driver.text
    session = start("dinner-rush", "ana,Bo")
    async with launch(playing(session)) as driver:
        await driver.begin()
    assists = [(player.late, player.is_wide) for player in view(session).players]
    assert assists == [(80, True), (0, False)]
