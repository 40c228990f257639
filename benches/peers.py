"""Speed beside OpenSpiel's, on one thread, in one run. It needs the `peers` group.

Both sides count decisions, which are moves that a player chooses. Rolls and deals are part of the
work, and don't count.
"""

import itertools
import json
import random
import statistics
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import pyspiel
from open_spiel.python import rl_environment

from benches.options import is_quick
from kitchen import games
from kitchen.batch import Batch
from kitchen.core import Halt
from kitchen.lab import stats
from kitchen.pettingzoo import env

# Ours, its seats, and the peer of about its size.
PAIRS = (
    ("takeout", 4, "crazy_eights(players=4,use_special_cards=True)"),
    ("point-chef", 2, "maedn(players=2)"),
)
NATIVE_GAMES, BATCH_GAMES, BATCH_STEPS = 2000, 1024, 100


class Done(NamedTuple):
    decisions: float
    # The seconds that went on choosing actions, which is the learner's work and not the game's.
    choosing: float = 0


Work = Callable[[], Done]


def rate(work: Work, seconds: float) -> float:
    done, choosing, start = 0.0, 0.0, time.process_time()
    while (spent := time.process_time() - start - choosing) < seconds:
        piece = work()
        done, choosing = done + piece.decisions, choosing + piece.choosing
    return done / spent


def _peer_step(state: Any) -> bool:
    """Says whether a player chose it."""
    if state.is_chance_node():
        actions, weights = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(random.choices(actions, weights)[0])
        return False
    state.apply_action(random.choice(state.legal_actions()))
    return True


def peer_rollouts(spec: str) -> Work:
    """Its fastest path: a search whose evaluator plays 100 random games at a time, all in C++."""
    game = pyspiel.load_game(spec)
    opening = game.new_initial_state()
    while opening.is_chance_node() or len(opening.legal_actions()) < 2:
        _peer_step(opening)

    def length() -> int:
        state, decisions = opening.clone(), 0
        while not state.is_terminal():
            decisions += _peer_step(state)
        return decisions

    decisions = 1000 * statistics.mean(length() for _ in range(200))
    evaluator = pyspiel.RandomRolloutEvaluator(100, 1)
    search = pyspiel.MCTSBot(game, evaluator, 2.0, 10, 100, False, 1, False)

    def work() -> Done:
        search.step(opening)
        return Done(decisions)

    return work


def peer_steps(spec: str) -> Work:
    """Its environment rolls the dice itself, and gives observations and legal actions as lists."""
    table = rl_environment.Environment(pyspiel.load_game(spec))

    def work() -> Done:
        step, decisions = table.reset(), 0
        while not step.last():
            seen = step.observations
            step = table.step([random.choice(seen["legal_actions"][seen["current_player"]])])
            decisions += 1
        return Done(decisions)

    return work


def native(name: str, seats: int) -> Work:
    """What `simulate` does for random bots, with each game's set-up and its figures."""
    bots, seeds = ["bot:random"] * seats, itertools.count()
    setup = games.find(name).start(bots, {}).native.setup

    def work() -> Done:
        tally = json.loads(
            setup.simulate(
                bots, (next(seeds), None, False, False), (0, NATIVE_GAMES), 1, False, Halt()
            )
        )
        lengths = tally["histograms"][tally["figures"].index("decisions")]
        return Done(stats.total({int(length): count for length, count in lengths.items()}))

    return work


def _any_legal(masks: Any, rng: np.random.Generator) -> Any:
    rows, columns = np.divmod(np.flatnonzero(masks), masks.shape[1])
    counts = np.bincount(rows)
    return columns[counts.cumsum() - 1 - rng.integers(counts)]


def batched(name: str, seats: int, *, with_choosing: bool) -> Work:
    batch, rng = Batch(name, BATCH_GAMES, seats, 1), np.random.default_rng(1)
    step = batch.reset()

    def work() -> Done:
        nonlocal step
        choosing = 0.0
        for _ in range(BATCH_STEPS):
            start = time.process_time()
            actions = _any_legal(step.masks, rng)
            choosing += time.process_time() - start
            step = batch.step(actions)
        return Done(BATCH_GAMES * BATCH_STEPS, 0 if with_choosing else choosing)

    return work


def pettingzoo(name: str, seats: int) -> Work:
    table = env(name, seats)

    def work() -> Done:
        table.reset()
        decisions = 0
        for _ in table.agent_iter():
            seen, _, is_over, _, _ = table.last()
            table.step(
                None if is_over else random.choice(seen["action_mask"].view(bool).nonzero()[0])
            )
            decisions += not is_over
        return Done(decisions)

    return work


def main() -> None:
    rounds, seconds = (1, 0.02) if is_quick(__doc__) else (5, 0.6)
    random.seed(1)
    for name, seats, spec in PAIRS:
        print(f"{name} beside {spec}")
        steps = peer_steps(spec)
        for kind, *pair in (
            ("native random play", native(name, seats), peer_rollouts(spec)),
            ("Batch", batched(name, seats, with_choosing=True), steps),
            ("Batch, step() alone", batched(name, seats, with_choosing=False), steps),
            ("PettingZoo", pettingzoo(name, seats), steps),
        ):
            # Turn about, so that a busy moment slows both.
            rates = [[rate(side, seconds) for side in pair] for _ in range(rounds)]
            mine, theirs = (statistics.median(side) / 1e3 for side in zip(*rates, strict=True))
            print(f"  {kind:<20}{mine:7.0f} k/s against {theirs:6.1f} k/s: {mine / theirs:5.1f}x")


if __name__ == "__main__":
    main()
