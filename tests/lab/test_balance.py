"""What the lab says of luck, skill and the strongest card, and of the built-in packs."""

import json
from pathlib import Path

import pytest

from kitchen import games
from kitchen.games.dinner_rush.menu import Menu
from kitchen.storage import packs
from tests.helpers import GAMES

FOODS = "".join(
    f"{taste},{taste},,6\n" for taste in ["sweet", "sour", "salty", "spicy", "bitter", "cold"]
)
BUILT_IN = [(game, name) for game in GAMES for name in packs.built_in_files(game)]


def deck(*rows):
    Path("deck.csv").write_text("name,tastes,effect,count\n" + FOODS + "\n".join(rows), "utf-8")
    return "--pack deck.csv"


def ran(cli, words, *more):
    return json.loads(cli(words, *more, "--json").out)


def balance(found):
    return {row["metric"].split()[0]: row for row in found["balance"]}


def test_a_card_that_wins_by_itself_is_warned_of_and_makes_the_deal_decide(cli):
    fair = ran(cli, f"simulate takeout {deck()} --games 400")
    rigged = ran(
        cli, f"simulate takeout {deck('Feast,sweet sour salty spicy bitter cold,,4')} --games 400"
    )
    assert not any("far ahead" in warning for warning in fair["warnings"])
    assert any(warning.startswith("Feast is far ahead") for warning in rigged["warnings"])
    assert balance(rigged)["card"]["low"] > balance(fair)["card"]["high"]
    assert balance(rigged)["deal"]["low"] > balance(fair)["deal"]["high"]
    assert balance(rigged)["skill"]["value"] < balance(fair)["skill"]["low"]


def test_a_cards_lead_is_the_strength_that_cards_finds_by_experiment(cli):
    pack = deck("Thief,,move 2 from rival meal to my meal,2")
    found = ran(cli, f"simulate takeout {pack} --games 1 --players bot:random,bot:random")
    assert "balance" not in found
    tuned = ran(cli, f"tune takeout {pack} --games 3000 -o out.csv --target", "card lead=..99")
    (card,) = ran(cli, f"cards takeout {pack} --games 400 --only thief")["cards"]
    assert card["low"] < tuned["targets"][0]["value"] < card["high"]


def test_tune_tames_a_card_by_the_number_in_its_effect(cli):
    pack = deck("Helping,,Move 5 from KITCHEN to my meal,2")
    found = ran(cli, f"tune takeout {pack} --games 1500 -o out.csv --target", "card lead=..22")
    assert found["met"]
    assert any(change.startswith('Helping: "move" count from 5') for change in found["changes"])
    assert " from KITCHEN to my meal" in Path("out.csv").read_text("utf-8")


@pytest.mark.parametrize("target", ["deal=..99", "skill=1.."])
def test_the_deal_and_skill_can_be_targets(cli, target):
    (figure,) = ran(cli, f"tune takeout --games 40 -o out.toml --target {target}")["targets"]
    assert (figure["metric"].split()[0], figure["met"]) == (target.partition("=")[0], True)


def test_one_card_stops_early_once_it_is_clear_and_is_measured_by_two_levels(cli):
    pack = deck("Feast,sweet sour salty spicy bitter,,1")
    found = ran(cli, f"cards takeout {pack} --games 3200 --only Feast")
    (card,) = found["cards"]
    assert (card["games"] < 3200, card["low"] > 20) == (True, True)
    assert (found["second_opinion"]["bot"], found["second_opinion"]["disagrees"]) == (
        "bot:hard",
        False,
    )
    assert (
        'has no card "Fest". Did you mean "Feast"?' in cli(f"cards takeout {pack} --only Fest").err
    )


def test_it_says_when_two_levels_disagree(cli):
    # Random bots give this away at any time, and good ones keep it until it wins.
    pack = deck("Swap,,swap my meal with rival meal,1")
    said = cli(f"cards takeout {pack} --games 1600 --only Swap --players bot:random,bot:random").out
    assert "The levels disagree" in " ".join(said.split())


@pytest.mark.slow
def test_stopping_early_keeps_the_intervals_honest(cli):
    """A deck of one card that is dealt anyway makes that card worth exactly nothing."""
    Path("deck.csv").write_text("name,tastes,count\nA,any,20\nB,any,20\n", "utf-8")
    words = "cards takeout --pack deck.csv --games 1600 --players bot:random,bot:random --seed"
    cards = [ran(cli, words, str(seed))["cards"] for seed in range(100)]
    assert sum(any(not card["low"] <= 0 <= card["high"] for card in run) for run in cards) <= 5


@pytest.mark.slow
def test_tune_keeps_a_menu_sensible(cli):
    found = cli("tune dinner-rush --games 40 -o out.toml --target dollars=190..205")
    before, after = Menu.of(games.find("dinner-rush").pack()), Menu.of(packs.read(Path("out.toml")))
    for old, new in zip(before.easy, after.easy, strict=True):
        lowest = sum(min(die.numbers, default=1) for die in new.stack)
        assert new == old or (new.quality > lowest and abs(new.quality / old.quality - 1) <= 2 / 3)
    assert (found.status, cli("pack check out.toml").err) == (0, "")


def test_pack_check_warns_of_a_recipe_that_no_roll_can_fail(cli):
    side = "{{ quality = {}, stack = ['green', '{}'] }}".format
    sides = {
        "Sure": side(2, "brown"),
        "Low": side(3, "brown"),
        "Fussy": side(2, "brown 1 2"),
        "Dear": side(9, "brown"),
    }
    rows = (
        f"[[recipe]]\nname = '{name}'\neasy = {it}\nhard = {side(9, 'brown')}\n"
        for name, it in sides.items()
    )
    Path("menu.toml").write_text("game = 'dinner-rush'\n" + "".join(rows), "utf-8")
    found = cli("pack check menu.toml")
    assert (found.status, found.err.count("Warning"), "fail Sure on Easy" in found.err) == (
        0,
        1,
        True,
    )


@pytest.mark.parametrize(("game", "name"), BUILT_IN)
def test_no_built_in_pack_is_warned_of_when_checked(cli, game, name):
    assert cli("pack check", packs.built_in_files(game)[name]).err == ""


@pytest.mark.slow
@pytest.mark.parametrize(("game", "name"), BUILT_IN)
def test_no_built_in_pack_is_warned_of_when_played(cli, game, name):
    count = 40_000 if game == "takeout" else 1500
    assert ran(cli, f"simulate {game} --pack {name} --games {count} --seed 77")["warnings"] == []
