"""The commands for designers."""

import functools
import json
import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import click

from kitchen._api import files
from kitchen.cli import options, week
from kitchen.core import setups
from kitchen.core.text import printable
from kitchen.games import AnyKit
from kitchen.games.dinner_rush.week import pack as week_packs
from kitchen.lab import charts, report
from kitchen.lab.compare import Comparison
from kitchen.lab.runs import Run, Variant
from kitchen.storage import packs, saves

MOST_VARIANTS = 32


def _need_a_week(kit: AnyKit) -> None:
    if not kit.campaign_title:
        raise click.UsageError(f"{kit.title} has no week. Dinner Rush has.")


@click.group("pack", no_args_is_help=False)
def pack_group() -> None:
    """Export and check decks, boards and menus."""


@pack_group.command()
@options.game
@options.pack
@click.option("--week", "is_week", is_flag=True, help="The pack of Dinner Rush's campaign.")
def export(kit: AnyKit, pack: str | None, is_week: bool) -> None:
    """Print a game's default pack, as TOML to edit."""
    if is_week:
        _need_a_week(kit)
        click.echo(week_packs.BUILT_IN.read_bytes(), nl=False)
        return
    click.echo(kit.pack(pack).text.encode(), nl=False)


@pack_group.command()
@click.argument("file", type=options.FILE)
def check(file: Path) -> None:
    """Report every mistake in a pack, or preview it."""
    if week_packs.is_week(file):
        found = week_packs.read(file).pack
        counts = f"{len(found.day)} days, {len(found.grade)} grades, {len(found.complication)} complications and {len(found.upgrade)} upgrades."
        options.say(f"OK: {found.name}, a week of dinner-rush.", counts)
        return
    pack = packs.read(file)
    options.say(f"OK: {pack.name}, for {pack.game}.", *map(str.rstrip, pack.preview))


@dataclass
class _Experiment:
    kit: AnyKit
    run: Run
    pack: str | None
    rules: dict[str, str]
    output: str

    def variant(self, label: str | None, pack: str | None, rule: dict[str, str]) -> Variant:
        rules = self.kit.named_in(self.rules | rule)
        chosen = self.kit.played_with(rules).pack(pack)
        setup = setups.prepare(self.kit.name, chosen.text, rules, len(self.run.players))
        return Variant(printable(label or chosen.name), setup)

    def finish(self, as_json: Callable[[], object], as_lines: Callable[[], Any]) -> None:
        if self.output == "json":
            click.echo(json.dumps(as_json()))
        elif self.output == "report":
            charts.show(as_lines(), options.wants_ascii())
        if self.run.interrupted:
            sys.stdout.flush()
            sys.exit(130)


def _experiment(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the lab's options, gathered into an `_Experiment`."""

    @options.game
    @options.players
    @click.option(
        "--games",
        type=click.IntRange(1, 10**9),
        default=1000,
        metavar="N",
        help="How many to play. 1,000 by default.",
    )
    @click.option("--seed", type=options.SEED, default=0, metavar="N", help="0 by default.")
    @click.option(
        "--threads",
        type=click.IntRange(1, 256),
        metavar="N",
        help="All cores by default. It never changes the results.",
    )
    @options.pack
    @options.rules
    @click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
    @click.option("--csv", "as_csv", is_flag=True, help="Print a CSV row for each game.")
    @options.ascii_only
    @functools.wraps(command)
    def gather(
        kit: AnyKit,
        players: list[str] | None,
        games: int,
        seed: int,
        threads: int | None,
        pack: str | None,
        rules: dict[str, str],
        as_json: bool,
        as_csv: bool,
        **own: Any,
    ) -> None:
        if as_json and as_csv:
            raise click.UsageError("Choose --json or --csv, not both.")
        bots = players or ["bot:medium"] * len(kit.default_players)
        if len(bots) == 1 and kit.facts.real_time:
            bots *= kit.facts.most
        run = Run([printable(bot) for bot in bots], games, seed, threads or os.cpu_count() or 1)
        if any(bot.startswith("py:") for bot in bots):
            run.scripted = files.load(bots)
        command(
            _Experiment(
                kit, run, pack, rules, "json" if as_json else "csv" if as_csv else "report"
            ),
            **own,
        )

    return gather


@click.command()
@_experiment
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
    type=click.Choice(["well", "random"]),
    help="How a week's cards are chosen. Well by default.",
)
def simulate(
    lab: _Experiment,
    save_game: tuple[int, Path] | None,
    is_week: bool,
    grade: int | None,
    choose: Literal["well", "random"] | None,
) -> None:
    """Let bots play many games, and report on them."""
    if is_week:
        _need_a_week(lab.kit)
        options.no_scripts([*lab.run.players])
        if save_game or lab.output == "csv":
            raise click.UsageError("--week has no --csv or --save-game.")
        week.simulate(
            lab.run, lab.pack, lab.rules, grade or 1, choose or "well", lab.output == "json"
        )
        return
    if grade or choose:
        raise click.UsageError("--grade and --choose need --week.")
    variant = lab.variant(None, lab.pack, {})
    if save_game:
        if save_game[0] > lab.run.games:
            raise click.UsageError(f"There is no game {save_game[0]} in a run of {lab.run.games}.")
        saves.write(lab.run.session(variant, save_game[0]), save_game[1])
    lab.run.play(
        [variant], functools.partial(report.write_csv, [variant]) if lab.output == "csv" else None
    )
    lab.finish(
        lambda: report.as_json(lab.kit, lab.kit.study(), lab.run, variant),
        lambda: report.as_lines(lab.kit, lab.kit.study(), lab.run, variant),
    )


@click.command()
@_experiment
@click.argument("files", metavar="[A.toml B.toml ...]", nargs=-1)
@click.option(
    "--sweep",
    metavar="KEY=V1,V2,...",
    callback=lambda _, __, text: text and options.pair(text),
    help="Compare values of a house rule.",
)
def compare(lab: _Experiment, files: Sequence[str], sweep: tuple[str, str] | None) -> None:
    """Play variants on the same seeds, and compare each with the first.

    A lone file is compared with --pack, or with the default pack.
    """
    choices: list[str | None] = (
        [*files] if (sweep and files) or len(files) > 1 else [lab.pack, *files]
    )
    rules = [{sweep[0]: value.strip()} for value in sweep[1].split(",")] if sweep else [{}]
    if not 2 <= len(choices) * len(rules) <= MOST_VARIANTS:
        raise click.UsageError(f"Give packs or a --sweep that make 2 to {MOST_VARIANTS} variants.")
    variants = [
        lab.variant(" ".join([*([pack] if pack else []), *map("=".join, rule.items())]), pack, rule)
        for pack in choices
        for rule in rules
    ]
    comparison = Comparison(lab.kit, lab.kit.study(), lab.run, variants)
    lab.run.play(
        variants,
        functools.partial(report.write_csv, variants) if lab.output == "csv" else comparison.add,
    )
    lab.finish(comparison.as_json, comparison.as_lines)


COMMANDS = [pack_group, simulate, compare]
