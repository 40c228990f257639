"""Dinner Rush's tables."""

import itertools

from kitchen.lab import stats
from scripts.balance import Figures, Table, play

LEVELS = ("hard", "medium", "easy", "random")
HARDER = (
    *(("recipes", "hard"), ("head_chef", "hard"), ("line_cook", "medium"), ("line_cook", "hard")),
    *(("sous_chef", "hard"), ("server", "medium"), ("server", "hard")),
)

ROLES = ("head_chef", "line_cook", "sous_chef", "server")
HABITS = ("no-aim", "approve-all", "drawn-order", "first-tips", "creep", "walk", "run")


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
            play("dinner-rush", f"{level} " * 4, count, None, **rules)
            for level in ("medium", "hard")
        )
        label = "".join(f"`{key}={value}`" for key, value in rules.items()) or "all on Easy"
        yield [label, dollars(medium), dollars(hard), f"{hard['stars'][4] / count:.1%}"]
