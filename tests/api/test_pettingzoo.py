import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

import kitchen
from kitchen.pettingzoo import env, gym_env, parallel_env
from tests.helpers import GAMES

TABLES = [("takeout", 2), ("takeout", 4), ("point-chef", 2)]


@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize(("name", "players"), TABLES)
def test_pettingzoos_own_checks_pass(name, players, capsys):
    api_test(env(name, players=players), num_cycles=300)
    seed_test(lambda: env(name, players=players), num_cycles=100)
    assert "Passed API test" in capsys.readouterr().out


def test_the_winner_gets_one_and_the_others_minus_one():
    table, rewards = env("takeout", players=3), []
    table.reset(seed=1)
    for _ in table.agent_iter():
        seen, reward, over, *_ = table.last()
        rewards += [reward] if over else []
        table.step(None if over else int(seen["action_mask"].argmax()))
    assert sorted(rewards) == [-1, -1, 1]


def test_an_observation_tells_nothing_of_a_rivals_draw():
    table, changes = env("takeout"), set()
    for seed in range(20):
        table.reset(seed=seed)
        rival = next(agent for agent in table.agents if agent != table.agent_selection)
        before = table.observe(rival)
        table.step(0)
        after = table.observe(rival)
        changes.add((after["observation"] - before["observation"]).tobytes())
        assert not after["action_mask"].any()
    assert len(changes) == 1


def test_a_real_time_game_is_refused():
    with pytest.raises(kitchen.KitchenError, match="real time"):
        env("dinner-rush")


def test_an_unknown_render_mode_is_refused():
    with pytest.raises(kitchen.KitchenError, match="render_mode must be"):
        env("takeout", render_mode="nonsense")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_pettingzoos_parallel_checks_pass(players, capsys):
    def make():
        return parallel_env("dinner-rush", players)

    parallel_api_test(make(), num_cycles=400)
    parallel_seed_test(make, num_cycles=100)
    assert "Passed Parallel API test" in capsys.readouterr().out


def test_a_learners_rewards_add_up_to_the_dollars_of_its_shift():
    table = gym_env("dinner-rush", "hard", seat=0, rules={"shift": "short", "auto_flip": "on"})
    chef, earned, is_over = kitchen.bot("hard", 1), 0, False
    table.reset(seed=1)
    game = kitchen.Game(table._table.session)
    while not is_over:
        _, reward, is_over, _, _ = table.step(table.actions.index(chef(game.seat(0))))
        earned += reward
    assert earned == game.view(0).cents / 100 > 0


@pytest.mark.filterwarnings("ignore:.*alternative render modes")
@pytest.mark.parametrize("name", GAMES)
def test_gymnasiums_own_check_passes(name):
    table = gym_env(name, seat=1)
    check_env(table)
    seen, _ = table.reset(seed=1)
    assert seen["action_mask"].any()
    assert (table.action_masks() == seen["action_mask"]).all()


def test_a_learner_that_takes_the_first_action_mostly_loses_to_the_bots():
    table, rewards = gym_env("takeout", ["medium", "medium"], seat=2), []
    for seed in range(30):
        (seen, _), is_over = table.reset(seed=seed), False
        while not is_over:
            seen, reward, is_over, _, _ = table.step(seen["action_mask"].argmax())
        rewards.append(reward)
    assert set(rewards) <= {-1, 1}
    assert sum(rewards) < -10


def test_a_masked_action_loses_and_says_why():
    table = gym_env("takeout")
    seen, _ = table.reset(seed=1)
    _, reward, is_over, _, info = table.step(seen["action_mask"].argmin())
    assert (reward, is_over, "(T5)" in info["illegal"]) == (-1, True, True)
