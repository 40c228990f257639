import re

import pytest

from kitchen import packs
from kitchen.engine import fields
from kitchen.games.point_chef.view import WORKERS, View
from tests.helpers import start
from tests.screens.driver import playing

LANE = """game = 'point-chef'
board = '''
1-o-o-o-o-o-o-2
  | | | | | |
B-o-o-o-o-o-o-A
'''"""


@pytest.fixture
def lane(tmp_path):
    """Each side has a Waiter on its diamond, and Ana, on side 1, is to move."""
    (tmp_path / "lane.toml").write_text(LANE)
    session = start("point-chef", "Ana,Bo", seed=2, pack="lane.toml")
    for _ in range(2):
        session.core.apply(session.action("place", worker="waiter"), None)
    assert session.core.to_move == 0
    return session


async def play_by_keys(driver, action):
    parts = fields(action)

    async def choose(space):
        await driver.press_until("tab", lambda: driver.page.table._planner.cursor == space)
        await driver.press("enter")

    if parts["do"] == "place":
        await driver.press(str(WORKERS.index(parts["worker"]) + 1))
    elif "to" in parts:
        if "from" in parts and not driver.page.table._planner.mover:
            await choose(parts["from"])
        await choose(parts["to"])
    else:
        await driver.press({"stop": "s", "reroll": "r", "keep": "k", "pass": "enter"}[parts["do"]])


@pytest.mark.parametrize(("players", "board"), [("Ana,Bo", "tapas"), ("Ana,bot:hard", None)])
async def test_a_whole_game_by_keys(launch, players, board):
    session = start("point-chef", players, 4, board, bot_budget=50)
    async with launch(playing(session)) as driver:
        while not session.core.is_over:
            action, expected = session.advise("bot:medium").action, session.copy()
            expected.core.apply(action, None)
            await play_by_keys(driver, action)
            told = expected.events("public")
            assert session.events("public")[: len(told)] == told
        assert f"{session.facts.titles[session.core.winners[0]]} wins" in driver.text
        assert "●●●" in driver.text


async def test_a_click_shows_the_odds_and_a_second_walks_until_the_dice_fall(launch, lane):
    async with launch(playing(lane)) as driver:
        await driver.click("Wa1")
        await driver.click("♥1♥")
        assert "To h2: 8 steps. No dice." in driver.text
        await driver.press("up", "left")
        assert re.search(r"To g1: 6 steps, 1 fight at 6\d%", driver.text)
        await driver.press("enter")
        assert [event.kind for event in lane.events("public")].count("stepped") == 6
        assert re.search(r"attack \d+, defence \d+", driver.text)


async def test_a_walk_by_mouse_delivers(launch, lane):
    async with launch(playing(lane)) as driver:
        for label in ("Wa1", "♥1♥", "♥1♥"):
            await driver.click(label)
        assert lane.view(View, 0).sides[0].meals == 1


async def test_steps_can_be_taken_back_and_a_refusal_names_its_rule(launch, lane):
    before = lane.core.checksum
    async with launch(playing(lane)) as driver:
        await driver.press("1")
        assert "Your diamond is not free (C4)" in driver.text
        await driver.press("enter", "right", "enter")
        assert "7 steps left" in driver.text
        await driver.press("u")
        assert lane.core.checksum == before


@pytest.mark.parametrize("board", [*packs.available("point-chef")[0], "largest.toml"])
async def test_every_space_of_a_board_fits_80_by_24(launch, tmp_path, board):
    rows = ["1" + "-o" * 11 + "-2", *["  o-o"] * 4, "B" + "-o" * 11 + "-A"]
    (tmp_path / "largest.toml").write_text(
        "game = 'point-chef'\nboard = '''\n" + "\n  |\n".join(rows) + "'''"
    )
    session = start("point-chef", "Ana,Bo", pack=board)
    async with launch(playing(session)) as driver:
        drawn = re.findall(r"\( \)|<[12]>|♥[12]♥", driver.text)
        assert len(drawn) == len(session.view(View, 0).board.spaces)
