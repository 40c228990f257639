"""The surface, the sprite files, and the pictures that packs bring."""

from pathlib import Path

import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st

import kitchen
from kitchen import core, games
from kitchen.art import dishes
from kitchen.art.sprites import Sheet, size_for
from kitchen.games.dinner_rush.pixels.brush import PixelBrush
from kitchen.games.dinner_rush.types.pieces import COLOURS, Die
from kitchen.games.point_chef.art import SPRITES as WORKERS
from kitchen.games.takeout.pixels.faces import PICTURES, Deck
from kitchen.games.takeout.types.view import Card
from kitchen.storage import packs
from kitchen.ui.pixels.scene import Scene
from tests.helpers import ROOT, SAMPLES, play_out, start, view

WITH_PICTURES = SAMPLES / "packs-1" / "pictures.toml"
DECK = WITH_PICTURES.read_text("utf-8").partition("[colours]")[0]
PLACE = st.tuples(st.integers(-3, 12), st.integers(-2, 7))
STROKES = st.lists(
    st.tuples(
        PLACE,
        st.sampled_from(["ab", "汤圆", "e\u0301x", " ", "\x1b[2J"]),
        st.sampled_from(["", "bad solid bold"]),
    )
    | st.tuples(PLACE, st.integers(0, 5), st.sampled_from([255, 100])),
    max_size=8,
)


def pixels(sprite):
    return tuple(tuple(sprite.at(x, y) for x in range(sprite.width)) for y in range(sprite.height))


