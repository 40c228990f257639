import re

from kitchen.games.dinner_rush.types.events import Sold
from tests.helpers import events, finished, shelve, view
from tests.ui.screens.driver import watching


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
        assert re.search(r"Line Cook .* \d+ dish\w* lost", driver.text)
        assert all(re.search(rf"{name} .*[≡▒].*\$\d+ tips", driver.text) for name in sold)


async def test_a_replay_draws_every_hand(launch):
    async with launch(watching(finished("takeout")), size=(160, 50)) as driver:
        hands = [player.hand for player in view(driver.session).players]
        assert all(card.name in driver.text for hand in hands for card in hand)


async def test_taking_over_opens_the_table(launch):
    async with launch(watching(finished("takeout"))) as driver:
        await driver.press("space", "5", "t")
        assert (driver.page_name, "Player" in driver.text) == ("TurnPage", True)


async def test_the_review_charts_the_game_and_a_click_chooses_a_move(launch):
    async with launch(watching(finished("takeout", "random,medium"))) as driver:
        await driver.press("r")
        assert "Chance of winning" in driver.text
        await driver.click("  3 ")
        assert "▸  3 " in driver.text


async def test_a_review_with_no_mistake_says_so(launch):
    async with launch(watching(finished("point-chef", "expert,expert", turn_limit=1))) as driver:
        await driver.press("r", "m")
        assert driver.warnings == ["No move gave anything away."]
