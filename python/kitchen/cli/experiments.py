"""The options that the lab's commands share."""

import functools
import json
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import click

from kitchen.api import user_bots
from kitchen.cli import options
from kitchen.core.text import printable
from kitchen.host.game_rules import AnyGameRules
from kitchen.lab import charts, executors
from kitchen.lab.bench import Bench
from kitchen.lab.game_lab import lab_of
from kitchen.lab.runs import Run
from kitchen.lab.study import Study

Command = Callable[..., None]
_USUAL_GAMES = 1000


@dataclass
class Experiment:
    game: AnyGameRules
    run: Run
    pack: str | None
    rules: dict[str, str]
    output: str
    # The value of --games, if given, for commands that have their own default.
    games: int | None

    @property
    def study(self) -> Study:
        return lab_of(self.game).study

    def bench(self, pack: str | None) -> Bench:
        workshop = lab_of(self.game).workshop(self.game.pack(pack))
        return Bench(workshop, self.rules, len(self.run.players))

    def finish(self, as_json: Callable[[], object], as_lines: Callable[[], Any]) -> None:
        if self.output == "json":
            click.echo(json.dumps(as_json()))
        elif self.output == "report":
            charts.show(as_lines(), options.wants_ascii())
        if self.run.interrupted:
            sys.stdout.flush()
            sys.exit(130)


seed = click.option("--seed", type=options.SEED, default=0, metavar="N", help="0 by default.")
threads = click.option(
    "--threads",
    type=click.IntRange(1, 256),
    default=min(os.cpu_count() or 1, 256),
    metavar="N",
    help="How many games are played at once. All cores by default. It never changes the results.",
)
dask = click.option("--dask", metavar="ADDRESS", help="Play the games on this Dask scheduler.")


def experiment(games_help: str, *, has_rows: bool) -> Callable[[Command], Command]:
    """Adds the shared options to a command, and passes them to it as an `Experiment`.

    `has_rows` also allows --csv.
    """
    csv = click.option("--csv", "as_csv", is_flag=True, help="Print a CSV row for each game.")

    def decorate(command: Command) -> Command:
        @options.game
        @options.players
        @click.option("--games", type=click.IntRange(1, 10**9), metavar="N", help=games_help)
        @seed
        @threads
        @dask
        @options.pack
        @options.rules
        @click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
        @options.ascii_only
        @functools.wraps(command)
        def gather(
            game: AnyGameRules,
            players: list[str] | None,
            games: int | None,
            seed: int,
            threads: int,
            dask: str | None,
            pack: str | None,
            rules: dict[str, str],
            as_json: bool,
            as_csv: bool = False,
            **own: Any,
        ) -> None:
            if as_json and as_csv:
                raise click.UsageError("Choose --json or --csv, not both.")
            bots = players or ["bot:medium"] * len(game.default_players)
            if len(bots) == 1 and game.facts.real_time:
                bots *= game.facts.most
            run = Run([*map(printable, bots)], games or _USUAL_GAMES, seed, threads)
            if any(bot.startswith("py:") for bot in bots):
                run.scripts = user_bots.read(bots)
            if own.get("is_week"):
                options.refuse_beside("with --week", {"--dask": dask})
            output = "json" if as_json else "csv" if as_csv else "report"
            local = executors.processes if run.scripts else executors.threads
            with (
                executors.dask(dask, isolates=bool(run.scripts))
                if dask
                else local(threads) as run.workers
            ):
                command(Experiment(game, run, pack, rules, output, games), **own)

        return csv(gather) if has_rows else gather

    return decorate
