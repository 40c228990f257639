from pathlib import Path

import pytest

from kitchen import games
from kitchen.games.dinner_rush.types.events import Tipped
from tests.games.screens.hands import crew_with, wait_for_the_moment
from tests.helpers import events, files_in, finished, first_edition, shelve, start, view
from tests.stored.readers import score_rows
from tests.ui.screens.driver import playing

CREW = "Ana,Bo,Cy,Di"


def chefs_drill():
    """A new dish comes to be checked after each verdict."""
    return start("dinner-rush", crew_with("Ana", "head-chef"), practice="head-chef")


async def test_the_result_shows_a_shifts_dollars_and_rotates_for_a_rematch(launch):
    shift = finished("dinner-rush")
    shift.take_over(CREW.split(","))
    tips, sales = sum(told.dollars for told in events(shift, Tipped)), view(shift).sales_cents / 100
    async with launch(playing(shift)) as driver:
        stars = "★" * view(shift).stars
        for words in (f"Tips ${tips:.2f}", f"${sales:.2f}", f"${tips + sales:.2f}  {stars}"):
            assert words in driver.text
        await driver.press("s", after=2)
        assert driver.session.facts.players == ("Di", "Ana", "Bo", "Cy")


async def test_the_key_check_ticks_keys_with_caps_lock_or_in_russian_and_plays_none(launch):
    session = start("dinner-rush", CREW)
    async with launch(playing(session)) as driver:
        await driver.press("E", "left", "Л")
        assert driver.text.count("✓") == 3
        assert not view(session).started


async def test_a_refused_tap_says_why(launch):
    async with launch(playing(start("dinner-rush", CREW))) as driver:
        await driver.begin("e", "1", "b")
        assert "Pick up a die first" in driver.text


@pytest.mark.parametrize("cause", ["escape", "\x1bv", "focus-out", "size", "?", "ctrl+p"])
async def test_whatever_takes_the_players_eyes_away_pauses_the_shift(launch, cause):
    session = start("dinner-rush", CREW)
    async with launch(playing(session)) as driver:
        await driver.begin("e")
        before = view(session).sand
        if cause == "size":
            await driver.resize(60, 20)
            await driver.resize(80, 24)
        else:
            await driver.press(cause, *["escape"] * (cause in ("?", "ctrl+p")), after=0)
        await driver.run_for(5)
        assert ("Paused" in driver.text, "Space go on" in driver.text) == (True, True)
        await driver.press("space")
        assert ("Ready… 3" in driver.text, view(session).sand) == (True, before)


@pytest.mark.parametrize("delay", [0.25, 0.39])
async def test_a_held_key_gives_one_verdict(launch, delay):
    session = chefs_drill()
    async with launch(playing(session)) as driver:
        await driver.begin()
        await driver.hold("up", delay)
        assert session.native.moves == 1


async def test_a_terminal_that_reports_repeats_is_believed(launch):
    session, release = chefs_drill(), "\x1b[1;1:3A"
    async with launch(playing(session)) as driver:
        await driver.begin("up", "\x1b[1;1:2A", release)
        assert session.native.moves == 1
        await driver.press("up", after=0.25)
        assert session.native.moves == 2


@pytest.mark.parametrize("art", [False, True], ids=["plain", "art"])
async def test_the_timer_warns_at_ten_and_five_seconds(launch, art):
    async with launch(playing(start("dinner-rush", CREW)), art=art) as driver:
        await driver.begin("e")
        for seconds, warning in ((19.9, "10.1 s"), (0.2, "flip soon"), (5, "FLIP!")):
            assert warning not in driver.text
            await driver.run_for(seconds)
            assert warning in driver.text


async def test_a_drill_has_a_lone_players_keys_answers_each_tap_and_its_best_is_listed(launch):
    async with launch() as driver:
        await driver.choose("Learn")
        await driver.choose("Line Cook     your best")
        await driver.begin()
        assert len(driver.page.table.own_seats) == 1
        await driver.press("1")
        wait_for_the_moment(driver)
        driver.tap("space")
        await driver.run_for(1)
        assert "Sizzle!" in driver.text
        await driver.press("escape", "escape", "enter")
        await driver.choose("Learn")
        assert "Line Cook     your best: 1" in driver.text


