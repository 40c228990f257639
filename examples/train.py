"""Trains a Takeout agent by self-play, with PPO in JAX, until it beats the easy bot.

uv run --with jax --with optax python examples/train.py
"""

import itertools
import time
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from kitchen.batch import Batch, Step
from kitchen.pettingzoo import gym_env

GAMES, STEPS, MINIBATCH, HIDDEN = 1024, 32, 2048, 128
TRACE, CLIP, CURIOSITY = 0.7, 0.2, 0.01
# It stops at this share of wins, or after so many seconds.
GOAL, SECONDS = 0.56, 480
# Only so many legal actions are weighed. The rest are swaps that a late Ganbei could make.
CHOICES = 40

batch = Batch("takeout", GAMES, players=2, seed=1)
optimiser = optax.chain(optax.clip_by_global_norm(1), optax.adam(2e-3))

# An action scores the sum of its parts' scores, so a lesson about a dish carries between actions.
parts: dict[object, int] = {}
PARTS = jnp.array(
    [
        [
            parts.setdefault((action.kind, key, action.fields.get(key)), len(parts))
            for key in ("card", "dish", "give")
        ]
        for action in filter(None, batch.actions)
    ]
)
# The manual gives the layout: a hand, then each seat's meal, shown cards, hand size and tastes.
KINDS = sum(action.kind == "discard" for action in filter(None, batch.actions))
MINE, THEIRS = (slice(at, at + 6) for at in (3 * KINDS + 1, 5 * KINDS + 8))


class Lesson(NamedTuple):
    seen: Any
    legal: Any
    choice: Any
    log_chance: Any
    advantage: Any
    target: Any


def listed(masks: Any) -> Any:
    """Each row's legal actions, padded with -1."""
    rows, columns = np.divmod(np.flatnonzero(masks), masks.shape[1])
    places = np.arange(len(rows)) - np.searchsorted(rows, rows)
    legal, fits = np.full((len(masks), CHOICES), -1), places < CHOICES
    legal[rows[fits], places[fits]] = columns[fits]
    return legal


def think(weights: Any, seen: Any, legal: Any) -> tuple[Any, Any]:
    """The log of each legal action's chance, and the position's worth to the seat to move."""
    layer = jnp.log1p(seen.astype(jnp.float32))
    for matrix, bias in weights[:-1]:
        layer = jax.nn.relu(layer @ matrix + bias)
    scores = layer @ weights[-1][0] + weights[-1][1]
    logits = jax.vmap(lambda row, at: row[at].sum(-1))(scores, PARTS[legal])
    # A lead in tastes is a first guess at the worth, which the network then corrects.
    guess = 0.2 * (seen[:, MINE].sum(1) - seen[:, THEIRS].sum(1))
    return jax.nn.log_softmax(jnp.where(legal < 0, -1e9, logits)), scores[:, -1] + guess


def loss(weights: Any, lesson: Lesson) -> Any:
    logs, worth = think(weights, lesson.seen, lesson.legal)
    ratio = jnp.exp(logs[jnp.arange(len(logs)), lesson.choice] - lesson.log_chance)
    advantage = lesson.advantage / lesson.advantage.std()
    gain = jnp.minimum(ratio * advantage, ratio.clip(1 - CLIP, 1 + CLIP) * advantage)
    entropy = -(jnp.exp(logs) * logs).sum(1)
    return ((worth - lesson.target) ** 2 - gain - CURIOSITY * entropy).mean()


def learn(weights: Any, state: Any, lesson: Lesson) -> tuple[Any, Any]:
    updates, state = optimiser.update(jax.grad(loss)(weights, lesson), state)
    return optax.apply_updates(weights, updates), state


think_fast, learn_fast = jax.jit(think), jax.jit(learn)


def play(weights: Any, step: Step, whim: np.random.Generator) -> tuple[Step, Lesson]:
    """Plays on in every game, and works out how much better than expected each action did."""
    rows, kept, after = np.arange(GAMES), [], []
    for _ in range(STEPS):
        seen, legal, mover = step.observations, listed(step.masks), step.to_move
        logs, worth = map(np.asarray, think_fast(weights, seen, legal))
        choice = (logs + whim.gumbel(size=logs.shape)).argmax(1)
        step = batch.step(legal[rows, choice])
        kept.append((seen, legal, choice, logs[rows, choice]))
        # What is good for the next mover is bad for this one, unless they are the same seat.
        sign = np.where(step.to_move == mover, 1, -1) * ~step.done
        after.append((worth, step.rewards[rows, mover], sign))
    ahead = np.asarray(think_fast(weights, step.observations, listed(step.masks))[1])
    results = []
    for worth, reward, sign in reversed(after):
        target = reward + sign * ahead
        results.append((target - worth, target))
        ahead = TRACE * target + (1 - TRACE) * worth
    columns = (*zip(*kept, strict=True), *zip(*reversed(results), strict=True))
    return step, Lesson(*map(np.concatenate, columns))


def wins_against_easy(weights: Any, games: int, seed: int) -> float:
    table, wins = gym_env("takeout", "easy"), 0
    for game in range(games):
        (seen, _), is_over = table.reset(seed=seed + game), False
        while not is_over:
            legal = listed(seen["action_mask"][None])
            logs, _ = think_fast(weights, seen["observation"][None], legal)
            seen, reward, is_over, _, _ = table.step(legal[0, np.asarray(logs).argmax()])
        wins += reward > 0
    return wins / games


def main() -> None:
    began, whim, step = time.monotonic(), np.random.default_rng(1), batch.reset()
    sizes = [step.observations.shape[1], HIDDEN, HIDDEN, len(parts) + 1]
    weights: Any = [
        (whim.normal(0, scale / ins**0.5, (ins, outs)), np.zeros(outs))
        for (ins, outs), scale in zip(itertools.pairwise(sizes), (2, 1.4, 0.01), strict=True)
    ]
    state = optimiser.init(weights)
    for done in itertools.count(1):
        step, lesson = play(weights, step, whim)
        for rows in whim.permutation(GAMES * STEPS).reshape(-1, MINIBATCH):
            weights, state = learn_fast(weights, state, Lesson(*(array[rows] for array in lesson)))
        if done % 20 == 0:
            share, seconds = wins_against_easy(weights, 600, 1000 * done), time.monotonic() - began
            print(f"{seconds:4.0f} s, {done * GAMES * STEPS:,} steps: wins {share:.0%}", flush=True)
            if share >= GOAL or seconds > SECONDS:
                break
    print(
        f"In 5,000 fresh games against bot:easy it wins {wins_against_easy(weights, 5000, 0):.1%}."
    )


if __name__ == "__main__":
    main()
