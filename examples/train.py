"""Trains a Takeout agent by self-play, with PPO in JAX, until it beats the medium bot.

uv run --with jax --with optax python examples/train.py
"""

import itertools
import time
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from agent import WEIGHTS, best_action, listed, terms, think

import kitchen
from kitchen.batch import Batch, Step

GAMES, STEPS, MINIBATCH, HIDDEN = 1024, 32, 2048, 192
TRACE, CLIP, CURIOSITY = 0.7, 0.2, 0.01
ROUNDS = 600

batch = Batch("takeout", GAMES, players=2, seed=1)
pace = optax.linear_schedule(2e-3, 1e-4, ROUNDS * GAMES * STEPS // MINIBATCH)
optimiser = optax.chain(optax.clip_by_global_norm(1), optax.adam(pace))


class Lesson(NamedTuple):
    seen: Any
    legal: Any
    choice: Any
    log_chance: Any
    advantage: Any
    target: Any


def policy(weights: Any, seen: Any, legal: Any) -> tuple[Any, Any]:
    """The log of each legal action's chance, and the position's worth to the seat to move."""
    scores, worth = think(weights, seen, legal, jnp)
    return jax.nn.log_softmax(scores), worth


def loss(weights: Any, lesson: Lesson) -> Any:
    logs, worth = policy(weights, lesson.seen, lesson.legal)
    ratio = jnp.exp(logs[jnp.arange(len(logs)), lesson.choice] - lesson.log_chance)
    advantage = lesson.advantage / lesson.advantage.std()
    gain = jnp.minimum(ratio * advantage, ratio.clip(1 - CLIP, 1 + CLIP) * advantage)
    entropy = -(jnp.exp(logs) * logs).sum(1)
    return ((worth - lesson.target) ** 2 - gain - CURIOSITY * entropy).mean()


def learn(weights: Any, state: Any, lesson: Lesson) -> tuple[Any, Any]:
    updates, state = optimiser.update(jax.grad(loss)(weights, lesson), state)
    return optax.apply_updates(weights, updates), state


policy_fast, learn_fast = jax.jit(policy), jax.jit(learn)


def play(weights: Any, step: Step, whim: np.random.Generator) -> tuple[Step, Lesson]:
    """Plays on in every game, and works out how much better than expected each action did."""
    rows, kept, after = np.arange(GAMES), [], []
    for _ in range(STEPS):
        seen, legal, mover = step.observations, listed(step.masks), step.to_move
        logs, worth = map(np.asarray, policy_fast(weights, seen, legal))
        choice = (logs + whim.gumbel(size=logs.shape)).argmax(1)
        step = batch.step(legal[rows, choice])
        kept.append((seen, legal, choice, logs[rows, choice]))
        # What is good for the next mover is bad for this one, unless they are the same seat.
        sign = np.where(step.to_move == mover, 1, -1) * ~step.done
        after.append((worth, step.rewards[rows, mover], sign))
    ahead = np.asarray(policy_fast(weights, step.observations, listed(step.masks))[1])
    results = []
    for worth, reward, sign in reversed(after):
        target = reward + sign * ahead
        results.append((target - worth, target))
        ahead = TRACE * target + (1 - TRACE) * worth
    columns = (*zip(*kept, strict=True), *zip(*reversed(results), strict=True))
    return step, Lesson(*map(np.concatenate, columns))


def wins_against_medium(weights: Any, seeds: range) -> float:
    medium, wins = kitchen.bot("medium", seed=1), 0
    for seed in seeds:
        game, own = kitchen.new_game("takeout", 2, seed), seed % 2
        while not game.is_over:
            seat = game.seat(None)
            game.apply(best_action(weights, seat) if seat.number == own else medium(seat))
        wins += game.winners == [own]
    return wins / len(seeds)


def main() -> None:
    began, whim, step = time.monotonic(), np.random.default_rng(1), batch.reset()
    sizes, weights = [step.observations.shape[1], HIDDEN, HIDDEN, len(terms) + 1], list[Any]()
    for (ins, outs), scale in zip(itertools.pairwise(sizes), (2, 1.4, 0.01), strict=True):
        weights += [whim.normal(0, scale / ins**0.5, (ins, outs)), np.zeros(outs)]
    state = optimiser.init(weights)
    for done in range(1, ROUNDS + 1):
        step, lesson = play(weights, step, whim)
        for rows in whim.permutation(GAMES * STEPS).reshape(-1, MINIBATCH):
            weights, state = learn_fast(weights, state, Lesson(*(array[rows] for array in lesson)))
        if done % 100 == 0:
            share = wins_against_medium([*map(np.asarray, weights)], range(400))
            seconds, steps = time.monotonic() - began, done * GAMES * STEPS
            print(f"{seconds:4.0f} s, {steps:,} steps: wins {share:.0%}", flush=True)
    np.savez(WEIGHTS, *weights)
    share = wins_against_medium([*map(np.asarray, weights)], range(1000, 5000))
    print(f"Wrote {WEIGHTS}. In 4,000 fresh games against bot:medium it wins {share:.1%}.")


if __name__ == "__main__":
    main()
