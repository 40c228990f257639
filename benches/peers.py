"""Decisions a second beside OpenSpiel's, on one thread, in one run. It needs the `peers` group.

A decision is a move that a player chooses. Rolls and deals are part of the work, and don't count.
"""

import itertools
import json
import random
import statistics
import time
from collections.abc import Callable
from typing import Any

import pyspiel

import kitchen
from benches.options import is_quick
from kitchen import games
from kitchen.core import Halt
from kitchen.lab import stats

# Ours, its seats, and the peer of about its size.
PAIRS = (
    ("takeout", 4, "crazy_eights(players=4,use_special_cards=True)"),
    ("point-chef", 2, "maedn(players=2)"),
)
KINDS = ("native", "from Python")
NATIVE_BATCH = 2000

# It does some work, and gives the decisions in it.
Work = Callable[[], float]


def rate(work: Work, seconds: float) -> float:
    done, start = 0.0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        done += work()
    return done / spent


def _peer_step(state: Any) -> int:
    if state.is_chance_node():
        actions, weights = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(random.choices(actions, weights)[0])
        return 0
    state.apply_action(random.choice(state.legal_actions()))
    return 1


def peer(spec: str) -> tuple[float, tuple[Work, ...]]:
    """A game's length, and work of each kind."""
    game = pyspiel.load_game(spec)

    def from_python() -> float:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            decisions += _peer_step(state)
        return decisions

    length = statistics.mean(from_python() for _ in range(200))
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def native() -> float:
        pyspiel.evaluate_bots(game.new_initial_state(), bots, random.getrandbits(30))
        return length

    return length, (native, from_python)


def ours(name: str, seats: int) -> tuple[float, tuple[Work, ...]]:
    kit, bots, seeds = games.find(name), ["bot:random"] * seats, itertools.count()
    setup = kit.start(bots, {}).native.setup

    def native() -> float:
        tally = json.loads(setup.simulate(bots, next(seeds), (0, NATIVE_BATCH), 1, False, Halt()))
        lengths = tally["histograms"][tally["figures"].index("decisions")]
        return stats.total({int(length): count for length, count in lengths.items()})

    def from_python() -> float:
        game, decisions = kitchen.new_game(name, seats, next(seeds)), 0
        while not game.is_over:
            game.apply(random.choice(game.legal_actions()))
            decisions += 1
        return decisions

    return native() / NATIVE_BATCH, (native, from_python)


def main() -> None:
    rounds, seconds = (1, 0.02) if is_quick(__doc__) else (5, 0.6)
    random.seed(1)
    for name, seats, spec in PAIRS:
        (length, work), (peer_length, peer_work) = ours(name, seats), peer(spec)
        print(f"{name}, {length:.0f} decisions a game, beside {spec}, {peer_length:.0f}")
        for kind, *pair in zip(KINDS, work, peer_work, strict=True):
            # Turn about, so that a busy moment slows both.
            rates = [[rate(side, seconds) for side in pair] for _ in range(rounds)]
            mine, theirs = (statistics.median(side) / 1e6 for side in zip(*rates, strict=True))
            print(f"  {kind:<16}{mine:6.2f} M/s against {theirs:5.2f} M/s: {mine / theirs:4.1f}x")


if __name__ == "__main__":
    main()
