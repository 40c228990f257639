"""No stored file takes a screen down, however it has been spoilt."""

import copy
import json
import os
import random

import pytest

from kitchen.core import KitchenError
from kitchen.games.dinner_rush.week.weeks import Weeks
from kitchen.ui.screens.menus import saved_games
from kitchen.ui.screens.menus.lobby import LobbyPage
from tests.helpers import IS_POSIX, finished
from tests.stored import readers
from tests.ui.screens.driver import playing

ODD_VALUES = [2**70, -(2**70), 10**400, -1, 0, 99, 1e308, None, True, [], {}, [[]], ""]
ODD_VALUES += ["\x1b[2J[/b]{0}", "²", "x" * 3000, "bot:py:x", "bot:none", ["Ana"] * 9]


def places(node, way=()):
    """The keys that lead to each value, with only the first item of a list."""
    yield way
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node))[:1]:
            yield from places(node[key], (*way, key))


def spoilt(document, way, value):
    if not way:
        return value
    changed = copy.copy(document)
    changed[way[0]] = spoilt(document[way[0]], way[1:], value)
    return changed


def spoilings(path, skipped=()):
    document = json.loads(path.read_bytes())
    ways = [place for place in places(document) if not {*place[:1]} & {*skipped}]
    return [json.dumps(spoilt(document, way, value)) for way in ways for value in ODD_VALUES]


@pytest.fixture(autouse=True)
def data_folder(home):
    readers.copy_data_folder(home)


def opens(path):
    try:
        week = Weeks().resume(path)
    except KitchenError:
        return False
    week.close()
    return not week.is_between_shifts or bool(week.interlude().title)


async def visit(driver, *labels):
    """Opens each of the menu's entries, and gives what their pages showed."""
    shown = ""
    for label in labels:
        await driver.choose(label)
        shown += driver.text
        await driver.press("escape")
    return shown


async def test_a_game_against_a_users_bot_is_listed_and_moves_no_rating(launch):
    assert readers.ratings_in("takeout")["Eve"] == [1000, 0]
    assert "Eve none from 0 games Next: Easy bot (1000)" in readers.score_rows()
    assert [row for row in readers.score_rows() if row.endswith("against first")]
    game = finished("takeout")
    game.take_over(["Ana", "bot:easy"], is_rewind=False)
    async with launch(playing(game)) as driver:
        await driver.run_for(3)
        assert "against Easy bot" in driver.text


@pytest.mark.slow
async def test_a_week_with_any_odd_value_is_listed_and_opens_or_is_refused(launch, home):
    weeks = home / "weeks"
    texts = spoilings(weeks / "lost.json", skipped=["rules", "shifts"])
    texts += random.Random(0).sample(spoilings(weeks / "morning.json"), 60)
    for number, text in enumerate(texts):
        (weeks / f"{number}.json").write_text(text, "utf-8")
    async with launch() as driver:
        assert "Damaged: " in await visit(driver, "Restaurant Week", "Scores")
    some = random.Random(0).sample(range(len(texts)), 150)
    assert {opens(weeks / f"{number}.json") for number in some} == {True, False}


async def test_a_save_with_any_odd_value_is_listed_as_damaged(launch, home):
    for number, text in enumerate(spoilings(home / "saves" / "takeout-hosted.json")):
        for shelf in ("saves", "finished", "drills"):
            (home / shelf / f"{number}.json").write_text(text, "utf-8")
    async with launch() as driver:
        assert "Damaged" in await visit(driver, "Saved games", "Scores", "Learn")


def test_a_save_whose_result_was_edited_is_damaged_and_scores_nothing(home):
    count, path = len(readers.finished_games()), home / "finished" / "takeout-1027c4.json"
    path.write_text(path.read_text("utf-8").replace('"winners":[1]', '"winners":[0]'), "utf-8")
    assert len(readers.finished_games()) == count - 1


@pytest.mark.slow
async def test_a_lobby_opens_whatever_it_remembers(launch, home):
    path = home / "lobby.json"
    choices = {"players": ["Ana", "bot:easy"], "pack": "", "rules": {"turn_limit": "9"}}
    path.write_text(json.dumps({"last_game": "takeout", "lobbies": {"takeout": choices}}), "utf-8")
    texts = spoilings(path)
    async with launch() as driver:
        for text in texts:
            path.write_text(text, "utf-8")
            with driver.app._context():
                driver.page.list_entries()
                assert LobbyPage(driver.app.games["takeout"]).heading == "Takeout"
        odd = {"players": ODD_VALUES[-7:-1], "pack": "x", "rules": {"turn_limit": "²"}}
        path.write_text(json.dumps({"offered": ["takeout"], "lobbies": {"takeout": odd}}), "utf-8")
        assert "Enter start" in await visit(driver, "Takeout")


@pytest.mark.skipif(not IS_POSIX, reason="pipes and undecodable names are POSIX's")
async def test_a_folder_a_pipe_or_an_odd_name_among_the_files_is_listed_as_damaged(launch, home):
    for shelf in ("saves", "finished", "weeks", "drills"):
        (home / shelf / "folder.json").mkdir()
        os.mkfifo(home / shelf / "pipe.json")
        (home / shelf / "\udcff[b].json").write_text("{", "utf-8")
    (home / "originals").touch()
    async with launch() as driver:
        shown = await visit(driver, "Saved games", "Restaurant Week", "Scores", "Learn")
    assert all(f"Damaged: {name}" in shown for name in ("folder.json", "pipe.json", "?[b].json"))


def test_a_file_dated_past_the_calendar_has_no_date():
    assert saved_games._date(2.0**62).strip() == "no date"
