"""`pack print`. `scripts/check_print.py` measures the pages, and reads their text back."""

import json
import re
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from PIL import Image, ImageChops

from kitchen import games
from kitchen.lab.game_lab import lab_of
from kitchen.lab.printing.layout import Words
from kitchen.storage import packs
from tests.helpers import GAMES, IS_POSIX, SAMPLES

FOODS = "Pie,sweet sour,8,,\nSoup,salty spicy,8,,\nTea,bitter cold,8,,\n"
RED = (255, 0, 0)


@pytest.fixture(autouse=True)
def folder(home):
    Path("pack").mkdir()
    Image.new("RGB", (40, 30), RED).save("pack/red.png")


def deck(*rows):
    text = "name,tastes,count,text,image\n" + FOODS + "\n".join(rows)
    Path("pack/deck.csv").write_text(text, "utf-8")
    return "pack/deck.csv"


def texts(panel):
    return [
        line.text for item in panel.items if isinstance(item, Words) for line in item.paragraphs
    ]


def printout(name):
    pack = packs.read(packs.place_of(name, GAMES))
    game = games.find(pack.game)
    return lab_of(game).printout(pack, "Credit", game.rules_text(pack.text))


@pytest.mark.parametrize("pack", ["bistro", "second-sitting", SAMPLES / "packs-1/themed.toml"])
def test_a_printed_page_needs_no_other_file_and_keeps_text_as_text(cli, pack):
    assert cli("pack print", pack, "-o", "page.html").status == 0
    page = Path("page.html").read_text("utf-8")
    assert re.findall(r"<script|<link|<img|src=|href=|url\(|@import|<b>Heist", page) == []
    assert f"by {games.find(packs.read(packs.place_of(pack, GAMES)).game).designer}" in page


def test_a_printed_card_keeps_its_lines_and_each_text_its_direction(cli):
    cli("pack print", deck('מרק!,sweet,1,"One\r\n\r\ntwo\n3\n4\n5\n6\n7"'), "-o", "page.html")
    lines = re.findall(r'<p dir="auto">(.*?)</p>', Path("page.html").read_text("utf-8"))
    assert "|One|two|3|4|5 6 7|" in "|".join(lines)
    assert "<b>מרק!</b>" in lines


def test_a_recipe_has_both_levels_on_its_face_and_a_back_that_gives_nothing_away():
    recipes, kitchen = printout("second-sitting").decks
    assert all({"Easy", "Hard", card.name} <= {*texts(card.face)} for card in recipes.cards)
    assert texts(recipes.back) == ["Dinner Rush"]
    assert {card.name: card.copies for card in kitchen.cards} == dict.fromkeys(
        ("Head Chef", "Line Cook", "Sous-Chef", "Server", "Stars"), 1
    ) | {"Grill": 6, "Plate": 4}


@pytest.mark.parametrize(
    ("pack", "said", "unsaid"),
    [
        ("second-sitting", "Only the Head Chef sees the cards", "key"),
        ("bistro", "Ties are rolled again.", "(ours)"),
        ("night-market", "Chopstick Skills 筷子: take a dish", "shield"),
        ("street-food", "Wrong Bag 拿错了: Swap your hand with a rival's hand.", "Dabao"),
    ],
)
def test_the_page_of_rules_is_for_this_pack_on_a_real_table(pack, said, unsaid):
    text = " ".join(paragraph.text for paragraph in printout(pack).rules)
    assert (said in text, unsaid in text, re.search(r"[*`#]", text)) == (True, False, None)


def test_a_print_shop_gets_each_card_with_its_image_inside_the_safe_zone(cli):
    worst = f'{"W" * 40},sweet sour salty spicy bitter cold any,2,"{"#panic() $ @ " * 9}",red.png'
    assert cli("pack print", deck(worst), "--for", "png", "-o", "cards").status == 0
    *faces, back = sorted(Path("cards").glob("*.png"))
    assert [file.name for file in (faces[0], back)] == ["deck-01-pie-x8.png", "deck-back.png"]
    for file in (*faces, back):
        card = Image.open(file).convert("RGB")
        left, top, right, bottom = ImageChops.invert(card).getbbox()
        assert (card.size, min(left, top, 825 - right, 1125 - bottom) >= 75) == ((825, 1125), True)
    assert Image.open(faces[-1]).convert("RGB").getpixel((412, 300)) == RED
    assert Path("cards/rules.pdf").read_bytes().startswith(b"%PDF")


def test_tabletop_simulator_gets_sheets_that_its_saved_object_refers_to(cli):
    many = (f"[b]Dish {number},sweet,1,,{'red.png' * (number == 68)}" for number in range(70))
    assert cli("pack print", deck(*many), "--for", "tts", "-o", "my deck").status == 0
    (saved,) = json.loads(Path("my deck/saved-object.json").read_bytes())["ObjectStates"]
    assert saved["DeckIDs"] == [card["CardID"] for card in saved["ContainedObjects"]]
    assert (len(saved["DeckIDs"]), len({*saved["DeckIDs"]})) == (94, 73)
    sheets = {}
    for number, sheet in saved["CustomDeck"].items():
        face, back = (
            Path(url2pathname(urlparse(sheet[key]).path)) for key in ("FaceURL", "BackURL")
        )
        sheets[int(number)] = image = Image.open(face).convert("RGB")
        assert image.size == (408 * sheet["NumWidth"], 570 * sheet["NumHeight"])
        assert (max(image.size) <= 4096, Image.open(back).size) == (True, (408, 570))
    red = next(card for card in saved["ContainedObjects"] if card["Nickname"] == "(b)Dish 68")
    number, place = divmod(red["CardID"], 100)
    assert sheets[number].getpixel((408 * place + 204, 250)) == RED


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (
            "../secret.png",
            """The image of Cake, "../secret.png", is not in the pack's own folder""",
        ),
        ("/etc/secret.png", "is not in the pack's own folder"),
        (r"C:\secret.png", "is not in the pack's own folder"),
        (r"art\..\..\secret.png", "is not in the pack's own folder"),
        *[("link.png", "is not in the pack's own folder")] * IS_POSIX,
        ("absent.jpg", "absent.jpg: Can't read it"),
        ("words.png", "is not a PNG or a JPEG"),
    ],
)
@pytest.mark.parametrize("command", ["pack check", "pack print -o out.html"])
def test_an_image_is_a_picture_in_the_packs_own_folder(cli, command, image, cause):
    Image.new("RGB", (4, 4)).save("secret.png")
    Path("pack/words.png").write_bytes(b"words")
    if image == "link.png":
        Path("pack/link.png").symlink_to(Path("secret.png").resolve())
    found = cli(command, deck(f"Cake,sweet,1,,{image}"))
    assert (found.status, cause in found.err, Path("out.html").exists()) == (1, True, False)
    assert cli("rules takeout --pack pack/deck.csv").status == 0


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Cake,sweet,1,,cut.png", "The image cut.png is damaged"),
        ("\U00013000,sweet,1", "(U+13000). Install one, such as Noto Sans Egyptian"),
    ],
)
def test_what_would_print_wrongly_is_refused_by_name(cli, monkeypatch, row, cause):
    import typst

    # So that the fonts on this machine don't matter.
    compiler = typst.Compiler
    monkeypatch.setattr(typst, "Compiler", lambda file: compiler(file, ignore_system_fonts=True))
    Path("pack/cut.png").write_bytes(Path("pack/red.png").read_bytes()[:60])
    found = cli("pack print", deck(row), "-o", "out.pdf")
    assert (found.status, cause in found.err, Path("out.pdf").exists()) == (1, True, False), (
        found.err
    )
