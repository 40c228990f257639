"""What must not sway the lab, and what it must notice."""

import json
import re
from pathlib import Path

import pytest

from kitchen import games
from kitchen.core import setups
from kitchen.lab import stats
from kitchen.lab.compare import Comparison
from kitchen.lab.game_lab import lab_of
from kitchen.lab.runs import Run, Variant
from kitchen.storage.packs.documents import Document
from tests.helpers import GAMES, simulate

FAIR = "game = 'point-chef'\nboard = '''\n1-o-o-o-o-o-o-o-o-o-B\n  | | | | | | | | |\n  o-o-o-o-o-o-o-o-o\n  | | | | | | | | |\n2-o-o-o-o-o-o-o-o-o-A\n'''"
RIGGED = FAIR.replace("-A", "-o").replace("1-o", "1-A")


def reverse(name):
    """The default pack with its lines in reverse, in `reversed.toml`."""
    document = Document(games.find(name).pack().text)
    values = {
        (key,): value[::-1] for key, value in document.data.items() if isinstance(value, list)
    }
    if board := document.data.get("board"):
        values["board",] = "\n".join(board.splitlines()[::-1]).translate(
            str.maketrans("/\\", "\\/")
        )
    Path("reversed.toml").write_text(document.bare(values), encoding="utf-8")


def verdicts(outcome):
    return [
        row
        for row in json.loads(outcome.out)["differences"]
        if row["verdict"] in ("higher", "lower")
    ]


def runs_with_a_verdict(runs, count):
    reverse("takeout")
    game_rules, found = games.find("takeout"), 0
    pair = [
        setups.prepare("takeout", game_rules.pack(pack).text, {}, 2)
        for pack in (None, "reversed.toml")
    ]
    for seed in range(runs):
        run, variants = (
            Run(["bot:medium"] * 2, count, seed, 1),
            [Variant("", setup) for setup in pair],
        )
        run.play(
            variants,
            (comparison := Comparison(game_rules, lab_of(game_rules).study, run, variants)).add,
        )
        found += any(
            row["verdict"] in ("higher", "lower") for row in comparison.as_json()["differences"]
        )
    return found


@pytest.mark.parametrize("count", [5, 100])
@pytest.mark.slow
def test_equal_decks_get_any_verdict_in_at_most_one_run_in_twenty(count):
    assert runs_with_a_verdict(400, count) <= 20


@pytest.mark.parametrize(
    "words",
    [
        "takeout --games 20000",
        "point-chef --games 500",
        "dinner-rush --games 100",
    ],
)
@pytest.mark.slow
def test_the_order_of_a_packs_lines_gets_no_verdict(cli, words):
    reverse(words.split()[0])
    assert verdicts(cli(f"compare {words} reversed.toml --json")) == []


def test_the_order_of_a_decks_lines_leaves_each_cards_record(cli):
    reverse("takeout")
    found = json.loads(cli("compare takeout reversed.toml --games 10000 --json").out)["variants"]
    usual, turned = (
        {
            name: (card["won"] / card["played"], card["played"] / 10_000)
            for name, card in variant["tables"]["cards"].items()
        }
        for variant in found
    )
    assert [name for name in usual if usual[name] != pytest.approx(turned[name], abs=0.045)] == []


def test_of_equal_recipes_the_first_is_sold_no_more_than_the_last(cli):
    document = Document(games.find("dinner-rush").pack("house-menu").text)
    recipes = [document.data["recipe"][9] | {"name": f"Dish {at}"} for at in range(28)]
    Path("menu.toml").write_text(document.bare({("recipe",): recipes}), "utf-8")
    found = cli("simulate dinner-rush --pack menu.toml --games 60 --json")
    sold = [recipe["sold"] for recipe in json.loads(found.out)["tables"]["recipes"].values()]
    assert sum(sold[:14]) / sum(sold) == pytest.approx(0.5, abs=0.05)


@pytest.mark.slow
def test_a_mirrored_board_favours_neither_side():
    wins = simulate("point-chef", "medium,medium", 1500)["winner_seat"]
    assert (found := stats.share(wins[0], 1500)).low < 0.5 < found.high


@pytest.mark.parametrize("name", ["takeout", "dinner-rush"])
def test_names_change_no_game(cli, name):
    text = re.sub(
        r'name = "(.*?)"',
        lambda match: f'name = "{match[1][::-1]} Deluxe"',
        games.find(name).pack().text,
    )
    Path("renamed.toml").write_text(text, encoding="utf-8")
    found = json.loads(cli(f"compare {name} renamed.toml --games 20 --json").out)
    assert {row["verdict"] for row in found["differences"]} == {"same"}


