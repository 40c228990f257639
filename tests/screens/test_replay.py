import re

from kitchen.games.dinner_rush.events import Sold
from kitchen.host import replay
from tests.helpers import events, finished, shelve, view
from tests.screens.driver import watching


async def test_a_listed_replay_steps_and_jumps_by_keys_and_by_mouse(launch):
    session = finished("point-chef")
    end = session.native.position
    shelve(session, "finished")
    async with launch() as driver:
        await driver.choose("Saved games")
        await driver.press("enter", after=0)
        await driver.press("home", "right", "right", "left", after=0)
        assert f"Paused 1×      ●{'─' * 20}  move 1 of {end}" in driver.text
        await driver.press("5")
        assert f"move {end // 2} of" in driver.text
        await driver.click("─  move")
        assert f"move {end} of" in driver.text


async def test_a_shift_shows_each_roles_view_and_has_a_timeline(launch):
    session = finished("dinner-rush")
    sold = [session.facts.cards[event.card] for event in events(session, Sold)]
    async with launch(watching(session), size=(160, 50)) as driver:
        await driver.press("v", "v")
        assert driver.text.count("Out of sight") == 3
        await driver.press("r")
        assert re.search(r"Line Cook .* busy +\d+%", driver.text)
        assert all(re.search(rf"{name} .*[≡▒].*\$\d+ tips", driver.text) for name in sold)


async def test_a_replay_draws_every_hand(launch):
    async with launch(watching(finished("takeout")), size=(160, 50)) as driver:
        hands = [player.hand for player in view(driver.session).players]
        assert all(card.name in driver.text for hand in hands for card in hand)


async def test_taking_over_opens_the_table(launch):
    async with launch(watching(finished("takeout"))) as driver:
        await driver.press("space", "5", "t")
        assert (driver.page_name, "Guest" in driver.text) == ("TurnPage", True)


async def test_the_review_charts_the_game_and_opens_its_costliest_move(launch):
    async with launch(watching(finished("takeout", "random,medium"))) as driver:
        await driver.press("r")
        assert "Chance of winning" in driver.text
        moves = re.findall(r"\d +-\d+% +move (\d+), ", driver.text)
        assert len(moves) == driver.text.count("Better: ") == 3
        await driver.click(f"move {moves[1]}, ")
        assert f"move {moves[1]} of" in driver.text


async def test_a_review_with_no_mistake_offers_none_to_see(launch, monkeypatch):
    monkeypatch.setattr(replay, "REVIEW_PLAYOUTS", 8)
    async with launch(watching(finished("point-chef", turn_limit=1))) as driver:
        await driver.press("r")
        assert ("No move gave anything away" in driver.text, "see it" in driver.text) == (
            True,
            False,
        )
