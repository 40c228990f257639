import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kitchen
from kitchen import games
from kitchen.core import Halt, setups
from kitchen.storage import packs
from tests.helpers import GAMES, ROOT, SAMPLES, play_out

PACKS = {name: games.find(name).pack().text for name in GAMES}
SMALL_BOARD = "game = 'point-chef'\nboard = '''\n1-o-o-2\n  | |\nB-o-o-A\n'''\n"


def read(content):
    Path("pack.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return packs.read(Path("pack.toml"))


def problems(content):
    with pytest.raises(kitchen.PackError) as raised:
        read(content)
    return str(raised.value).splitlines()


@pytest.mark.parametrize("name", GAMES)
def test_an_exported_pack_checks_and_plays_like_the_default(cli, name):
    Path("mine.toml").write_text(cli("pack export", name).out, encoding="utf-8")
    assert cli("pack check mine.toml").out.startswith("OK: ")
    mine, default = (
        play_out(kitchen.new_game(name, 2, 1, pack=pack)) for pack in ("mine.toml", None)
    )
    assert mine.checksum == default.checksum


@pytest.mark.parametrize("name", GAMES)
def test_a_format_1_pack_still_plays(name):
    game = kitchen.new_game(name, 2, 1, pack=SAMPLES / "packs-1" / f"{name}.toml")
    assert play_out(game).is_over


def test_the_menu_has_the_printed_size_and_sums():
    assert read(PACKS["dinner-rush"]).preview[0] == (
        "28 recipes. Qualities sum to 284 on Easy and 380 on Hard."
    )


SAVED_AS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "old Mac": lambda text: text.replace("\n", "\r").encode(),
    "Notepad Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "full-width keywords": lambda text: text.replace('"sour"', '"ｓｏｕｒ"').encode(),
    "trailing blanks": lambda text: text.replace("\n", "  \n").encode(),
    "capital keys": lambda text: re.sub(r"\b\w+ =", lambda key: key[0].upper(), text).encode(),
    "loose keywords": lambda text: re.sub(
        r'"(sweet|green|dabao|takeout|point-chef)"', lambda word: f'" {word[1].title()} "', text
    ).encode(),
}


@pytest.mark.parametrize("way", SAVED_AS)
@pytest.mark.parametrize("name", GAMES)
def test_a_pack_as_people_save_it_reads_like_a_clean_one(name, way):
    text = re.sub(r'(?m)^name = ".*"', 'name = "Crème 汤"', PACKS[name], count=1)
    pack = read(SAVED_AS[way](text))
    assert (pack.game, pack.name, pack.preview) == (name, "Crème 汤", read(text).preview)


@pytest.mark.parametrize(
    ("text", "right", "wrong", "mend"),
    [
        (PACKS["takeout"], '["sweet"]', '["swet"]', 'Unknown taste "swet". Did you mean "sweet"?'),
        (PACKS["takeout"], 'chinese = "汤圆"', 'chinse = "汤圆"', 'Did you mean "chinese"?'),
        (PACKS["takeout"], '"Tangyuan"', "“Tangyuan”", "curly quotes"),
        (PACKS["takeout"], '"Tangyuan"', '"Egg Tart" ', 'Two cards are called "Egg Tart"'),
        (PACKS["takeout"], "format = 1", "format = 2", "newer version"),
        (PACKS["dinner-rush"], "quality = 3,", "quality = 40,", "they sum to 13 at most"),
        (PACKS["dinner-rush"], '"green 1 2 3"', '"green 7"', 'No die shows "7"'),
        (PACKS["dinner-rush"], '"green 1 2 3"', '"gren 1"', 'Did you mean "green"?'),
        (SMALL_BOARD, "B-o-o-A", "B-o-o A", "customer A is out of reach"),
        (SMALL_BOARD, "  | |", "| | | |  |", "leads nowhere"),
        (SMALL_BOARD, "  | |", "  | |?", '"?" means nothing'),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_reported_with_its_line_and_a_mend(text, right, wrong, mend):
    line = text.count("\n", 0, text.index(right)) + 1
    found = problems(text.replace(right, wrong, 1))
    assert any(f"line {line}: " in problem and mend in problem for problem in found), found


def test_every_mistake_is_reported_at_once():
    assert (
        len(problems(PACKS["takeout"].replace('["sour"]', '["sore"]').replace('"dabao"', "3"))) == 3
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (PACKS["takeout"].replace('["cold"]', "[]"), "Nobody can win, because no food is cold"),
        (re.sub(r"count = [2-9]", "count = 0", PACKS["takeout"]), "can't be dealt"),
        (PACKS["takeout"].replace("count = 2", "count = 40"), "the limit is 120"),
        (PACKS["takeout"].encode("gbk"), "Save the file as UTF-8"),
        (PACKS["takeout"].encode("utf-16-be"), "Save the file as UTF-8"),
        (SMALL_BOARD.replace(" = ", "\xa0= "), "no-break or full-width space"),
        (SMALL_BOARD.replace("1-o", "1" + "-o" * 20), "the limit is 13 by 6"),
        (SMALL_BOARD + "x = " + "[" * 50_000, "nested past the limit"),
        (SMALL_BOARD + "#" * 300_000, "over the limit of 256 KB"),
        ("", '"game" is missing'),
    ],
    ids=lambda value: value[:20],
)
def test_an_unplayable_or_oversized_pack_is_refused(content, cause):
    assert cause in "\n".join(problems(content))


def test_a_pack_for_another_game_is_refused():
    read(SMALL_BOARD)
    with pytest.raises(kitchen.PackError, match="for point-chef, not for takeout"):
        kitchen.new_game("takeout", pack="pack.toml")


def test_names_in_a_pack_stay_text(cli):
    read(PACKS["takeout"].replace("Egg Tart", "[/bold]\\u001b[2J").replace("Night Market", "=1+1"))
    assert "[/bold]?[2J" in cli("pack check pack.toml").out
    assert "[/bold]?[2J" in cli("simulate takeout --games 5 --pack pack.toml").out
    assert "\n1,'=1+1," in cli("simulate takeout --games 5 --pack pack.toml --csv").out


def test_the_users_folder_is_listed_and_a_broken_pack_is_named(home):
    (home / "packs").mkdir()
    (home / "packs" / "Mine.TOML").write_text(SMALL_BOARD, "utf-8")
    (home / "packs" / "broken.toml").write_text("game =", "utf-8")
    found, complaints = packs.available("point-chef")
    assert len(found) == 4
    assert found["Mine.TOML"].text == SMALL_BOARD
    assert [complaint.split()[0] for complaint in complaints] == ["broken.toml"]


EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 2), st.text('o-|/\\X12AB 0369"[],=\n汤', max_size=2)),
    min_size=1,
    max_size=3,
)


