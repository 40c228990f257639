"""`cards` and `tune`."""

import json
from pathlib import Path

import pytest

from kitchen import games
from kitchen.core import KitchenError
from kitchen.games.point_chef.boards import board_of
from kitchen.games.point_chef.lab import edits
from kitchen.storage import packs
from tests.helpers import SAMPLES

DECK = """# My deck.
game = "takeout"
food = [
  { name = "Left Twin", tastes = ["sweet"], count = 2 },  # the first twin
  { name = "Sour", tastes = ["sour"], COUNT = 5 },
  { name = "Salty", tastes = ["salty"], count = 5 },
  { name = "Spicy", tastes = ["spicy"], count = 5 },
  { name = "Bitter", tastes = ["bitter"], count = 5 },
  { name = "Cold", tastes = ["cold"], count = 5 },
  { name = "Feast", tastes = ["bitter", "cold"] },
  { name = "Right Twin", tastes = ["sweet"], count = 3 },
]

# It is benched for now.
[[action]]
name = "Box"
effect = "dabao"
count = 0  # for now
"""
LANE = "# A lane.\ngame = 'point-chef'\nboard = '''\n1-o-o-o-o-2\n  | | | |\nB-o-o-o-o-A\n'''  # short\n"


@pytest.fixture(autouse=True)
def files(home):
    Path("deck.toml").write_text(DECK, "utf-8")
    Path("lane.toml").write_text(LANE, "utf-8")


def strengths(outcome):
    return {row.pop("name"): row for row in json.loads(outcome.out)["cards"]}


def test_cards_finds_the_better_card_and_leaves_twins_together(cli):
    words = "cards takeout --pack deck.toml --games 6000"
    found = strengths(cli(words, "--json"))
    feast, left, right = (found.pop(name) for name in ("Feast", "Left Twin", "Right Twin"))
    assert feast["low"] > max(card["high"] for card in (left, right, *found.values()))
    assert left["low"] < right["strength"] < left["high"]
    report = cli(words, "--ascii").out
    assert "Feast is stronger than all the others." in report
    assert (report.isascii(), max(map(len, report.splitlines())) <= 80) == (True, True)


@pytest.mark.slow
def test_cards_finds_the_worker_that_a_side_needs_most(cli):
    found = strengths(cli("cards point-chef --games 300 --json"))
    assert (next(iter(found)), found["Waiter"]["low"] > 0, len(found)) == ("Waiter", True, 3)


def test_cards_finds_the_dearer_recipe_and_leaves_twins_together(cli):
    side = "{{ quality = {}, stack = ['green', 'yellow', 'brown'] }}".format
    recipes = (
        f"[[recipe]]\nname = '{name}'\neasy = {side(quality)}\nhard = {side(quality)}\n"
        for name, quality in (("A", 3), ("Dear", 11), ("B", 3), ("C", 3))
    )
    Path("menu.toml").write_text("game = 'dinner-rush'\n" + "".join(recipes), "utf-8")
    found = strengths(
        cli("cards dinner-rush --pack menu.toml --players bot:hard --games 240 --json")
    )
    assert found["Dear"]["low"] > found["A"]["high"]
    assert found["A"]["low"] < found["B"]["strength"] < found["A"]["high"]


def test_tune_meets_a_target_lists_its_changes_and_keeps_the_comments(cli):
    found = cli(
        "tune takeout --pack deck.toml --games 1000 -o tuned.toml --target", "Turns = 13..15"
    )
    assert (found.status, "As it is" in found.err, "On fresh seeds" in found.out) == (0, True, True)
    tuned = Path("tuned.toml").read_text("utf-8")
    changed = [
        new for old, new in zip(DECK.splitlines(), tuned.splitlines(), strict=True) if old != new
    ]
    assert 0 < len(changed) == found.out.count(": count from ") <= 2
    assert [line.partition("#")[2] for line in tuned.splitlines()] == [
        line.partition("#")[2] for line in DECK.splitlines()
    ]
    check = json.loads(cli("compare takeout tuned.toml deck.toml --seed 99 --json").out)
    assert (
        13 < next(row["baseline"] for row in check["differences"] if row["metric"] == "turns") < 15
    )


