import numpy as np
import pytest

import kitchen
from kitchen.batch import Batch
from kitchen.pettingzoo import env
from tests.helpers import GAMES, TURN_GAMES


def steps(batch, count):
    rng, step = np.random.default_rng(0), batch.reset()
    for _ in range(count):
        yield step
        step = batch.step((rng.random(step.masks.shape) * step.masks).argmax(1))


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_fixes_a_batch_on_any_number_of_threads(name):
    one, three, other = (
        b"".join(
            array.tobytes()
            for step in steps(Batch(name, 21, 2, seed, threads=n), 60)
            for array in step
        )
        for seed, n in ((1, 1), (1, 3), (2, 1))
    )
    assert one == three != other


def test_a_finished_game_pays_its_seats_and_starts_again():
    ends = [
        (step.rewards[at], step.observations[at], step.masks[at])
        for step in steps(Batch("takeout", 16, 3, 1), 300)
        for at in np.flatnonzero(step.done)
    ]
    assert len(ends) > 20
    for rewards, seen, mask in ends:
        assert (sorted(rewards), seen[-1], mask.sum()) == ([-1, -1, 1], 0, 2)


def test_a_batch_sees_what_pettingzoo_sees():
    """Point Chef's first three moves have no dice, once it is known who starts."""
    batch, table = Batch("point-chef", 1, seed=1), env("point-chef")
    step = batch.reset()
    for seed in range(20):
        table.reset(seed=seed)
        if table.agent_selection == f"player_{step.to_move[0]}":
            break
    for _ in range(4):
        seen = table.observe(table.agent_selection)
        assert (seen["observation"] == step.observations[0]).all()
        assert (seen["action_mask"] == step.masks[0]).all()
        table.step(action := step.masks[0].nonzero()[0][-1])
        step = batch.step([action])


@pytest.mark.parametrize("name", TURN_GAMES)
def test_an_illegal_action_names_its_game_and_moves_none(name):
    batch, twin = (Batch(name, 3, seed=1) for _ in range(2))
    legal = (first := batch.reset()).masks.argmax(1)
    twin.reset()
    for wrong in (first.masks[2].argmin(), -1, 10**6):
        with pytest.raises(kitchen.IllegalActionError, match=r"(?i)game 2\b"):
            batch.step([*legal[:2], wrong])
    assert (batch.step(legal).observations == twin.step(legal).observations).all()


def test_an_earlier_step_keeps_its_arrays():
    batch = Batch("takeout", 4, seed=1)
    first = batch.reset()
    kept = first.observations.copy()
    assert (batch.step(first.masks.argmax(1)).observations != kept).any()
    assert (first.observations == kept).all()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Batch("takeout", 0), "count must be"),
        (lambda: Batch("takeout", 10**6, 4), "limit of 2 GB"),
        (lambda: Batch("takeout", threads=0), "threads must be"),
        (lambda: Batch("takeout", 2).step([0, 0]), "Call reset"),
        (
            lambda: (batch := Batch("takeout", 2)).reset() and batch.step([0]),
            "needs 2 whole numbers",
        ),
        (lambda: (batch := Batch("takeout", 2)).reset() and batch.step([0.0, 1.0]), "not float64"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, cause):
    with pytest.raises(kitchen.KitchenError, match=cause):
        call()
