"""OpenSpiel's own checks and searches, on our games."""

import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import kitchen
from kitchen.openspiel import search_bot
from tests.helpers import TURN_GAMES


def dealt(name, seed=1):
    state, rng = pyspiel.load_game(name).new_initial_state(), random.Random(seed)
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize(
    "name", ["kitchen_point_chef", "kitchen_takeout", "kitchen_takeout(players=4)"]
)
def test_each_passes_the_random_simulation_test(name):
    game = pyspiel.load_game(name)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
    assert game.num_players() == (4 if "4" in name else 2)


def test_its_ismcts_plays_a_whole_game_with_its_own_rollouts():
    game, rng = pyspiel.load_game("kitchen_takeout"), np.random.RandomState(1)
    search = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2, 5, random_state=rng)
    state = dealt("kitchen_takeout")
    while not state.is_terminal():
        state.apply_action(search.step(state))
    assert sorted(state.returns()) == [-1, 1]


def test_its_mcts_chooses_a_legal_action_with_its_own_rollouts():
    state, rng = dealt("kitchen_point_chef"), np.random.RandomState(1)
    search = mcts.MCTSBot(
        state.get_game(), 2, 5, mcts.RandomRolloutEvaluator(1, rng), random_state=rng
    )
    assert search.step(state) in state.legal_actions()


def test_resampling_changes_only_what_the_player_cannot_see():
    state = dealt("kitchen_takeout")
    others = [state.resample_from_infostate(0, random.Random(seed).random) for seed in range(9)]
    assert {it.information_state_string(0) for it in others} == {state.information_state_string(0)}
    assert len({it.information_state_string(1) for it in others}) > 5


def test_every_roll_is_a_chance_node_so_a_search_cannot_foresee_it():
    state, rng, rolls = dealt("kitchen_point_chef"), random.Random(1), 0
    while not state.is_terminal() and rolls < 10:
        if state.is_chance_node():
            rolls += 1
            assert len({str(state.child(seed)) for seed in state.legal_actions()}) > 1
        state.apply_action(rng.choice(state.legal_actions()))
    assert rolls


@pytest.mark.parametrize("name", TURN_GAMES)
def test_the_search_sits_at_our_table(name):
    game, search = kitchen.new_game(name, 2, 1), search_bot(30, seed=1)
    for _ in range(12):
        action = search(game.seat(None))
        assert action in game.legal_actions()
        game.apply(action)
