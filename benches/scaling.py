"""How simulation scales with threads and games, and how long the expert thinks."""

import json
import os
import statistics
import subprocess
import time
from typing import Any

from benches.options import COMMAND, is_quick
from kitchen import games
from kitchen.core.types import TICKS_PER_SECOND


def simulate(game: str, count: int, threads: int) -> dict[str, Any]:
    """The command's JSON, with its peak memory in `megabytes`."""
    words = f"simulate {game} --games {count} --threads {threads} --json".split()
    with subprocess.Popen([COMMAND, *words], stdout=subprocess.PIPE) as child:
        assert child.stdout
        return dict(json.load(child.stdout), megabytes=os.wait4(child.pid, 0)[2].ru_maxrss / 1024)


def longest_thought(game: str, count: int) -> float:
    game_rules, longest = games.find(game), 0.0
    for seed in range(count):
        session = game_rules.start(["bot:expert"] * game_rules.facts.most, {}, seed=seed)
        while not session.native.is_over:
            began = time.perf_counter()
            session.native.apply(session.decide("bot:expert")[0], None)
            longest = max(longest, time.perf_counter() - began)
    return longest


def main() -> None:
    scale, rounds = (1, 1) if is_quick(__doc__) else (100, 3)
    shifts = simulate("dinner-rush", 10 * scale, 1)
    speed = shifts["ticks"] / TICKS_PER_SECOND / shifts["seconds"]
    print(f"dinner-rush, four medium bots on one thread: {speed:,.0f} times real time")
    for game, count in (("dinner-rush", 10), ("point-chef", 20), ("takeout", 4000)):
        times = [
            [simulate(game, count * scale, n)["seconds"] for n in (1, 2)] for _ in range(rounds)
        ]
        gain = statistics.median(one / two for one, two in times)
        print(f"{game}: two threads are {gain:.2f} times as fast as one")
    for count in (100 * scale, 10_000 * scale):
        print(f"takeout, {count:,} games: {simulate('takeout', count, 2)['megabytes']:.1f} MB")
    for game in ("point-chef", "takeout"):
        print(f"{game}: the expert's longest move took {longest_thought(game, rounds):.3f} s")


if __name__ == "__main__":
    main()