@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize("name", GAMES)
def test_a_few_games_give_possible_intervals_with_some_width(cli, name, count):
    reverse(name)
    for row in json.loads(cli(f"compare {name} reversed.toml --games {count} --json").out)[
        "differences"
    ]:
        most = 100 if "%" in row["metric"] else {"stars": 4, "turns": 200}.get(row["metric"], 800)
        assert -most <= row["low"] <= row["change"] <= row["high"] <= most
        assert (row["low"] < row["high"], row["verdict"] in ("same", "noise")) == (True, True)
    report = cli(f"simulate {name} --games {count}").out
    assert not re.search(r"\binf\b|-\d+\.\d+ to ", report)
    assert "Raise --games" in report


def test_a_rigged_board_is_warned_of_first_and_shows_the_planted_difference(cli):
    Path("fair.toml").write_text(FAIR, "utf-8")
    Path("rigged.toml").write_text(RIGGED, "utf-8")
    report = cli("simulate point-chef --pack rigged.toml --games 200").out
    assert (
        report.splitlines()[4]
        == "  The sides are unfair: side 1 wins 100% of the games (200 of 200)."
    )
    assert re.search(r"Wins by side\n  side 1 .* 100.0%", report)
    found = cli("compare point-chef fair.toml rigged.toml --games 200 --json")
    (side,) = (verdict for verdict in verdicts(found) if verdict["metric"] == "side 1 wins, %")
    assert (side["baseline"] + side["change"], side["low"] > 30) == (pytest.approx(100), True)
    assert (
        "rigged.toml: The sides are unfair" in cli("compare point-chef rigged.toml --games 50").out
    )


@pytest.mark.parametrize(
    ("words", "warning"),
    [
        ("point-chef --pack short.toml --rule meals=1", "the starter wins"),
        ("point-chef --rule turn_limit=6", "Play stalls"),
        ("takeout --rule turn_limit=2", "over almost at once"),
        ("dinner-rush --players bot:random", "first star is out of reach"),
    ],
)
def test_other_faults_are_put_in_words(cli, words, warning):
    Path("short.toml").write_text(
        "game = 'point-chef'\nboard = '''\n1-o-o-2\n  | |\nB-o-o-A\n'''", "utf-8"
    )
    assert warning in " ".join(
        json.loads(cli(f"simulate {words} --games 60 --json").out)["warnings"]
    )


@pytest.mark.parametrize("name", GAMES)
def test_a_default_pack_gets_no_warning(cli, name):
    assert "Warning" not in cli(f"simulate {name} --games 100").out


def test_a_handicap_is_on_the_line_of_its_side(cli):
    assert (
        "\n  side 1 (no Waiter) " in cli("simulate point-chef --rule handicap=waiter --games 9").out
    )
    assert (
        "\n  side 1 (no Waiter) wins"
        in cli("compare point-chef --sweep handicap=off,waiter --games 9").out
    )


def test_sweeps_cross_rules_players_and_counts(cli):
    found = cli(
        "compare takeout --sweep players=2,4 --sweep count:dabao=5,0 --sweep hand_size=5,3 --games 30 --json"
    )
    variants = json.loads(found.out)["variants"]
    assert variants[-1]["variant"] == "players=4 count:dabao=0 hand_size=3"
    seen = [(len(variant["wins"]), "Dabao" in variant["tables"]["cards"]) for variant in variants]
    assert seen == [(seats, has) for seats in (2, 4) for has in (True, True, False, False)]


def test_a_sweep_can_count_a_recipe(cli):
    found = cli("compare dinner-rush --games 2 --json --sweep", "Miso Soup=0,3")
    drawn = [
        row["tables"]["recipes"].get("Miso Soup", {}).get("drawn")
        for row in json.loads(found.out)["variants"]
    ]
    assert drawn == [None, 6]


def test_a_sweep_reaches_a_tuning_number(cli):
    found = cli(
        "compare dinner-rush --games 30 --json --sweep server.walk.speed=12,2 --rule habit=walk"
    )
    quick, slow = (variant["median_dollars"] for variant in json.loads(found.out)["variants"])
    assert quick > 1.1 * slow
    assert "speed" in Document(cli("rules dinner-rush --tuning").out).data["server"]["walk"]
    assert "from 2 to 100" in cli("compare dinner-rush --sweep server.walk.speed=12,101").err


@pytest.mark.parametrize(
    ("sweeps", "cause"),
    [
        ("hand_size=3,4 --sweep Hand-Size=5", "swept twice"),
        ("count:Dabo=1,2", 'Did you mean "Dabao"?'),
        ("count:Dabao=1,many", "can't be 'many'"),
        ("count:Dabao=1,50", "count:Dabao=50: "),
        ("players=2,5", "2 to 4 players"),
        ("hand_size=1,2,3,4,5,6 --sweep turn_limit=1,2,3,4,5,6", "2 to 32 variants, not 36"),
    ],
)
def test_a_bad_sweep_is_refused_with_its_cause(cli, sweeps, cause):
    found = cli(f"compare takeout --sweep {sweeps}")
    assert (found.status > 0, cause in found.err) == (True, True), found.err
