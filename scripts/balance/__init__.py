"""What the balance tables share."""

import functools
import os
from collections import Counter
from collections.abc import Iterator, Mapping

from kitchen import games
from kitchen.core import setups
from kitchen.lab import stats
from kitchen.lab.runs import Run, Variant
from scripts import FIRST_SEED

Figures = Mapping[str, Counter[int]]
Table = Iterator[list[str]]


@functools.cache
def play(game: str, levels: str, count: int, pack: str | None = None, **rules: str) -> Figures:
    bots = [f"bot:{level}" for level in levels.split()]
    game_rules = games.find(game)
    variant = Variant("", setups.prepare(game, game_rules.pack(pack).text, rules, len(bots)))
    Run(bots, count, FIRST_SEED, os.cpu_count() or 1).play([variant])
    return variant.figures


def rate(hits: int, tries: int) -> str:
    found = stats.share(hits, tries)
    return f"{found.value:.1%} ({found.low * 100:.1f} to {found.high * 100:.1f})"


def share(figure: Counter[int], value: int) -> str:
    return rate(figure[value], figure.total())
