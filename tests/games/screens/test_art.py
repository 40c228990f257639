"""The pixel art: what it shows, that it can be read at any size, and how it moves."""

import itertools
import re
from types import SimpleNamespace

import pytest
from rich.cells import cell_len

from kitchen.games.dinner_rush.pixels import hourglass
from kitchen.games.dinner_rush.pixels.brush import PixelBrush
from kitchen.games.dinner_rush.text.art import dollars
from kitchen.games.dinner_rush.types.events import Sold
from kitchen.games.dinner_rush.types.moves import Flip
from kitchen.games.point_chef.pixels.floor import floor_for
from kitchen.games.point_chef.types.moves import Step
from kitchen.games.takeout.pixels import flights
from kitchen.games.takeout.types import moves as takeout
from kitchen.host.intents import Seek
from kitchen.ui.pixels import finale
from kitchen.ui.pixels.scene import GOLD, Scene
from tests import helpers
from tests.helpers import finished, first_edition, start, told, view
from tests.legibility import contrast
from tests.ui.screens.driver import click_bytes, playing, watching

# Of the table, which has the terminal less its footer: the least of each size of art, and more.
ROOMS = [(80, 22), (111, 31), (112, 32), (149, 44), (150, 45), (80, 69), (250, 23), (250, 69)]


class Shot:
    def __init__(self, stage, size=None, theme="dark"):
        self.scene = Scene(*(size or stage.size), theme)
        stage.paint_scene(self.scene)
        self.runs = [self.scene.surface.runs(y) for y in range(self.scene.height)]
        self.rows = ["".join(run[0] for run in row) for row in self.runs]
        self.text = "\n".join(self.rows)

    def pixels(self):
        """Each row of cells gives two of pixels."""
        for row in self.runs:
            cells = [
                (paper, ink if char == "▄" else paper)
                for text, ink, paper, _ in row
                for char in text
                for _ in range(cell_len(char))
            ]
            yield from zip(*cells, strict=True)

    def count(self, colour, columns=slice(None), rows=slice(None)):
        return sum(row[columns].count(colour) for row in [*self.pixels()][rows])

    def words(self):
        return [run for row in self.runs for run in row if re.search(r"\w", run[0])]


def seek(driver, position):
    with driver.app._context():
        driver.page.send(Seek(position, pause=True))
    return driver.page.table


def tick_of(session, kind, nth=0):
    return [entry.tick for entry in told(session) if isinstance(entry.event, kind)][nth]


