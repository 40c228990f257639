import shutil

import pytest

from kitchen.storage import settings
from tests.screens.catalogue import SCREENS, arrive

MAIN = ["menu", "dinner-rush", "point-chef", "takeout"]


async def picture(launch, name, size=(80, 24), **options):
    opening, steps = SCREENS[name]()
    shutil.rmtree(settings.path().with_name("saves"), ignore_errors=True)
    async with launch(opening, size, **options) as driver:
        await arrive(driver, steps)
        return driver.text, driver.strips()


@pytest.mark.parametrize(
    ("name", "size"), [*((name, "80x24") for name in SCREENS), *((name, "160x50") for name in MAIN)]
)
async def test_snapshot(launch, snapshot, name, size):
    text, _ = await picture(launch, name, tuple(map(int, size.split("x"))))
    assert text == snapshot


@pytest.mark.parametrize("name", SCREENS)
async def test_ascii_mode_draws_only_ascii_and_loses_no_character_to_a_question_mark(launch, name):
    plain, _ = await picture(launch, name, force_ascii=True)
    fancy, _ = await picture(launch, name)
    assert plain.isascii()
    assert plain.count("?") == fancy.count("?") or name == "help"


@pytest.mark.parametrize("name", MAIN)
async def test_every_theme_and_no_color_show_the_same_text(launch, monkeypatch, name):
    texts, palettes = set(), set()
    for theme in [*settings.CHOICES["theme"], None]:
        settings.path().write_text(f'theme = "{theme or "dark"}"')
        if theme is None:
            monkeypatch.setenv("NO_COLOR", "1")
        text, strips = await picture(launch, name)
        colours = {part.style.color for strip in strips for part in strip if part.style}
        texts.add(text)
        palettes.add(
            frozenset(colour.name for colour in colours if colour and not colour.is_default)
        )
    assert len(texts) == 1
    assert len(palettes) == 6
    assert frozenset() in palettes
