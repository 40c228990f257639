import pytest
from pettingzoo.test import api_test, seed_test

import kitchen
from kitchen.pettingzoo import env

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
