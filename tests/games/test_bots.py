"""Small seeded runs that catch a bot or a pack going wrong. `scripts/balance` has the full ones."""

import functools
import itertools

import pytest

from kitchen.core import Halt
from kitchen.games.dinner_rush.lab import pace
from kitchen.lab import stats
from kitchen.storage import packs
from scripts import duels
from scripts.duels import point_chef, wrappers
from tests.helpers import ROOT, TURN_GAMES, finished, simulate, start

LADDER = list(itertools.pairwise(["expert", "hard", "medium", "easy", "random"]))
BOARDS = packs.available("point-chef")[0]


def shifts(level, count, **rules):
    return simulate("dinner-rush", ",".join([level] * 4), count, **rules)


@pytest.mark.parametrize(("better", "worse"), LADDER)
@pytest.mark.slow
def test_each_level_beats_the_one_below_at_point_chef(better, worse):
    # Hard leads medium by only nine points, and the expert's games are slow.
    count = 400 if better == "expert" else 1000
    wins = simulate("point-chef", f"{better},{worse}", count)["winner"]
    assert stats.share(wins[0], count).low > 0.5


# The expert's lead over the hard bot takes minutes of games to show, so `scripts/balance` has it.
@pytest.mark.parametrize(
    ("better", "worse", "count"),
    [("expert", "medium", 80), ("hard", "medium", 80), *((*pair, 500) for pair in LADDER[2:])],
)
def test_each_level_beats_a_lower_one_at_takeout(better, worse, count):
    wins = simulate("takeout", f"{better},{worse}", count, bot_budget=500)["winner"]
    assert stats.share(wins[0], count).low > 0.5


@pytest.mark.parametrize(
    ("name", "pack", "checksum"),
    [("point-chef", "cafe", "08b40f8d9ea94e20"), ("takeout", "lunch", "eaeee5a4cfa8f744")],
)
def test_the_expert_plays_the_same_moves_on_every_platform(name, pack, checksum):
    file = str(ROOT / f"tests/stored/059d740/home/packs/{pack}.toml")
    assert f"{finished(name, 'expert,expert', pack=file).native.checksum:016x}" == checksum


@pytest.mark.parametrize("name", TURN_GAMES)
def test_a_hint_repeats_exactly_whatever_the_bots_budget(name):
    small, large = (
        start(name, "Ana,Bo", bot_budget=budget).advise(Halt()) for budget in (100, 1000)
    )
    assert small == large
    assert 0.1 < small[0].chance < 0.9


@pytest.mark.parametrize("board", BOARDS)
def test_each_board_is_even_ends_and_has_fights(board):
    found = simulate("point-chef", "expert,expert", 500, board, bot_budget=1)
    assert found["winner_turn_order"][0] / 500 == pytest.approx(0.5, abs=0.07)
    assert found["turn_limit_hit"][1] < 5
    assert stats.median(found["fights"]) >= 2


@pytest.mark.parametrize("board", BOARDS)
def test_a_wall_of_head_chefs_loses_to_the_hard_bot(board):
    pair = duels.Scripted(point_chef.IDEAS["wall"]), duels.Bot("hard")
    assert sum(duels.score("point-chef", board, pair, seed) for seed in range(30)) < 12


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_deck_is_even_and_ends(seats):
    found = simulate("takeout", ",".join(["medium"] * seats), 10_000)
    shares = [found["winner_turn_order"][place] / 10_000 for place in range(seats)]
    assert shares == pytest.approx([1 / seats] * seats, abs=0.05)
    assert found["turn_limit_hit"][1] < 50


def test_stars_follow_skill():
    mashed, easy, hard = (shifts(level, 100) for level in ("random", "easy", "hard"))
    assert mashed["stars"] == {0: 100}
    assert 1 <= stats.median(easy["stars"]) <= 2
    assert easy["lost"][1] < 10
    assert stats.median(hard["stars"]) >= 3


def test_four_stars_can_be_reached():
    assert shifts("hard", 100)["stars"][4] > 0


@functools.cache
def earnings(crew="hard,hard,hard,hard", **rules):
    return stats.mean(simulate("dinner-rush", crew, 50, **rules)["cents"])


@pytest.mark.parametrize("seat", range(4))
def test_one_easy_bot_costs_a_hard_crew_in_any_role(seat):
    crew = ",".join("easy" if at == seat else "hard" for at in range(4))
    assert earnings(crew, level="quiet-night").high < earnings(level="quiet-night").low


@pytest.mark.parametrize(
    ("level", "habit"),
    [
        *(("by-the-book", habit) for habit in ("no-aim", "first-tips")),
        *(("quiet-night", habit) for habit in ("creep", "never-help", "always-help")),
        *(("quiet-night", habit) for habit in ("rhythm-grills", "rhythm-tongs")),
    ],
)
def test_a_lazy_habit_costs(level, habit):
    assert earnings(level=level, habit=habit).high < earnings(level=level).low


@pytest.mark.slow
def test_calling_tickets_as_they_are_drawn_costs_a_little():
    usual, lazy = (
        stats.mean(simulate("dinner-rush", "hard,hard,hard,hard", 200, **rules)["cents"])
        for rules in ({}, {"habit": "drawn-order"})
    )
    assert lazy.high < usual.low


def test_approving_every_dish_costs_when_the_kitchen_makes_mistakes():
    crew = "hard,newcomer,newcomer,hard"
    assert earnings(crew, habit="approve-all").value < earnings(crew).low


def test_every_role_of_a_medium_crew_starts_at_once_and_seldom_pauses_on_a_quiet_night():
    found = simulate("dinner-rush", "medium,medium,medium,medium", 40, level="quiet-night")
    assert pace.dishes_a_minute(found) >= 3.2
    for role, pauses in pace.by_role(found).items():
        assert pauses.first_tap <= 5, role
        assert pauses.median_longest_pause <= 6, role
        assert pauses.paused_share <= 0.15, role


def test_newcomers_mostly_take_a_star_on_their_first_day_and_earn_less_than_medium_bots():
    new, medium = (
        simulate("dinner-rush", ",".join([bot] * 4), 60, level="first-day")
        for bot in ("newcomer", "medium")
    )
    assert new["stars"][0] <= 10
    assert stats.mean(new["cents"]).high < stats.mean(medium["cents"]).low


@pytest.mark.parametrize("seats", [2, 3])
def test_bots_can_share_roles(seats):
    assert stats.median(simulate("dinner-rush", ",".join(["medium"] * seats), 20)["stars"]) >= 2


@pytest.mark.parametrize("name", wrappers.ACTIONS)
def test_each_wrapper_names_a_sort_of_action_that_exists(name):
    actions = start(name, "Ana,Bo").native.setup.every_action()
    sorts = {sort for action in actions for sort in (action.kind, action.fields.get("worker"))}
    assert {*wrappers.ACTIONS[name]} <= sorts


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "pack", "level", "sort"),
    [
        ("takeout", None, "medium", "discard"),
        ("takeout", None, "medium", "draw_table"),
        ("takeout", None, "easy", "discard"),
        ("point-chef", "banquet", "easy", "stop"),
    ],
)
def test_a_veto_gains_a_bot_under_three_points(name, pack, level, sort):
    pair = wrappers.Wrapped(level, sort, is_for=False), duels.Bot(level)
    assert sum(duels.scores(name, pack, pair, range(6000))) / 6000 < 0.53
