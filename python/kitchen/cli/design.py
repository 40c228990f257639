"""The commands for designers."""

import functools
import itertools
import math
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import click

from kitchen.cli import options, week
from kitchen.cli.arena import arena
from kitchen.cli.experiments import Experiment, experiment
from kitchen.cli.packs import pack_group
from kitchen.cli.review import review
from kitchen.cli.tune import tune
from kitchen.core.text import keyword, printable
from kitchen.lab import balance, report, strength_report, sweeps
from kitchen.lab.compare import Comparison
from kitchen.lab.runs import Variant
from kitchen.lab.strengths import Strengths, second_opinion
from kitchen.lab.sweeps import Setting
from kitchen.storage import saves, user_files

MOST_VARIANTS = 32
_plays_games = experiment("How many to play. 1,000 by default.", has_rows=True)


def _variant(lab: Experiment, pack: str | None, settings: Sequence[Setting], label: str) -> Variant:
    bench = lab.bench(pack)
    return sweeps.variant(bench, settings, printable(label or bench.workshop.pack.name))


@click.command()
@_plays_games
@click.option(
    "--save-game",
    type=(click.IntRange(1), options.FILE),
    metavar="N FILE",
    help="Also save game number N, for 'replay'.",
)
@click.option("--week", "is_week", is_flag=True, help="Play whole weeks of Dinner Rush's campaign.")
@week.grade
@click.option(
    "--choose",
    type=click.Choice(["well", "random", "plans"]),
    help="How a week's cards are chosen. Well by default, and plans compares each way.",
)
@click.option(
    "--trials",
    type=click.IntRange(5, 100_000),
    metavar="N",
    help="The shifts in which a week's bots try each card first. 32 by default.",
)
@click.option("--first-week", is_flag=True, help="Leave out the cards that feats open.")
def simulate(
    lab: Experiment,
    save_game: tuple[int, Path] | None,
    is_week: bool,
    grade: int | None,
    choose: Literal["well", "random", "plans"] | None,
    trials: int | None,
    first_week: bool,
) -> None:
    """Let bots play many games, and report on them."""
    if is_week:
        options.need_a_week(lab.game)
        if lab.run.scripts:
            raise click.UsageError("--week needs built-in bots. Yours can play 'kitchen-tui week'.")
        if save_game or lab.output == "csv":
            raise click.UsageError("--week has no --csv or --save-game.")
        week.simulate(
            lab.run,
            lab.pack,
            lab.rules,
            grade or 1,
            choose or "well",
            trials,
            first_week,
            lab.output == "json",
        )
        return
    if grade or choose or trials or first_week:
        raise click.UsageError("--grade, --choose, --trials and --first-week need --week.")
    variant = _variant(lab, lab.pack, (), "")
    if save_game:
        if save_game[0] > lab.run.games:
            raise click.UsageError(f"There is no game {save_game[0]} in a run of {lab.run.games}.")
        user_files.check_place(save_game[1], "A saved game", saves.SUFFIXES)
        game = lab.run.session(variant, save_game[0])
        options.write_file(
            save_game[1], game.native.to_json(), err=True, is_private=not game.native.is_over
        )
    lab.run.play(
        [variant], functools.partial(report.write_csv, [variant]) if lab.output == "csv" else None
    )
    found = balance.measure(() if lab.output == "csv" else lab.study.balance, lab.run, variant)
    lab.finish(
        lambda: report.as_json(lab.game, lab.study, lab.run, variant) | balance.as_json(found),
        lambda: report.as_lines(lab.game, lab.study, lab.run, variant, balance.as_lines(found)),
    )


@click.command()
@_plays_games
@click.argument("files", metavar="[A.toml B.toml ...]", nargs=-1)
@click.option(
    "--sweep",
    "swept",
    metavar="KEY=V1,V2,...",
    multiple=True,
    callback=lambda _, __, texts: sweeps.values_of([*map(options.pair, texts)]),
    help="Compare values of a house rule, of a tuning number, of players, or of count:CARD. Several are crossed.",
)
def compare(lab: Experiment, files: Sequence[str], swept: list[list[Setting]]) -> None:
    """Play variants on the same seeds, and compare each with the first.

    A lone file is compared with --pack, or with the default pack.
    """
    choices: list[str | None] = [lab.pack, *files]
    if (swept and files) or len(files) > 1:
        options.refuse_beside("beside these files", {"--pack": lab.pack})
        choices = [*files]
    swept_keys = {keyword(values[0][0]) for values in swept}
    set_twice = {
        f"--rule {key}": value for key, value in lab.rules.items() if keyword(key) in swept_keys
    }
    options.refuse_beside("beside its --sweep", set_twice)
    if not 2 <= (count := len(choices) * math.prod(map(len, swept))) <= MOST_VARIANTS:
        raise click.UsageError(
            f"Give packs or a --sweep that make 2 to {MOST_VARIANTS} variants, not {count:,}."
        )
    variants = [
        _variant(
            lab, pack, settings, " ".join([*([pack] if pack else []), *map("=".join, settings)])
        )
        for pack in choices
        for settings in itertools.product(*swept)
    ]
    comparison = Comparison(lab.game, lab.study, lab.run, variants)
    lab.run.play(
        variants,
        functools.partial(report.write_csv, variants) if lab.output == "csv" else comparison.add,
    )
    lab.finish(comparison.as_json, comparison.as_lines)


@click.command()
@experiment("The most to play for each card. Each game has its own default.", has_rows=False)
@click.option("--only", metavar="NAME", help="Measure one, with two levels of bot.")
def cards(lab: Experiment, only: str | None) -> None:
    """Measure how strong each card, worker or recipe is."""
    bench = lab.bench(lab.pack)
    trials = bench.workshop.trials(bench.rules, random.Random(lab.run.seed))
    lab.run.games = lab.games or trials.games
    if only is not None:
        trials = trials.only(only, bench.workshop.pack.name)
    strengths = Strengths(bench, lab.run, trials, is_alone=only is not None)
    strengths.measure()
    opinion = None if only is None else second_opinion(strengths)
    lab.finish(
        lambda: strength_report.as_json(lab.game, strengths, opinion),
        lambda: strength_report.as_lines(lab.game, strengths, opinion),
    )


COMMANDS = [pack_group, simulate, compare, cards, tune, arena, review]
