"""Speed beside OpenSpiel's and EnvPool's, on one thread, in one run. It needs the `peers` group.

Both sides count decisions, which are moves that a player chooses. Rolls and deals are part of the
work, and don't count.
"""

import functools
import json
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import envpool
import numpy as np
import pyspiel
from open_spiel.python import rl_environment

from benches.options import is_quick
from kitchen.batch import Batch
from kitchen.pettingzoo import env

# Ours, its seats, OpenSpiel's game of about its size, the games in a run, and EnvPool's games.
PAIRS = (
    (
        "takeout",
        4,
        "crazy_eights(players=4,use_special_cards=True)",
        200_000,
        ("ConnectFour-v1", "LeducHoldem-v1"),
    ),
    ("point-chef", 2, "maedn(players=2)", 20_000, ("Othello-v1", "Backgammon-v1")),
)
BATCH_GAMES, BATCH_STEPS = 1024, 100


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


def command(name: str, seats: int, count: int) -> float:
    """The decisions a second of one run of `kitchen-tui simulate`, by the time that it reports."""
    bots = ",".join(["bot:random"] * seats)
    words = f"simulate {name} --players {bots} --games {count} --threads 1 --json".split()
    report = json.loads(subprocess.check_output([sys.executable, "-m", "kitchen", *words]))
    return float(report["decisions"] / report["seconds"])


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


def envpool_steps(task: str) -> Work:
    """A pool of the same size on one thread, whose actions are chosen in the same way."""
    pool = envpool.make_gymnasium(task, num_envs=BATCH_GAMES, num_threads=1, seed=1)
    (_, info), rng = pool.reset(), np.random.default_rng(1)

    def work() -> Done:
        nonlocal info
        for _ in range(BATCH_STEPS):
            *_, info = pool.step(_any_legal(info["legal_action_mask"], rng))
        return Done(BATCH_GAMES * BATCH_STEPS)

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


def compare(kind: str, mine: Callable[[], float], theirs: Callable[[], float], rounds: int) -> None:
    # Turn about, so that a busy moment slows both.
    rates = [(mine(), theirs()) for _ in range(rounds)]
    own, other = (statistics.median(side) / 1e3 for side in zip(*rates, strict=True))
    ratios = [own / other for own, other in rates]
    spread = f"{statistics.median(ratios):5.1f}x ({min(ratios):.1f} to {max(ratios):.1f})"
    print(f"  {kind:<28}{own:7.0f} k/s against {other:6.1f} k/s: {spread}")


def main() -> None:
    rounds, seconds, share = (1, 0.02, 0.01) if is_quick(__doc__) else (5, 0.6, 1)
    random.seed(1)

    def timed(work: Work) -> Callable[[], float]:
        return functools.partial(rate, work, seconds)

    for name, seats, spec, count, board_games in PAIRS:
        print(f"{name} beside {spec}")
        steps, batch = timed(peer_steps(spec)), timed(batched(name, seats, with_choosing=True))
        simulate = functools.partial(command, name, seats, int(count * share))
        compare("simulate, random play", simulate, timed(peer_rollouts(spec)), rounds)
        compare("Batch", batch, steps, rounds)
        compare(
            "Batch, step() alone", timed(batched(name, seats, with_choosing=False)), steps, rounds
        )
        compare("PettingZoo", timed(pettingzoo(name, seats)), steps, rounds)
        for task in board_games:
            compare(f"Batch, to {task}", batch, timed(envpool_steps(task)), rounds)


if __name__ == "__main__":
    main()