@pytest.mark.parametrize(
    ("name", "levels", "options"),
    [
        ("dinner-rush", "easy,medium,easy,easy", {"level": "quiet-night"}),
        (
            "dinner-rush",
            "hard,hard,hard,hard",
            {"recipes": "hard", "notes": "on", "sous_chef": "hard"},
        ),
        pytest.param("dinner-rush", None, {}, id="first edition"),
        ("point-chef", "easy,medium", {"pack": "banquet"}),
        ("point-chef", "easy,medium", {"pack": "tapas"}),
        ("takeout", "easy,easy,easy,easy", {}),
    ],
)
async def test_a_whole_game_can_be_read_at_every_size(launch, name, levels, options):
    whole = finished(name, levels, **options) if levels else first_edition("three")
    rooms, themes = itertools.cycle(ROOMS), itertools.cycle(["dark", "light", "colour-blind"])
    async with launch(watching(whole), art=True) as driver:
        for position in range(0, whole.native.position, whole.native.position // 72 + 1):
            shot = Shot(seek(driver, position), room := next(rooms), next(themes))
            assert {cell_len(row) for row in shot.rows} == {room[0]}
            assert [run for run in shot.words() if contrast(run[1], run[2]) < 2.6] == []


async def test_a_station_that_is_out_of_sight_says_so_at_any_size(launch):
    async with launch(watching(finished("dinner-rush")), art=True) as driver:
        await driver.press("v", "v", after=0)
        assert {Shot(seek(driver, 0), room).text.count("Out of sight") for room in ROOMS} == {3}


@pytest.mark.parametrize("size", [0, 1, 2])
def test_the_sand_runs_down_and_keeps_its_amount(size):
    def sand(share):
        glass = hourglass.filled(size, share, GOLD, None)
        stage, neck = (
            SimpleNamespace(paint_scene=lambda scene: scene.stamp(glass, 0, 0)),
            glass.height // 2,
        )
        shot = Shot(stage, (glass.width, neck))
        return shot.count(GOLD, rows=slice(neck)), shot.count(GOLD, rows=slice(neck, None))

    above, below = zip(*map(sand, (1, 0.5, 0)), strict=True)
    assert above[0] > above[1] > above[2] == 0
    assert above == tuple(above[0] - fallen for fallen in below)


@pytest.mark.parametrize("motion", [True, False], ids=["motion", "reduced motion"])
async def test_a_sale_reaches_the_till_and_throws_coins_unless_motion_is_reduced(
    launch, monkeypatch, motion
):
    whole, ages = finished("dinner-rush", "easy,medium,easy,easy"), set()
    sale = tick_of(whole, Sold)
    monkeypatch.setattr(PixelBrush, "coins", lambda _, canvas, age, count: ages.add(age))
    async with launch(watching(whole), (160, 50), art=True, motion=motion) as driver:
        before = dollars(seek(driver, sale - 1).frame.view.cents)
        shot = Shot(seek(driver, sale + 15), (400, 49))
        assert before != dollars(driver.page.frame.view.cents) in shot.rows[0]
    assert ages == ({15} if motion else set())


def test_what_was_wasted_is_the_drops_of_the_result():
    last = view(finished("dinner-rush", "easy,medium,easy,easy"))
    assert [bool(cents) for cents in last.waste_cents] == [
        bool(station.drops) for station in last.stations
    ]
    for cents, station in zip(last.waste_cents, last.stations, strict=True):
        assert 300 * station.drops <= cents <= 2700 * station.drops
    assert any(last.waste_cents)


async def click_space(driver, name):
    table, board = driver.page.table, view(driver.session).board
    floor = floor_for(board, 80, 3, table.size.height - 8)
    x, y = floor.place([space.name for space in board.spaces].index(name))
    await driver.write(click_bytes(x, y // 2), 1)


async def test_point_chef_shows_where_fights_start_and_keeps_the_last_move_up(launch):
    session = helpers.lane()
    async with launch(playing(session), art=True) as driver:
        names, table = [space.name for space in view(session).board.spaces], driver.page.table
        assert [names[at] for at in table._marks().contested] == ["g1"]
        for name in ("a1", "c1", "c1"):
            await click_space(driver, name)
        await driver.press("s")
        assert session.native.to_move == 1
        assert [names[at] for at in table._marks().trail] == ["a1", "b1", "c1"]
        assert [names[at] for at in table._marks().contested] == ["b1", "d1", "c2"]


async def test_dice_roll_before_the_result_shows_and_any_key_settles_them(launch):
    session = helpers.lane()
    for at in range(5):
        session.native.apply(session.action(Step(at, at + 1)), None)
    async with launch(playing(session), art=True, motion=True) as driver:
        for _ in range(2):
            await click_space(driver, "g1")
        assert any("rolls" in entry.text for entry in told(session)[-5:])
        assert "attack " not in driver.text
        await driver.press("left", after=0.01)
        assert "attack " in driver.text


async def test_a_drawn_card_flies_to_the_hand_and_the_table_then_rests(launch):
    session = start("takeout", "Ana,bot:easy", 2)
    async with launch(playing(session), (160, 50), art=True, motion=True) as driver:
        table = driver.page.table
        await driver.press("k")
        name, rows = told(session, 0)[-1].text.removeprefix("Ana gets ").rstrip("."), []
        for _ in range(5):
            rows.append(max(y for y, row in enumerate(Shot(table).rows[:-1]) if f" {name} " in row))
            driver.clock.now += flights.FLIGHT_SECONDS / 3.5
        assert rows == sorted(rows)
        assert len(set(rows)) > 2
        table.next_frame()
        assert table._timer is None


async def test_stolen_and_swapped_dishes_fly_between_the_right_meals(launch):
    whole, seen = finished("takeout", "easy,easy,easy,easy"), set()
    async with launch(watching(whole), art=True, motion=True) as driver:
        for position in range(whole.native.position + 1):
            before, table = driver.page.frame, seek(driver, position)
            for card, origin, end in table._flights:
                seen.add((origin[0], end[0]))
                if origin[0] == "meal":
                    assert card in before.view.players[origin[1]].meal
                if origin[0] == "hand":
                    assert card in before.view.players[origin[1]].hand
                if end[0] == "hand":
                    assert card in table.frame.view.players[end[1]].hand
                if end[0] in ("table", "spent"):
                    assert card in getattr(table.frame.view, end[0])
                if end[0] == "meal":
                    assert card in table.frame.view.players[end[1]].meal
    assert seen >= {
        ("kitchen", "hand"),
        ("hand", "meal"),
        ("hand", "table"),
        ("meal", "meal"),
        ("meal", "kitchen"),
    }


async def test_takeout_can_be_played_by_mouse(launch):
    session = start("takeout", "Ana,bot:easy", 2)
    async with launch(playing(session), art=True) as driver:
        await driver.write(click_bytes(5, 10), 1)
        food = next(
            card
            for card in view(session).players[0].hand
            if card.tastes and card.chinese in driver.text
        )
        while takeout.Serve(food.card) in driver.page.frame.legal:
            await driver.click(food.chinese)
        assert food in view(session).players[0].meal


@pytest.mark.parametrize("motion", [True, False], ids=["motion", "reduced motion"])
async def test_stars_land_one_at_a_time(launch, motion):
    whole = finished("dinner-rush")
    async with launch(playing(whole), (160, 50), art=True, motion=motion) as driver:
        poster, began, gold = driver.page.query_one("Poster"), driver.clock.now, []
        for star in range(view(whole).stars):
            driver.clock.now = began + finale.landing(star) + 0.1
            gold.append(round(Shot(poster).count(0xC9A23A) / 9))
        assert len(gold) > 1
        assert len(set(gold)) == (len(gold) if motion else 1)
        assert (poster._timer is not None) == motion
        await driver.press("x", after=0.01)
        assert not poster.is_moving


@pytest.mark.parametrize("motion", [True, False], ids=["motion", "reduced motion"])
async def test_reduced_motion_stills_all_that_moves_only_to_look_alive(launch, motion):
    idle = start("dinner-rush", "Ana,Bo,Cy,Di")
    idle.native.apply(idle.action(Flip()), 0)
    idle.native.advance(700)
    async with launch(watching(idle), art=True, motion=motion) as driver:
        # The first two rows have the timer, and the Chef's corner has the hourglass.
        shots = [Shot(seek(driver, position), (160, 49)) for position in range(600, 640, 13)]
        stoves = {tuple(row[41:90] for row in [*shot.pixels()][4:]) for shot in shots}
        assert (len(stoves) > 1) == motion
