import re

import pytest

from kitchen import games
from kitchen.host import coaching
from tests.helpers import TURN_GAMES, alone, files_in, finished, midway, start, view
from tests.ui.screens.driver import playing, watching


@pytest.mark.parametrize("art", [True, False])
@pytest.mark.parametrize("name", TURN_GAMES)
async def test_a_hint_shows_each_move_in_turn_and_enter_plays_it(launch, name, art):
    async with launch(playing(alone(name)), art=art) as driver:
        began = driver.session.native.position
        await driver.press("h", "h")
        second = driver.page.table.options[1]
        assert re.search(rf"▸B +{second.chance:.0%}", driver.text)
        assert second.words[:20] in driver.text
        assert second.reason[:20] in driver.text
        assert driver.session.facts.hints == 1
        await driver.press("enter")
        assert driver.session.native.position > began


async def test_the_review_jumps_to_a_mistake_shows_it_and_tries_it_again(launch):
    async with launch(watching(finished("point-chef", "easy,hard"))) as driver:
        await driver.press("r", "m")
        verdict = driver.page._chosen
        assert verdict.cost >= coaching.MISTAKE
        assert driver.text.count("% accurate") == 2
        assert f"{verdict.played.words} (played)" in driver.text
        await driver.press("enter")
        assert (driver.page_name, driver.page.frame.tick) == ("ReplayPage", verdict.start)
        assert verdict.best[0].words in driver.text
        await driver.press("r")
        assert driver.page._chosen == verdict
        await driver.press("t")
        assert (driver.page_name, driver.page.frame.tick) == ("TurnPage", verdict.start)
        assert (driver.page.seat.players, driver.session.facts.rewinds) == ((verdict.seat,), 1)


@pytest.mark.parametrize("name", TURN_GAMES)
async def test_the_history_scrolls_to_the_start_and_opens_whole(launch, name):
    async with launch(playing(alone(name))) as driver:
        first = driver.page.frame.events[0].text[:18]
        assert first not in driver.text
        await driver.press_until("pageup", lambda: first in driver.text)
        await driver.write(b"\x1b[<65;60;19M" * 200 + b"\x1b[<65;60;12M" * 200)
        assert first not in driver.text
        await driver.press("l", "home")
        assert (driver.page_name, first in driver.text, "turn 2" in driver.text) == (
            "HistoryPage",
            True,
            True,
        )


async def test_a_paused_shift_has_its_history(launch):
    async with launch(playing(midway("dinner-rush", ["Ana", "Bo"]))) as driver:
        await driver.press("pageup")
        assert driver.page_name == "HistoryPage"
        assert re.search(r"\d:\d\d +\w", driver.text)


@pytest.mark.parametrize("art", [True, False])
@pytest.mark.parametrize("name", TURN_GAMES)
async def test_a_guide_leaves_the_history_in_view_and_each_lesson_fits(launch, name, art):
    (guide,) = games.find(name).guides().values()
    async with launch(lambda home: home.start_guide(home.games[name]), art=art) as driver:
        assert "1/6" in driver.text
        assert driver.page.frame.events[0].text[:18] in driver.text
        lessons = [f"6/6 {lesson.text}" for lesson in guide.lessons] + [guide.farewell]
        assert max(len(driver.page.table.with_keys(lesson)) for lesson in lessons) <= 146


async def test_a_number_picks_a_card_but_never_draws(launch):
    async with launch(playing(start("takeout", "Ana,bot:easy", seed=9))) as driver:
        await driver.press("1", "2")
        assert not view(driver.session).has_drawn
        await driver.press("k", "4")
        assert f"{view(driver.session).players[0].hand[3].name}:" in driver.text


async def test_resigning_is_a_rated_loss_and_the_result_offers_a_fairer_bot(launch):
    async with launch(playing(start("point-chef", "Ana,bot:expert"))) as driver:
        await driver.run_for(5)
        await driver.press("escape", "r")
        assert "Resign as Ana?" in driver.text
        await driver.press("y")
        await driver.run_for(5)
        assert driver.page_name == "ResultPage"
        assert "Expert bot wins" in driver.text
        assert re.search(r"Ana 99\d \(-\d+\)  0-1 against Expert bot · Next: Easy bot", driver.text)
        await driver.press("h")
        assert driver.session.facts.players == ("bot:easy", "Ana")
    assert [save.facts.resigned for save in files_in("finished")] == [(0,)]
    async with launch() as driver:
        await driver.choose("Scores")
        assert re.search(r"Ana +99\d from 1 game +Next: Easy bot \(1000\)", driver.text)
