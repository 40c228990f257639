import csv
import json
import signal
from pathlib import Path

import pytest

import kitchen
from kitchen.lab import runs
from tests.helpers import GAMES, TURN_GAMES


def figures(outcome):
    found = json.loads(outcome.out)
    assert found.pop("seconds") > 0
    return found


@pytest.mark.parametrize("name", GAMES)
def test_results_are_the_same_on_any_number_of_threads(cli, name):
    words = f"simulate {name} --players bot:easy,bot:random --games 40 --seed 3 --threads"
    assert figures(cli(words, 1, "--json")) == figures(cli(words, 3, "--json"))
    assert cli(words, 1, "--csv").out == cli(words, 3, "--csv").out


@pytest.mark.parametrize("name", TURN_GAMES)
def test_json_csv_and_a_saved_game_agree(cli, name):
    words = f"simulate {name} --players bot:easy,bot:medium --games 50"
    totals = figures(cli(words, "--json", "--save-game", 8, "game.json"))
    rows = list(csv.DictReader(cli(words, "--csv").out.splitlines()))
    assert totals["games"] == len(rows) == sum(totals["wins"]) + totals["draws"]
    assert totals["wins"] == [sum(row["winner"] == place for row in rows) for place in "01"]
    assert totals["decisions"] == sum(int(row["decisions"]) for row in rows)
    assert totals["turn_limit_hits"] == 0
    assert kitchen.load("game.json").winners == [int(rows[7]["winner_seat"])]


def test_a_simulated_shift_replays_to_its_reported_dollars(cli):
    totals = figures(cli("simulate dinner-rush --games 1 --json --save-game 1 shift.json"))
    view = kitchen.load("shift.json").view(0)
    assert (totals["median_dollars"], totals["losses"]) == (view.cents / 100, 0)
    assert totals["ticks"] >= view.clock > 0


@pytest.mark.parametrize(
    ("name", "sections"),
    [
        ("takeout", ["Wins by player", "Wins by who started", "Lead changes", "Mapo Tofu"]),
        ("point-chef", ["at the turn limit", "Bartender", "Fights", "Spills"]),
        ("dinner-rush", ["Earnings", "Stars", "Drops by station", "Wedding Cake"]),
    ],
)
def test_the_report_has_its_sections_and_fits_80_columns(cli, name, sections):
    report = cli(f"simulate {name} --games 30 --ascii").out
    assert [section for section in sections if section not in report] == []
    assert report.isascii()
    assert max(map(len, report.splitlines())) <= 80


@pytest.mark.parametrize("name", GAMES)
def test_a_pack_compared_with_itself_shows_no_difference(cli, name):
    Path("same.toml").write_text(cli("pack export", name).out, encoding="utf-8")
    words = f"compare {name} same.toml same.toml --games 20"
    assert {found["change"] for found in json.loads(cli(words, "--json").out)["differences"]} == {0}
    assert "no difference beyond noise" in cli(words).out


def test_a_sweep_compares_each_value_with_the_first(cli):
    found = json.loads(cli("compare point-chef --sweep meals=2,1,3 --games 200 --json").out)
    turns = [
        (row["variant"], row["verdict"]) for row in found["differences"] if row["metric"] == "turns"
    ]
    assert turns == [("meals=1", "lower"), ("meals=3", "higher")]


def test_ctrl_c_reports_the_games_that_finished(cli, monkeypatch):
    add = runs.Variant.add

    def interrupt_the_second(variant, batch):
        if variant.games:
            signal.raise_signal(signal.SIGINT)
        add(variant, batch)

    monkeypatch.setattr(runs.Variant, "add", interrupt_the_second)
    outcome = cli("simulate takeout --games 1000000 --threads 2 --json")
    assert outcome.status == 130
    assert (figures(outcome)["games"], figures(outcome)["interrupted"]) == (2, True)
