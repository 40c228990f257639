"""Sizes that change at an awkward moment for Textual's layout."""

import dataclasses
import itertools

import pytest
from textual import events
from textual.geometry import Size
from textual.screen import Screen

from kitchen.ui.widgets.picture import Picture, Sheet
from tests.helpers import start
from tests.ui.screens.catalogue import SCREENS, arrive
from tests.ui.screens.driver import playing

ENDLESS = 100


@pytest.mark.parametrize(
    ("keys", "name"), [((), "TurnPage"), (("ctrl+q",), "Question"), (("ctrl+p",), "Palette")]
)
async def test_a_screen_comes_to_rest_at_the_last_size(launch, monkeypatch, keys, name):
    async with launch(playing(start("takeout", "Ana,bot:easy"))) as driver:
        await driver.press(*keys)
        assert driver.page_name == name
        app, page, layouts = driver.app, driver.page, itertools.count()
        lay_out = Screen._refresh_layout

        def counted(screen, *size, **options):
            # Past the limit it breaks the chase, so that the test fails and does not hang.
            if next(layouts) < ENDLESS:
                lay_out(screen, *size, **options)

        monkeypatch.setattr(Screen, "_refresh_layout", counted)
        # Textual holds updates back like this as a footer changes, and as the app closes.
        with app.batch_update():
            for size in (Size(90, 30), Size(100, 35)):
                await app._on_resize(events.Resize(size, size))
                app._check_resize()
                page.call_later(lambda: None)
            await driver.pilot.pause(0)
        assert next(layouts) < ENDLESS
        await driver.settle()
        assert {screen.outer_size for screen in app.screen_stack[1:]} == {Size(100, 35)}


async def test_a_sheet_that_grows_is_drawn_whole_though_textual_misses_the_change(launch):
    async with launch() as driver:
        await driver.choose("Scores")
        sheet, compositor = driver.page.query_one(Sheet), driver.page._compositor
        sheet.show([[(f"Row {number}", "")] for number in range(1, 19)])
        # After a scroll, the first to ask for a size has the map made anew, ahead of the layout.
        sheet._check_refresh()
        compositor.reflow_visible(driver.page, driver.page.size)
        assert compositor.full_map[sheet].region.height == 18
        await driver.settle()
        assert "Row 18" in driver.text


@pytest.mark.parametrize("key", ["pagedown", "pageup"])
async def test_a_list_that_is_not_laid_out_yet_ignores_a_page_key(launch, key):
    async with launch() as driver:
        commands = driver.page.options
        commands.display = False
        await driver.settle()
        commands.set_options(["one", "two"]).highlighted = 1
        commands.action_page_down() if key == "pagedown" else commands.action_page_up()
        assert commands.highlighted == 1


@pytest.mark.parametrize("name", ["menu", "week", "takeout", "point-chef", "dinner-rush"])
async def test_a_picture_that_is_drawn_before_a_larger_layout_comes_back_whole(launch, name):
    opening, steps = SCREENS[name]()
    async with launch(opening) as driver:
        await arrive(driver, steps)
        before = driver.text
        await driver.resize(20, 5)
        driver.app._size = Size(80, 24)
        for picture in driver.page.query(Picture):
            picture.redraw()
        driver.app._size = Size(20, 5)
        await driver.resize(80, 24)
        assert driver.text == before


async def test_a_frame_that_comes_while_the_app_quits_is_not_drawn_on_a_detached_table(launch):
    async with launch(SCREENS["point-chef"]()[0]) as driver:
        page, before = driver.page, driver.page.table.frame
        page.seat.frame = dataclasses.replace(before, number=before.number + 1)
        driver.app.exit()
        page.take_frame()
        assert page.table.frame is before
