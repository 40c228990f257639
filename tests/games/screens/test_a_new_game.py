"""A game with only the required parts gets everything else."""

import json

import pytest

import kitchen
from kitchen import games
from tests.helpers import ROOT, files_in, play_out
from tests.pig.game import RULES


@pytest.fixture(autouse=True)
def pig(monkeypatch):
    monkeypatch.setitem(games.CATALOGUE, "pig", RULES)


async def test_it_has_a_lobby_saves_a_result_scores_and_a_replay(launch, named):
    async with launch() as driver:
        await driver.choose("Pig")
        await driver.press("r")
        assert "Goal" in driver.text
        await driver.press("enter", "enter", "r", "?", "escape", "h")
        assert "in the pot" in driver.text
        position = driver.text.splitlines()[1:3]
    async with launch() as driver:
        await driver.choose("Continue")
        assert driver.text.splitlines()[1:3] == position
        for _ in range(100):
            if driver.page_name == "TurnPage":
                await driver.press("r", "b")
        await driver.run_for(3)
        assert driver.page_name == "ResultPage"
    async with launch() as driver:
        await driver.choose("Scores")
        await driver.press("end")
        assert "of 1" in driver.text.partition("Pig")[2]
        await driver.press("escape")
        await driver.choose("Saved games")
        await driver.press("enter", "r", "end")
        assert "holds." in driver.text
    assert [game.native.is_over for game in files_in("finished")] == [True]


def test_it_reaches_the_lab_and_the_api(cli):
    report = json.loads(cli("simulate pig --players bot:hard,bot:random --games 400 --json").out)
    assert report["wins"][0] > report["wins"][1]
    assert "Verdict" in cli("compare pig --games 50 --sweep goal=20,40").out
    assert "`goal=50`" in cli("rules pig").out
    game = play_out(kitchen.new_game("pig", seed=1))
    game.save("pig.json")
    assert f"{game.checksum:016x}" in cli("replay --verify pig.json").out


@pytest.mark.parametrize("words", ["cards pig", "pack print pig", "play pig --plain"])
def test_a_part_that_it_lacks_is_refused_in_words(cli, words):
    outcome = cli(words)
    assert outcome.status
    assert outcome.err.startswith("kitchen-tui: ")


def test_it_takes_under_300_lines():
    files = [ROOT / "rust/games/src/pig.rs", *(ROOT / "tests/pig").glob("*.*")]
    assert sum(len(path.read_text("utf-8").splitlines()) for path in files) < 300
