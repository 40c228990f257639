"""Prints the tables of `docs/balance.md`, from simulated games between bots."""

import argparse
import functools
import itertools
import os
from collections import Counter
from collections.abc import Iterator, Mapping

from kitchen import games
from kitchen.core import setups
from kitchen.lab import stats
from kitchen.lab.runs import Run, Variant
from kitchen.storage import packs

LEVELS = ("hard", "medium", "easy", "random")
HARDER = (
    *(("recipes", "hard"), ("head_chef", "hard"), ("line_cook", "medium"), ("line_cook", "hard")),
    *(("sous_chef", "hard"), ("server", "medium"), ("server", "hard")),
)

ROLES = ("head_chef", "line_cook", "sous_chef", "server")
HABITS = ("no-aim", "approve-all", "drawn-order", "first-tips", "creep", "walk", "run")

Figures = Mapping[str, Counter[int]]
Table = Iterator[list[str]]


@functools.cache
def play(game: str, levels: str, count: int, pack: str | None = None, **rules: str) -> Figures:
    bots = [f"bot:{level}" for level in levels.split()]
    kit = games.find(game)
    variant = Variant("", setups.prepare(game, kit.pack(pack).text, kit.named_in(rules), len(bots)))
    Run(bots, count, 0, os.cpu_count() or 1).play([variant])
    return variant.figures


def share(figure: Counter[int], value: int) -> str:
    found = stats.share(figure[value], figure.total())
    return f"{found.value:.1%} ({found.low * 100:.1f} to {found.high * 100:.1f})"


def dollars(figures: Figures) -> str:
    mean = stats.mean(figures["cents"], 0.01)
    return f"{mean.value:.1f} ({mean.low:.1f} to {mean.high:.1f})"


def shifts(count: int) -> Table:
    yield ["Bots", "Tips", "Mean dollars", "Median stars", "Four stars", "Lost", "Idlest player"]
    crews = [(level, 4, "up-to-two") for level in LEVELS]
    crews += [(level, 4, "two") for level in LEVELS[:3]]
    for level, seats, tips in (*crews, ("hard", 3, "up-to-two"), ("hard", 2, "up-to-two")):
        found = play("dinner-rush", f"{level} " * seats, count, None, tips=tips)
        idle = stats.mean(found["idlest_player"], 0.001).value
        yield [
            f"{seats} {level}",
            tips,
            dollars(found),
            f"{stats.median(found['stars']):g}",
            *(
                f"{rate:.1%}"
                for rate in (found["stars"][4] / count, found["lost"][1] / count, idle)
            ),
        ]


def work(count: int) -> Table:
    yield ["Busy, and longest wait", "Head Chef", "Line Cook", "Sous-Chef", "Server"]
    for level, tips in itertools.product(LEVELS[:3], ("up-to-two", "two")):
        found = play("dinner-rush", f"{level} " * 4, count, None, tips=tips)
        yield [
            f"{level}, {tips}",
            *(
                f"{stats.mean(found[f'{role}_busy'], 0.001).value:.1%}, "
                f"{stats.median(found[f'{role}_wait']) / 100:.0f} s"
                for role in ROLES
            ),
        ]


def skill(count: int) -> Table:
    yield ["A hard crew with", "Mean dollars", "Cost"]
    best = stats.mean(play("dinner-rush", "hard " * 4, count)["cents"]).value
    crews = {
        f"an easy `{weak}`": play(
            "dinner-rush", " ".join("easy" if role == weak else "hard" for role in ROLES), count
        )
        for weak in ROLES
    } | {
        f"`habit={habit}`": play("dinner-rush", "hard " * 4, count, None, habit=habit)
        for habit in HABITS
    }
    for label, found in crews.items():
        yield [label, dollars(found), f"{1 - stats.mean(found['cents']).value / best:.1%}"]


def difficulties(count: int) -> Table:
    yield ["Mean dollars", "Medium bots", "Hard bots", "Four stars with hard bots"]
    for rules in ({}, *({key: value} for key, value in HARDER)):
        medium, hard = (
            play("dinner-rush", f"{it} " * 4, count, None, **rules) for it in ("medium", "hard")
        )
        label = "".join(f"`{key}={value}`" for key, value in rules.items()) or "all on Easy"
        yield [label, dollars(medium), dollars(hard), f"{hard['stars'][4] / count:.1%}"]


def ladder(count: int) -> Table:
    yield ["Wins of the first", "Takeout", "Point Chef"]
    for pair in (*itertools.pairwise(LEVELS), ("hard", "random")):
        cells = (
            share(play(game, " ".join(pair), count)["winner"], 0)
            for game in ("takeout", "point-chef")
        )
        yield [" against ".join(pair), *cells]


def deck(count: int) -> Table:
    yield [
        "Takeout, hard bots",
        "Starter wins",
        "The others, in order",
        "Turn limit",
        "Median turns",
    ]
    for seats in (2, 3, 4):
        found = play("takeout", "hard " * seats, count)
        order = found["winner_turn_order"]
        others = ", ".join(f"{order[place] / count:.1%}" for place in range(1, seats))
        yield [
            str(seats),
            share(order, 0),
            others,
            f"{found['turn_limit_hit'][1] / count:.1%}",
            f"{stats.median(found['turns']):g}",
        ]


def boards(count: int) -> Table:
    yield ["Board", "Bots", "Starter wins", "Turn limit", "Median fights", "Median turns"]
    for board, level in itertools.product(packs.available("point-chef")[0], LEVELS[:2]):
        found = play("point-chef", f"{level} " * 2, count * (1 if level == "hard" else 10), board)
        medians = (f"{stats.median(found[figure]):g}" for figure in ("fights", "turns"))
        limit = found["turn_limit_hit"][1] / found["turns"].total()
        yield [board, level, share(found["winner_turn_order"], 0), f"{limit:.1%}", *medians]


def workers(count: int) -> Table:
    yield ["A hard bot with no", "Wins against a hard bot"]
    for worker in ("waiter", "bartender", "head-chef"):
        yield [
            worker,
            share(play("point-chef", "hard hard", count, None, handicap=worker)["winner_seat"], 0),
        ]


def main() -> None:
    tables = {
        table.__name__: table
        for table in (shifts, work, skill, difficulties, ladder, deck, boards, workers)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=tables, help="all by default")
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    chosen = parser.parse_args()
    for name in chosen.only or tables:
        for at, row in enumerate(tables[name](chosen.games)):
            print(
                f"| {' | '.join(row)} |" + (f"\n{'|---' * len(row)}|" if at == 0 else ""),
                flush=True,
            )
        print()


if __name__ == "__main__":
    main()
