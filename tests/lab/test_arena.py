"""`kitchen-tui arena`, and its ratings."""

import json
import random
from collections import Counter
from pathlib import Path

import psutil
import pytest

from kitchen import games
from kitchen.host.results.ratings import expected
from kitchen.lab.arena import ratings

BOTS = """
import os, pathlib, random, time

def first(seat):
    print("thinking")
    return seat.legal_actions()[0]

def twin(seat):
    return seat.legal_actions()[0]

def broken(seat):
    return 1 / 0

def cheat(seat):
    return seat.action("Discard Dabao")

def fatal(seat):
    os._exit(0)

def stuck(seat):
    pathlib.Path(f"{os.getpid()}.pid").touch()
    while True:
        pass
"""


@pytest.fixture(autouse=True)
def bots(home):
    Path("mine.py").write_text(BOTS, encoding="utf-8")


def arena(cli, words):
    found = cli(f"arena {words} --json --threads 1")
    assert found.status == 0, found.err
    return json.loads(found.out)


def test_built_in_bots_are_ranked_on_their_own_scale(cli):
    rows = arena(cli, "takeout bot:easy random bot:hard --games 200")["ratings"]
    assert [row["name"] for row in rows] == ["bot:hard", "bot:easy", "bot:random"]
    assert all(row["low"] < row["rating"] < row["high"] and not row["forfeits"] for row in rows)
    scale = games.find("takeout").bot_ratings
    assert sum(row["rating"] - scale[row["name"]] for row in rows) == pytest.approx(0, abs=2)


def test_paired_seeds_give_two_equal_bots_an_even_score_and_a_yardstick(cli):
    found = arena(cli, "takeout py:mine.py:first py:mine.py:twin --games 2")
    assert found["matches"][0]["score"] == 0.5
    assert found["matches"][1]["bots"][1] == "bot:medium"
    assert len(found["ratings"]) == 2


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("broken", "ZeroDivisionError"),
        ("cheat", "illegal action"),
        ("fatal", "ended its own process"),
        ("stuck", "took more than 0.5 s"),
    ],
)
def test_a_fault_forfeits_one_game_and_the_rest_go_on(cli, name, fault):
    found = arena(cli, f"takeout py:mine.py:{name} bot:random --games 2 --move-time 0.5")
    winner, loser = found["ratings"]
    assert (winner["name"], winner["forfeits"], loser["forfeits"]) == ("bot:random", 0, 2)
    assert fault in loser["first_fault"]
    assert not any(psutil.pid_exists(int(path.stem)) for path in Path().glob("*.pid"))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("dinner-rush bot:easy bot:hard", "cooperative"),
        ("takeout bot:easy", "Name 2 to 16 bots"),
        ("takeout bot:easy easy", "named twice"),
        ("takeout bot:easy Ana", "There is no bot 'Ana'"),
        ("takeout bot:easy py:mine.py:nobody", "no function or other callable named nobody"),
        ("takeout bot:easy bot:hard --move-time nan", "--move-time"),
    ],
)
def test_a_mistake_is_named_before_any_game(cli, words, cause):
    found = cli(f"arena {words}")
    assert (found.status > 0, cause in found.err, found.out) == (True, True, "")


def test_the_intervals_hold_the_true_ratings(monkeypatch):
    monkeypatch.setattr(ratings, "_RESAMPLES", 200)
    rng, true, held = random.Random(1), [1000, 1100, 1350], 0

    def match(a, b):
        odds = expected(true[a], true[b])
        return Counter(((rng.random() < odds) + (rng.random() < odds)) / 2 for _ in range(50))

    for _ in range(60):
        found = ratings.rate(
            3, {pair: match(*pair) for pair in [(0, 1), (0, 2), (1, 2)]}, {0: 1000}
        )
        held += sum(found[at].low < true[at] < found[at].high for at in (1, 2))
    assert 108 <= held < 120