@pytest.mark.parametrize(
    ("crew", "offered", "key", "level"),
    [
        ("hard", "harder", "enter", "quiet-night"),
        ("hard", "harder", "h", "full-house"),
        ("random", "easier", "e", "first-day"),
        ("random", "easier", "enter", "quiet-night"),
    ],
)
async def test_a_result_plays_the_same_again_or_offers_the_level_that_suits(
    launch, crew, offered, key, level
):
    shift = finished("dinner-rush", ",".join([crew] * 4), level="quiet-night")
    shift.take_over(CREW.split(","))
    async with launch(playing(shift)) as driver:
        footer = driver.text.splitlines()[-1]
        assert footer.startswith(" Enter again")
        assert [word for word in ("easier", "harder") if word in footer] == [offered]
        assert "=" not in driver.text
        await driver.press("enter", after=0.1)
        assert driver.page_name == "ResultPage"
        await driver.press(key, after=2)
        facts = driver.session.facts
        assert (facts.rules["level"], facts.players) == (level, shift.facts.players)


async def test_a_bad_shift_offers_the_lesson_for_the_role_that_cost_most(launch):
    shift = finished("dinner-rush", "hard,hard,random,hard", level="quiet-night")
    shift.take_over(CREW.split(","))
    async with launch(playing(shift)) as driver:
        await driver.press("l", after=2)
        assert driver.page.frame.lesson
        assert "You are the Sous-Chef" in driver.text


async def test_a_lost_shift_blames_the_timer_and_offers_the_chefs_lesson(launch):
    async with launch(playing(start("dinner-rush", CREW, timer=10, level="quiet-night"))) as driver:
        await driver.begin("e")
        await driver.run_for(14)
        assert "The Head Chef did not flip the timer" in driver.text
        await driver.press("l", after=2)
        assert "You are the Head Chef" in driver.text


async def test_the_crews_best_and_the_scores_keep_the_editions_apart(launch):
    first = first_edition("four")
    second = (
        finished("dinner-rush", "easy,easy,easy,easy", number, "house-menu") for number in (1, 2)
    )
    worse, better = sorted(second, key=lambda shift: view(shift).cents)
    assert view(first).cents > view(better).cents > view(worse).cents
    for shift in (first, better, worse):
        shift.take_over(CREW.split(","))
    for shift in (first, better):
        shelve(shift, "finished")
    async with launch(playing(worse)) as driver:
        await driver.app.workers.wait_for_complete()
        await driver.run_for(0.1)
        assert f"best at this level is ${view(better).cents / 100:.2f}" in driver.text
    scores = " ".join(score_rows())
    assert scores.index(f"{view(better).cents / 100:.2f}") < scores.index("irst edition")
    assert scores.index("irst edition") < scores.index(f"{view(first).cents / 100:.2f}")


async def test_an_unfinished_first_edition_shift_is_continued_to_its_end_and_scored(launch):
    session = first_edition("two", "saves")
    moves = session.native.moves
    async with launch(playing(session)) as driver:
        assert "under today's rules" in driver.warnings[0]
        await driver.begin(*"123xe789,o")
        assert session.native.moves > moves
        await driver.run_for(200)
        assert driver.page_name == "ResultPage"
    assert [(saved.outcome.edition, saved.outcome.is_over) for saved in files_in("finished")] == [
        (1, True)
    ]


def test_an_edited_menu_that_keeps_its_name_has_scores_of_its_own():
    text = games.find("dinner-rush").pack().text
    Path("edited.toml").write_text(
        text.replace("Miso Soup", "Stone Soup").replace("quality = 3,", "quality = 4,"), "utf-8"
    )
    Path("commented.toml").write_text(f"# Only a note differs.\n{text}", "utf-8")
    for number, pack in enumerate([None, "commented.toml", "edited.toml"], 1):
        shift = finished("dinner-rush", number=number, pack=pack)
        shift.take_over(CREW.split(","))
        shelve(shift, "finished")
    assert sum("Second Sitting" in row for row in score_rows()) == 2
    assert sum("Second Sitting (version " in row for row in score_rows()) == 1
