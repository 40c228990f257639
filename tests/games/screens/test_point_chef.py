import re

import pytest

from kitchen.games.point_chef.types import moves
from kitchen.games.point_chef.types.events import Stepped
from kitchen.games.point_chef.types.view import WORKERS
from kitchen.storage import packs
from tests import helpers
from tests.helpers import advice, events, start, told, view
from tests.ui.screens.driver import playing

KEYS = {moves.Stop: "s", moves.Reroll: "r", moves.Keep: "k", moves.Pass: "enter"}


@pytest.fixture
def lane():
    return helpers.lane()


async def play_by_keys(driver, move):
    async def choose(space):
        await driver.press_until("tab", lambda: driver.page.table._planner.cursor == space)
        await driver.press("enter")

    if isinstance(move, moves.Place):
        await driver.press(str(WORKERS.index(move.worker) + 1))
    elif type(move) in KEYS:
        await driver.press(KEYS[type(move)])
    else:
        if not isinstance(move, moves.Spill) and not driver.page.table._planner.mover:
            await choose(move.start)
        await choose(move.to)


async def test_a_whole_game_by_keys(launch):
    session = start("point-chef", "Ana,bot:easy", 4, meals=2)
    async with launch(playing(session)) as driver:
        while not session.native.is_over:
            move, expected = advice(session), session.copy()
            expected.native.apply(session.action(move), None)
            await play_by_keys(driver, move)
            assert told(session)[: len(told(expected))] == told(expected)
        assert f"{session.facts.titles[session.native.winners[0]]} wins" in driver.text
        assert "●●" in driver.text


async def click_spaces(driver, *names):
    spaces = [space.name for space in view(driver.session).board.spaces]
    for name in names:
        await driver.click_on(f"click_space({spaces.index(name)})")


@pytest.mark.parametrize("art", [False, True], ids=["plain", "art"])
async def test_a_click_shows_the_odds_and_a_second_walks_until_the_dice_fall(launch, lane, art):
    async with launch(playing(lane), art=art) as driver:
        await click_spaces(driver, "a1", "h2")
        assert "To h2: 8 steps. No dice." in driver.text
        await driver.press("up", "left")
        assert re.search(r"To g1: 6 steps, 1 fight at 6\d%", driver.text)
        await driver.press("enter")
        assert len(events(lane, Stepped)) == 6
        assert re.search(r"(?s)attack \d+,.*defence \d+", driver.text)


@pytest.mark.parametrize("art", [False, True], ids=["plain", "art"])
async def test_a_walk_by_mouse_delivers(launch, lane, art):
    async with launch(playing(lane), art=art) as driver:
        await click_spaces(driver, "a1", "h2", "h2")
        assert view(lane).sides[0].meals == 1


async def test_steps_can_be_taken_back_and_a_refusal_names_its_rule(launch, lane):
    before = lane.native.checksum
    async with launch(playing(lane)) as driver:
        await driver.press("1")
        assert "Your diamond is not free (C4)" in driver.text
        await driver.press("enter", "right", "enter")
        assert "7 steps left" in driver.text
        await driver.press("u")
        assert lane.native.checksum == before


@pytest.mark.parametrize("board", [*packs.available("point-chef")[0], "largest.toml"])
@pytest.mark.parametrize("art", [False, True], ids=["plain", "art"])
async def test_every_space_of_a_board_fits_80_by_24(launch, tmp_path, board, art):
    rows = ["1" + "-o" * 11 + "-2", *["  o-o"] * 4, "B" + "-o" * 11 + "-A"]
    (tmp_path / "largest.toml").write_text(
        "game = 'point-chef'\nboard = '''\n" + "\n  |\n".join(rows) + "'''", "utf-8"
    )
    session = start("point-chef", "Ana,Bo", pack=board)
    async with launch(playing(session), art=art) as driver:
        spaces = len(view(session).board.spaces)
        assert len({place for name, place in driver.targets().items() if "space" in name}) == spaces
        assert art or len(re.findall(r"\( \)|<[12]>|♥[12]♥", driver.text)) == spaces


@pytest.mark.parametrize("delay", [0.25, 0.66])
async def test_a_held_key_does_not_place_the_other_sides_worker(launch, delay):
    session = start("point-chef", "Ana,Bo")
    async with launch(playing(session)) as driver:
        await driver.hold("3", delay)
        assert session.native.position == 1