def painted(strokes):
    scene = Scene(10, 3, "dark")
    for (x, y), what, how in strokes:
        if isinstance(what, str):
            scene.region(1, 0, 8, 3).put(x, y // 2, what, how)
        else:
            scene.fill(x, y, what, 3, 0x204060 * (what % 3), how)
    return scene.surface


def shown(*surfaces):
    screen, blank = pyte.Screen(14, 5), core.Surface(10, 3, 0x010203)
    for old, new in zip((blank, *surfaces), surfaces, strict=False):
        pyte.Stream(screen).feed(new.changes(old, (2, 1), False))
    cells = (screen.buffer[y][x] for y in range(5) for x in range(14))
    return [
        (cell.data, cell.bg, (cell.fg, cell.bold) if cell.data.strip() else None) for cell in cells
    ]


@given(STROKES, STROKES)
def test_sending_only_the_changes_leaves_the_same_screen_as_sending_it_all(first, second):
    old, new = painted(first), painted(second)
    assert shown(old, new) == shown(new)
    assert new.changes(new, (0, 0), False) == ""
    for y in range(3):
        text = "".join(run[0] for run in new.runs(y))
        assert "\x1b" not in text
        assert len(text.replace("\u0301", "")) + sum(map(text.count, "汤圆")) == 10


def test_the_room_chooses_among_three_sizes():
    assert [
        size_for(width, height - 1) for width, height in ((80, 24), (120, 35), (160, 50), (250, 24))
    ] == [0, 1, 2, 0]


def test_every_built_in_card_has_its_own_picture_at_each_size():
    cards = {}
    for seed in range(40):
        seen = view(start("takeout", "A,B,C,D", seed))
        cards |= {card.name: card for player in seen.players for card in player.hand}
    assert len(cards) == 29
    stock = {pixels(sprite) for sprite in dishes.DISHES.sprites.values()}
    for size in PICTURES:
        drawn = [Deck(0, "").picture(card, *size) for card in cards.values()]
        assert {(picture.width, picture.height) for picture in drawn} == {size}
        assert len({*map(pixels, drawn)} - stock) == 29


@pytest.mark.parametrize("size", [0, 1, 2])
def test_the_workers_differ_in_outline(size):
    def outline(name):
        rows = pixels(WORKERS(name, size))[::-1]
        return {
            (x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel is not None
        }

    chef, bartender, waiter = map(outline, ("head-chef", "bartender", "waiter"))
    for one, other in ((chef, bartender), (chef, waiter), (bartender, waiter)):
        assert len(one ^ other) > len(one | other) / 4


@pytest.mark.parametrize("rows", [1, 2, 3, 4, 5, 7])
def test_dice_differ_by_colour_and_face_and_two_of_a_colour_do_not_merge(rows):
    def drawn(*stack):
        scene = Scene(16, rows * len(stack), "dark")
        for level, die in enumerate(stack, 1):
            PixelBrush().die(scene, 8, rows * level - 1, die, rows)
        return tuple(tuple(scene.surface.runs(y)) for y in range(scene.height))

    assert len({drawn(Die(colour, face)) for colour in COLOURS for face in range(1, 7)}) == 18
    for colour in COLOURS if rows > 1 else ():
        column = [
            [
                (paper, ink if char == "▄" else paper)
                for text, ink, paper, _ in row
                for char in text
            ][8]
            for row in drawn(*[Die(colour, 1)] * 2)
        ]
        assert column[rows - 1][1] != column[rows][0]


def test_a_pack_brings_its_own_picture_and_a_card_without_one_gets_a_fitting_one():
    deck = Deck(0, WITH_PICTURES.read_text("utf-8"))

    def picture(name, *tastes, size=(12, 9)):
        return pixels(deck.picture(Card(0, name, "", tastes, None), *size))

    assert picture("Toast", "sweet", "sour", size=(3, 2)) == (
        (None, 0x123456, None),
        (0xDC5046, 0xDC5046, None),
    )
    assert picture("Chicken Soup", "salty") == pixels(dishes.DISHES("soup"))
    assert picture("Zzz", "cold") == pixels(dishes.DISHES("drink"))
    assert picture("Zzz") == pixels(dishes.DISHES("empty"))
    assert play_out(kitchen.new_game("takeout", 2, 1, pack=WITH_PICTURES)).is_over


@pytest.mark.parametrize(
    "rows",
    [
        "\n.x\nrr.\n",
        "\r\n.x\r\nrr.\r\n",
        "\n\n    .x  \n    rr.\n  ",
        "\n\t.x\n\trr.\n",
        "\n x\nrr.\n",
    ],
)
def test_a_picture_reads_the_same_however_it_is_laid_out(rows):
    ((_, sprite),) = core.pictures(f"[Colours]\nx = ' #ABCDEF'\n[PICTURES]\na = '''{rows}'''")
    assert pixels(sprite) == ((None, 0xABCDEF, None), (0xDC5046, 0xDC5046, None))


@pytest.mark.parametrize(
    ("text", "below", "words"),
    [
        ("[pictures]\nToast = '''\nrr\nrz\n'''", 4, '"z" has no colour'),
        ("[pictures]\nTost = 'r'", 2, 'No card is called "Tost". Did you mean "Toast"?'),
        ("[pictures]\nToast = ''", 2, "Each side must be 1 to 64"),
        (f"[pictures]\nToast = '{'r' * 65}'", 2, "is 65 by 1"),
        ("[pictures]\nToast = 3", 2, "must be text"),
        ("pictures = 3", 1, "must be a table"),
        ("[colours]\nx = 'red'", 2, '"red" is not a colour'),
        ("[colours]\nxy = '#000000'", 2, "Use one letter or digit"),
    ],
)
def test_a_mistake_in_a_picture_is_named_with_its_line(text, below, words):
    Path("deck.toml").write_text(DECK + text, "utf-8")
    with pytest.raises(core.PackError) as raised:
        packs.read(Path("deck.toml"))
    assert f"line {DECK.count(chr(10)) + below}: " in str(raised.value)
    assert words in str(raised.value)


def test_a_menu_may_bring_pictures_too():
    text = games.find("dinner-rush").pack(None).text
    Path("menu.toml").write_text(f"{text}\n[pictures]\n'Pad Thai' = 'r'\n'Pad Tie' = 'r'", "utf-8")
    with pytest.raises(core.PackError, match=r'^[^\n]*Did you mean "Pad Thai"\?$'):
        packs.read(Path("menu.toml"))


def test_a_sprite_file_with_a_mistake_or_a_gap_is_named():
    Path("cast.toml").write_text("[pictures]\nchef-small = 'r'", "utf-8")
    assert Sheet(Path("cast.toml"))("chef", 2).width == 1
    with pytest.raises(core.PackError, match=r'cast\.toml has no picture called "cook"'):
        Sheet(Path("cast.toml"))("cook", 2)
    Path("cast.toml").write_text("[pictures]\nchef = 'z'", "utf-8")
    with pytest.raises(core.PackError, match=r"cast\.toml: line 2"):
        Sheet(Path("cast.toml"))("chef")


def test_the_manual_lists_every_letter_of_the_palette():
    manual, listed = (ROOT / "docs" / "packs.md").read_text("utf-8"), 0
    for letter in "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ":
        try:
            core.pictures(f"pictures.a = '{letter}'")
        except core.PackError:
            continue
        listed += 1
        assert f"`{letter}`" in manual
    assert listed == 32
