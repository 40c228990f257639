import re

import pytest

from kitchen import saves
from kitchen.games.takeout.view import View
from tests.helpers import TURN_GAMES, finished, start


def watching(session):
    return lambda app: app.show_replay(session)


async def test_a_listed_replay_plays_steps_and_jumps(launch):
    session = finished("point-chef")
    saves.Autosave("point-chef").write(session, final=True)
    async with launch() as driver:
        await driver.choose("Saved games")
        await driver.press("enter", after=0)
        await driver.press("up", after=0)
        await driver.run_for(2)
        assert "move 6 of" in driver.text
        await driver.press("right", "right", "left", after=0)
        assert "move 7 of" in driver.text
        await driver.press("end")
        assert driver.page.shown.core.checksum == session.core.checksum
        await driver.press("0")
        assert "move 0 of" in driver.text


async def test_a_shift_replays_in_real_time_and_has_a_timeline(launch):
    session = finished("dinner-rush")
    sold = [
        event.text.split(" sells")[0] for event in session.events("public") if event.kind == "sold"
    ]
    async with launch(watching(session), size=(160, 50)) as driver:
        await driver.run_for(5)
        assert driver.page.shown.core.position == 500
        await driver.press("v", "v")
        assert driver.text.count("Out of sight") == 3
        await driver.press("r")
        assert "The kitchen waited longest on the Line Cook" in driver.text
        assert all(re.search(rf"{name} .*[≡▒].*\$\d+ tips", driver.text) for name in sold)


async def test_a_replay_shows_every_hand_or_one_seats(launch):
    session = finished("takeout")
    async with launch(watching(session), size=(160, 50)) as driver:
        await driver.press("space")
        view = driver.page.shown.view(View, "everything")
        hands = [{card.name for card in player.hand} for player in view.players]
        assert all(name in driver.text for name in hands[0] | hands[1])
        await driver.press("v")
        assert not any(name in driver.text for name in hands[1] - hands[0] - {view.table[0].name})


async def test_an_unfinished_game_keeps_its_hands_hidden(launch):
    session = start("takeout", "Ana,Bo")
    view = session.view(View, "everything")
    async with launch(watching(session)) as driver:
        for _ in range(3):
            await driver.press("v")
            shown = {
                card.name
                for player in view.players
                for card in player.hand
                if card.chinese in driver.text
            }
            assert shown <= {view.table[0].name}


@pytest.mark.parametrize("name", TURN_GAMES)
async def test_taking_over_starts_a_new_game_from_that_move(launch, name):
    async with launch(watching(finished(name))) as driver:
        await driver.press("space", "5")
        checksum = driver.page.shown.core.checksum
        await driver.press("t")
        session = driver.page.session
        assert (session.core.checksum, session.people) == (checksum, [session.core.to_move])


async def test_the_review_charts_the_game_and_opens_its_costliest_move(launch):
    async with launch(watching(finished("takeout", "random,medium"))) as driver:
        await driver.press("r")
        assert "Chance of winning" in driver.text
        moves = re.findall(r"\d +-\d+% +move (\d+), ", driver.text)
        assert len(moves) == driver.text.count("Better: ") == 3
        await driver.press("1")
        assert f"move {int(moves[0]) - 1} of" in driver.text
