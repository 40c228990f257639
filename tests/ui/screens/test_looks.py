import re
import shutil
import unicodedata

import pytest
from rich.color import ColorSystem
from rich.segment import Segment
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from kitchen.storage import settings
from tests.ui.screens.catalogue import SCREENS, arrive
from tests.ui.screens.driver import UNHURRIED, click_bytes

GAMES = ["dinner-rush", "point-chef", "takeout"]
MAIN = ["menu", *GAMES]
WITH_ART = [
    *MAIN,
    "dinner-rush lobby",
    "key check",
    *(name for name in SCREENS if name.startswith("lone ")),
    "first edition",
    "week",
    "week day",
    "curtain",
    "dinner-rush result",
    "takeout result",
    "takeout replay",
]


class Coloured(SingleFileSnapshotExtension):
    """A screen with its colours, which `cat` shows."""

    file_extension = "ansi"
    _write_mode = WriteMode.TEXT


def with_colours(strips):
    rows = (Segment.simplify(strip) for strip in strips)
    return "".join(
        "".join(
            style.render(text, color_system=ColorSystem.TRUECOLOR) if style else text
            for text, style, _ in row
        )
        + "\n"
        for row in rows
    )


@pytest.fixture(autouse=True)
def truecolour(home, monkeypatch):
    monkeypatch.setenv("COLORTERM", "truecolor")


async def picture(launch, name, size=(80, 24), **options):
    opening, steps = SCREENS[name]()
    shutil.rmtree(settings.path().with_name("saves"), ignore_errors=True)
    async with launch(opening, size, **options) as driver:
        await arrive(driver, steps)
        return driver.text, driver.strips()


def colours_of(strips):
    styles = {part.style for strip in strips for part in strip if part.style}
    found = {colour for style in styles for colour in (style.color, style.bgcolor)}
    return frozenset(colour for colour in found if colour and not colour.is_default)


@pytest.mark.parametrize(
    ("name", "size"),
    [*((name, "80x24") for name in SCREENS), *((name, "160x50") for name in GAMES)],
)
async def test_plain(launch, snapshot, monkeypatch, name, size):
    opening, steps = SCREENS[name]()
    width, height = map(int, size.split("x"))
    async with launch(opening, (width, height), art=False) as driver:
        await arrive(driver, steps)
        assert with_colours(driver.strips()) == snapshot.use_extension(Coloured)
        await assert_each_footer_key_fits_and_can_be_clicked(driver, monkeypatch)
        await assert_ascii_loses_no_character_to_a_question_mark(driver, name)


async def assert_each_footer_key_fits_and_can_be_clicked(driver, monkeypatch):
    ran, keys = [], [*driver.page.query("FooterKey")]

    async def note(namespace, action, parameters):
        ran.append(action)
        return True

    monkeypatch.setattr(driver.app, "_dispatch_action", note)
    driver.clock.now += UNHURRIED
    for key in keys:
        assert key.region.right <= driver.app.size.width
        await driver.write(click_bytes(*key.region.offset), after=0.01)
    assert ran == [key.action.partition("(")[0].removeprefix("app.") for key in keys] != []


async def assert_ascii_loses_no_character_to_a_question_mark(driver, name):
    marks, (width, height) = driver.text.count("?"), driver.app.size
    driver.app._force_ascii = True
    # A change of size has everything drawn again.
    await driver.resize(width + 1, height + 1)
    await driver.resize(width, height)
    for widget in driver.page.walk_children(with_self=True):
        widget.refresh()
    assert driver.text.isascii()
    assert driver.text.count("?") == marks or name == "help"


@pytest.mark.parametrize(
    ("name", "size"),
    [
        *((name, "80x24") for name in WITH_ART),
        *((name, size) for name in GAMES for size in ("120x35", "160x50")),
    ],
)
async def test_art(launch, snapshot, name, size):
    _, strips = await picture(launch, name, tuple(map(int, size.split("x"))))
    assert with_colours(strips) == snapshot.use_extension(Coloured)


@pytest.mark.parametrize("name", MAIN)
async def test_the_ascii_flag_draws_only_ascii(launch, name):
    text, _ = await picture(launch, name, force_ascii=True)
    assert text.isascii()


@pytest.mark.parametrize("name", MAIN)
async def test_themes_differ_only_in_colour_and_those_of_few_colours_have_no_art(
    launch, monkeypatch, name
):
    texts, palettes = {}, set()
    for theme in [*settings.CHOICES["theme"], None]:
        settings.path().write_text(f'theme = "{theme or "dark"}"', "utf-8")
        if theme is None:
            monkeypatch.setenv("NO_COLOR", "1")
        texts[theme], strips = await picture(launch, name)
        palettes.add(colours_of(strips))
    assert texts["dark"] == texts["light"] != texts["high-contrast"]
    assert texts["high-contrast"] == texts["terminal"] == texts[None]
    assert len(palettes) == 6
    assert frozenset() in palettes


@pytest.mark.parametrize("name", MAIN)
async def test_a_terminal_with_wide_symbols_gets_none_of_them_and_keeps_its_chinese(launch, name):
    settings.path().write_text("wide_symbols = true", "utf-8")
    text, _ = await picture(launch, name)
    assert not [char for char in text if unicodedata.east_asian_width(char) == "A"]
    assert any(unicodedata.east_asian_width(char) == "W" for char in text) == (name == "takeout")


async def test_sixteen_colours_never_use_the_one_that_is_the_background_of_solarized(
    launch, monkeypatch
):
    monkeypatch.delenv("COLORTERM")
    monkeypatch.setenv("TERM", "xterm")
    text, strips = await picture(launch, "point-chef")
    assert "( )" in text
    assert {colour.number for colour in colours_of(strips)} <= {*range(1, 8)}


@pytest.mark.parametrize("art", [False, True], ids=["plain", "art"])
async def test_256_colours_turn_no_cream_or_grey_to_pink(launch, monkeypatch, art):
    monkeypatch.delenv("COLORTERM")
    _, strips = await picture(launch, "dinner-rush", art=art)
    words = [
        part
        for strip in strips
        for part in strip
        if re.search("ticket|Chef|Cook|Server|flip", part.text)
    ]
    assert len(words) > 1
    for part in words:
        red, green, blue = part.style.color.downgrade(ColorSystem.EIGHT_BIT).get_truecolor()
        assert red == green or blue < green
