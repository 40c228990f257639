"""What a trained agent needs, to get from an environment to a seat at the table."""

import itertools
import random

import gymnasium
import numpy as np
import pytest
from pettingzoo.test import render_test

import kitchen
from kitchen.batch import Batch
from kitchen.pettingzoo import env, gym_env, parallel_env
from tests.helpers import GAMES, TURN_GAMES


@pytest.mark.parametrize("name", TURN_GAMES)
def test_a_seat_and_an_environment_with_one_seed_see_the_same_all_game(name):
    game, table, rng = kitchen.new_game(name, 2, 7), env(name), random.Random(1)
    table.reset(seed=7)
    while not game.is_over:
        seat, seen = game.seat(None), table.last()[0]
        numbers, mask = seat.observation()
        assert (numbers.dtype, mask.dtype) == (np.int16, np.bool_)
        assert np.array_equal(numbers, seen["observation"])
        assert np.array_equal(mask, seen["action_mask"])
        assert {*map(seat.action_at, mask.nonzero()[0])} == {*seat.legal_actions()}
        table.step(index := rng.choice(mask.nonzero()[0]))
        game.apply(seat.action_at(index))
    with pytest.raises(kitchen.KitchenError, match="index must be"):
        seat.action_at(-1)


def test_a_seed_deals_the_same_in_the_other_environments():
    numbers = kitchen.new_game("dinner-rush", 4, 7).seat(1).observation()[0]
    seen = parallel_env("dinner-rush").reset(seed=7)[0]["player_1"]
    assert np.array_equal(numbers, seen["observation"])
    game = kitchen.new_game("takeout", 2, 7)
    seen = gym_env("takeout", seat=game.to_move).reset(seed=7)[0]
    assert np.array_equal(game.seat(None).observation()[0], seen["observation"])


@pytest.mark.parametrize("name", GAMES)
def test_the_named_parts_cover_an_observation(name):
    batch = Batch(name, 1)
    size = batch.reset().observations.shape[1]
    assert [*itertools.chain(*(range(size)[part] for part in batch.parts.values()))] == [
        *range(size)
    ]
    assert kitchen.new_game(name).seat(0).parts == batch.parts


def test_a_part_holds_what_its_name_says():
    seat = kitchen.new_game("takeout", 2, 7).seat(0)
    numbers, parts = seat.observation()[0], seat.parts
    assert numbers[parts["hand"]].sum() == len(seat.view.players[0].hand)
    assert numbers[parts["hand_size_1"]] == [seat.view.players[1].hand_size]


@pytest.mark.parametrize("name", GAMES)
def test_any_callable_is_an_opponent(name):
    seats, easy = set(), kitchen.bot("easy", seed=1)

    def watched(seat):
        seats.add(seat.number)
        return easy(seat)

    table = gym_env(
        name, [watched, kitchen.bot("easy"), "hard"][: 1 if name in TURN_GAMES else 3], seat=1
    )
    seen, _ = table.reset(seed=1)
    for _ in range(12):
        seen, *_ = table.step(seen["action_mask"].nonzero()[0][-1])
    assert seats == {0}


def test_an_opponent_that_gives_no_action_is_named():
    starter = kitchen.new_game("takeout", 2, 0).to_move
    with pytest.raises(kitchen.KitchenError, match=f"seat {starter} returned 3"):
        gym_env("takeout", lambda seat: 3, seat=1 - starter).reset(seed=0)


@pytest.mark.parametrize("name", ["Takeout", "PointChef", "DinnerRush"])
def test_gymnasium_makes_each_by_its_id(name):
    table = gymnasium.make(f"kitchen.pettingzoo:kitchen/{name}-v0", render_mode="ansi")
    assert table.reset(seed=1)[0] in table.observation_space
    assert table.render()


@pytest.mark.parametrize("name", TURN_GAMES)
def test_pettingzoo_accepts_the_rendering_and_the_state(name, capsys):
    render_test(lambda render_mode=None: env(name, render_mode=render_mode))
    assert "player_0" in capsys.readouterr().out
    table = env(name)
    table.reset(seed=1)
    assert table.state() in table.state_space
    assert np.array_equal(np.split(table.state(), 2)[1], table.observe("player_1")["observation"])


def test_a_chef_who_never_flips_does_not_make_an_episode_long():
    table, steps = parallel_env("dinner-rush"), 0
    table.reset(seed=1)
    while table.agents:
        *_, cut, _ = table.step({})
        steps += 1
    assert (steps, all(cut.values())) == (300, True)
