"""Each of Dinner Rush's recipes has a picture of its own."""

import itertools
import tomllib

import pytest

from kitchen.art import dishes
from kitchen.core import Sprite
from kitchen.games.dinner_rush.food import RECIPES, picture_of
from kitchen.storage import packs

MENUS = {
    name: path.read_text(encoding="utf-8")
    for name, path in packs.built_in_files("dinner-rush").items()
}
WIDTH, HEIGHT = 12, 9


def names_in(menu: str) -> list[str]:
    return [recipe["name"] for recipe in tomllib.loads(MENUS[menu])["recipe"]]


def drawn(picture: Sprite) -> dict[tuple[int, int], int]:
    """The colour of each pixel that is not clear, counting rows from the bottom."""
    return {
        (x, picture.height - y): colour
        for x, y in itertools.product(range(picture.width), range(picture.height))
        if (colour := picture.at(x, y)) is not None
    }


def test_the_pictures_are_those_of_the_built_in_recipes() -> None:
    assert set(RECIPES.sprites) == {name for menu in MENUS for name in names_in(menu)}


@pytest.mark.parametrize("menu", MENUS)
def test_each_recipe_gets_its_own_small_picture(menu: str) -> None:
    for name in names_in(menu):
        picture = picture_of(name, MENUS[menu])
        assert picture is RECIPES(name), name
        assert picture.width <= WIDTH, name
        assert picture.height <= HEIGHT, name


@pytest.mark.parametrize("menu", MENUS)
def test_any_two_pictures_in_a_menu_differ_in_half_their_pixels(menu: str) -> None:
    pictures = {name: drawn(picture_of(name, MENUS[menu])) for name in names_in(menu)}
    for (name, one), (other_name, other) in itertools.combinations(pictures.items(), 2):
        places = one.keys() | other.keys()
        different = sum(one.get(place) != other.get(place) for place in places)
        assert 2 * different >= len(places), (name, other_name)


def test_a_packs_own_picture_wins() -> None:
    pack = MENUS["second-sitting"] + '\n[pictures]\n"Honey Pancakes" = "rg"\n'
    picture = picture_of("Honey Pancakes", pack)
    assert (picture.width, picture.height) == (2, 1)
    assert picture_of("Miso Soup", pack) is RECIPES("Miso Soup")


def test_an_unknown_recipe_gets_a_picture_that_fits_its_name() -> None:
    assert picture_of("Nettle Soup", MENUS["second-sitting"]) is dishes.DISHES("soup")
