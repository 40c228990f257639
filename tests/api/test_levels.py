"""Dinner Rush's levels and its newcomer, through every way of starting a game."""

import json
import random

import numpy as np
import pytest

import kitchen
from kitchen import games
from kitchen.batch import Batch
from kitchen.pettingzoo import gym_env, parallel_env
from tests.helpers import TURN_GAMES, start
from tests.host.table import opener

FACTS = games.find("dinner-rush").facts
LEVELS = next(rule.choices for rule in FACTS.house_rules if rule.key == "level")
EXTRAS = ("prep", "helping", "diners", "deliveries", "last_orders")


def opening(**rules):
    return kitchen.new_game("dinner-rush", 4, 1, rules=rules).view(0)


def rules_at(**rules):
    return start("dinner-rush", "Ana,Bo", **rules).facts.rules


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_has_our_extras_but_the_printed_one_which_is_the_default(level):
    view = opening(level=level)
    assert {getattr(view.extras, name) for name in EXTRAS} == {level != "by-the-book"}
    assert (view == opening()) == (level == "by-the-book")


@pytest.mark.parametrize("order", [1, -1])
def test_a_rule_that_is_given_overrides_the_levels_and_leaves_the_rest(order):
    given = dict([("level", "first-day"), ("timer", 30), ("diners", "off")][::order])
    usual, changed = opening(level="first-day"), opening(**given)
    assert (usual.full_sand, usual.extras.diners) == (4000, True)
    assert (changed.full_sand, changed.extras.diners) == (3000, False)
    assert (changed.dealt, changed.auto_flip, changed.extras.helping) == (usual.dealt, True, True)


def test_a_simulated_shift_keeps_its_level_and_its_override_in_its_save(cli):
    words = "simulate dinner-rush --games 1 --rule level=first-day --rule hints=off --save-game 1"
    assert cli(words, "shift.json").status == 0
    view = kitchen.load("shift.json").view(0)
    assert (view.dealt, view.extras.helping, view.extras.hints) == (
        opening(level="first-day").dealt,
        True,
        False,
    )


def batch_sees(rules):
    return Batch("dinner-rush", 2, 4, 1, rules=rules).reset().observations


def pettingzoo_sees(rules):
    seen, _ = parallel_env("dinner-rush", rules=rules).reset(seed=1)
    return np.array([own["observation"] for own in seen.values()])


def gymnasium_sees(rules):
    return gym_env("dinner-rush", rules=rules).reset(seed=1)[0]["observation"]


@pytest.mark.parametrize("sees", [batch_sees, pettingzoo_sees, gymnasium_sees])
def test_a_learner_gets_a_levels_rules_and_may_override_one(sees):
    level = {"level": "first-day"}
    named, spelt, changed, printed = map(
        sees, (level, FACTS.presets(level), level | {"timer": 30}, {})
    )
    assert named.tolist() == spelt.tolist()
    assert printed.tolist() != named.tolist() != changed.tolist() != printed.tolist()


def test_on_a_change_of_level_its_rules_follow_and_the_tables_own_stay():
    before = rules_at(level="first-day", timer=60, server="hard")
    after = FACTS.with_changes(before, {"level": "full-house"})
    assert after == rules_at(level="full-house", timer=60, server="hard")
    assert (before["shift"], after["shift"], after["line_cook"]) == ("short", "full", "medium")


def test_a_change_comes_before_the_new_levels_rule_and_changes_nothing_else():
    before = rules_at(level="quiet-night")
    assert FACTS.with_changes(before, {"notes": "off"}) == {**before, "notes": "off"}
    changes = {"level": "critic", "recipes": "easy"}
    assert FACTS.with_changes(before, changes) == rules_at(**changes)


def test_playing_again_at_another_level_is_that_level():
    last = start("dinner-rush", "Ana,Bo", level="first-day")
    again = opener().retry(last, {"level": "quiet-night"}).session
    assert again.outcome.house_rules == {"level": "quiet-night"}


def test_a_newcomer_plays_the_same_shifts_from_the_same_seed(cli):
    words = "simulate dinner-rush --players bot:newcomer --rule level=first-day --games 3 --seed"
    first, again, other = (cli(words, seed, "--csv").out for seed in (1, 1, 2))
    assert first == again != other
    assert json.loads(cli(words, 1, "--json").out)["dishes_a_minute"] > 0.5


@pytest.mark.parametrize("name", TURN_GAMES)
@pytest.mark.parametrize("command", ["simulate", "play --plain"])
def test_a_game_with_turns_refuses_a_newcomer_and_names_its_own_beginner(cli, name, command):
    found = cli(command, name, "--players", "bot:newcomer,bot:easy")
    assert found.status > 0
    assert f"{name} has no newcomer bot. Its beginner is bot:easy." in found.err


@pytest.mark.parametrize("players", [2, 4])
def test_no_mask_or_list_of_legal_actions_has_a_hop_or_an_assist(players):
    rules, rng = {"level": "first-day"}, random.Random(1)
    tables = (
        Batch("dinner-rush", 1, players, rules=rules),
        parallel_env("dinner-rush", players, rules=rules),
        gym_env("dinner-rush", ["easy"] * (players - 1), rules=rules),
    )
    kinds = {action.kind for table in tables for action in table.actions if action}
    game, legal = kitchen.new_game("dinner-rush", players, 1, rules=rules), set()
    for _ in range(100):
        for seat in range(players):
            if actions := game.legal_actions(seat):
                legal |= {action.kind for action in actions}
                game.apply(rng.choice(actions), seat)
        game.advance(20)
    assert {"help", "throw", "grip"} <= legal <= kinds
    assert kinds & {"hop", "assist"} == set()