def test_tune_is_the_same_on_any_number_of_threads_and_keeps_a_sheets_notes(cli):
    rows = [
        "Picnic;;",
        "name;tastes;notes",
        *(
            f"Dish {at};{tastes};n{at}"
            for at, tastes in enumerate(["sweet sour", "salty spicy", "bitter cold"] * 8)
        ),
    ]
    Path("deck.csv").write_text("\n".join(rows), "utf-8")
    for threads in (1, 2):
        cli(
            f"tune takeout --pack deck.csv --games 300 --target turns=7.. --threads {threads} -o {threads}.csv --rule hand_size=2"
        )
    tuned = Path("1.csv").read_text("utf-8-sig")
    assert tuned == Path("2.csv").read_text("utf-8-sig")
    assert all(new.startswith(old) for old, new in zip(rows, tuned.splitlines(), strict=True))
    assert packs.read(Path("1.csv")).preview != packs.read(Path("deck.csv")).preview


def test_tune_changes_a_menus_qualities(cli):
    found = cli(
        "tune dinner-rush --games 100 --target dollars=50.. --players bot:hard -o tuned.toml --json --pack",
        SAMPLES / "packs-1/priced.toml",
    )
    said = json.loads(found.out)
    assert said["targets"][0]["before"] < 50 < said["targets"][0]["value"]
    assert all("easy quality from" in change for change in said["changes"])
    assert packs.read(Path("tuned.toml")).name == "Toast Bar"


def test_tune_redraws_a_board(cli):
    found = cli(
        "tune point-chef --pack lane.toml --players bot:easy,bot:easy --games 300 -o tuned.toml --target",
        "side 1 wins=55..",
    )
    tuned = Path("tuned.toml").read_text("utf-8")
    assert (found.status, tuned != LANE) == (0, True)
    assert (tuned.startswith("# A lane.\n"), tuned.endswith("'''  # short\n")) == (True, True)


def test_a_pack_that_meets_its_targets_is_left_as_it_is(cli):
    found = cli("tune takeout --pack deck.toml --games 500 --target draws=..5% -o tuned.toml")
    assert ("None." in found.out, Path("tuned.toml").read_text("utf-8")) == (True, DECK)


def test_a_target_out_of_reach_is_said_so_and_writes_nothing(cli):
    found = cli("tune takeout --pack deck.toml --games 40 --target turns=1..2 -o tuned.toml")
    assert (found.status, "missed" in found.out, Path("tuned.toml").exists()) == (1, True, False)
    assert "Could not meet the target for turns" in found.err


@pytest.mark.parametrize(
    ("target", "output", "cause"),
    [
        ("fun=1..2", "a.toml", "Use one of: player 1 wins, starter wins"),
        ("turns=5", "a.toml", "Write a target like"),
        ("turns=nan..inf", "a.toml", "Write a target like"),
        ("turns=9..5", "a.toml", "runs backwards"),
        ("draws, %=101..102", "a.toml", "is a percentage"),
        ("turns=5..9", "no/a.toml", "no such folder"),
    ],
)
def test_a_bad_request_is_refused_before_any_game(cli, target, output, cause):
    found = cli("tune takeout --target", target, "-o", output)
    assert (found.status, cause in found.err, "As it is" in found.err) == (1, True, False)


def test_even_edits_keep_a_mirrored_boards_routes_equal():
    picture, kinds = edits.read(board_of(games.find("point-chef").pack())[1]), set()
    for edit in edits.choices(picture, is_even=True):
        try:
            pack = packs.parse(
                f"game = 'point-chef'\nboard = '''\n{edits.draw(edit.applied(picture))}\n'''"
            )
        except KitchenError:
            continue
        board, _ = board_of(pack)
        assert board.distance[0][board.diamonds[0]] == board.distance[1][board.diamonds[1]]
        kinds.add(" ".join(edit.words.replace(" the", " a").split()[:3]))
    assert kinds >= {
        "Add a path",
        "Remove a path",
        "Add a space",
        "Remove a space",
        "Move diamond 1",
    }