@settings(max_examples=600)
@given(name=st.sampled_from(GAMES), edits=EDITS)
def test_an_edited_pack_is_refused_by_line_or_plays_to_the_end(name, edits):
    text = re.sub(r"(?m)^#.*\n", "", PACKS[name])
    for place, cut, typed in edits:
        at = int(place * len(text))
        text = text[:at] + typed + text[at + cut :]
    try:
        setups.preview_pack(name, text)
    except kitchen.PackError as error:
        whole = r'The deck |A deck |Nobody can win|A menu |"\w+" is missing from the pack'
        assert all(re.match(rf"line \d+: |{whole}", line) for line in str(error).splitlines())
        assert str(error)
    else:
        session = setups.prepare(name, text, {}, 2).simulated(
            ["bot:easy", "bot:random"], 0, 0, Halt()
        )
        assert session.is_over


THEMED, PRICED = (SAMPLES / "packs-1" / f"{name}.toml" for name in ("themed", "priced"))


def test_a_packs_house_rules_are_defaults_that_a_table_may_change_and_a_save_keeps():
    usual, changed = (
        kitchen.new_game("takeout", 2, 1, pack=THEMED, rules=rules)
        for rules in ({}, {"Hand Size": 5})
    )
    assert [game.view(0).players[0].hand_size for game in (usual, changed)] == [4, 5]
    changed.save("game.json")
    assert kitchen.load("game.json").view(0) == changed.view(0)
    assert changed.view(0).turn_limit == 77


def test_a_menu_sets_its_stars_and_its_rules():
    read(re.sub(r"(?m)^(twist|day) = .*", "", PRICED.read_text("utf-8")))
    easy, hard = (
        kitchen.new_game("dinner-rush", pack="pack.toml", rules={"recipes": side}).view(0)
        for side in ("easy", "hard")
    )
    assert (easy.star_dollars, hard.star_dollars, easy.full_sand) == (
        (5, 10, 20, 40),
        (14, 29, 44, 59),
        4500,
    )


def test_a_short_shift_lowers_a_menus_own_prices_in_proportion():
    read("stars = [50, 100, 150, 200]\n" + PACKS["dinner-rush"])
    game = kitchen.new_game("dinner-rush", pack="pack.toml", rules={"shift": "short"})
    assert game.view(0).star_dollars == (20, 40, 60, 80)


@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        ("takeout", "rules.hand = 3", 'Did you mean "hand_size"?'),
        ("takeout", "rules.hand_size = 99", "from 1 to 12"),
        ("takeout", f"author = '{'x' * 61}'", "at most 60 characters"),
        ("dinner-rush", "rules.edition = 1", "can't choose an edition"),
        ("dinner-rush", "stars = [4, 3, 2, 1]", "four rising prices"),
        ("dinner-rush", "stars = [1, 2, 3]", "four rising prices"),
    ],
)
def test_a_mistake_in_a_packs_extras_is_reported(name, line, cause):
    (problem,) = problems(f"{line}\n{PACKS[name]}")
    assert ("line 1: " in problem, cause in problem) == (True, True), problem


def test_the_rules_use_a_packs_own_names_and_numbers(cli):
    rules = cli("rules takeout --pack", THEMED).out
    assert re.findall("Fuwuyuan|Chopstick|Dabao|Ganbei|Phrasebook|Mei You|筷子|T9", rules) == []
    assert r"**Airlock** or **Tractor \*Beam\***: send a dish" in rules
    assert "Space Diner 1.10, by The Kitchen project" in rules
    assert "`hand_size=4` (this pack's)" in rules
    assert "$5, $10, $20, $40 on Easy" in cli("rules dinner-rush --pack", PRICED).out
    assert "**Airlock**" in cli("play takeout --plain --pack", THEMED, typed="r\n").out


@pytest.mark.parametrize("name", GAMES)
def test_the_default_pack_leaves_the_rules_as_written(cli, name):
    assert (ROOT / "python/kitchen/games" / name.replace("-", "_") / "rules.md").read_text(
        "utf-8"
    ) in cli("rules", name).out
