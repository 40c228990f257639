"""`kitchen-tui arena`."""

import contextlib
import functools
import json
import math
from collections.abc import Sequence

import click

from kitchen.api import user_bots
from kitchen.api.bot_process import BotProcess
from kitchen.cli import experiments, options
from kitchen.core import KitchenError
from kitchen.core.text import printable
from kitchen.core.types import STAND_IN
from kitchen.host.bots.user_bots import BotError
from kitchen.host.game_rules import AnyGameRules
from kitchen.lab import charts, executors
from kitchen.lab.arena.matches import Entrant
from kitchen.lab.arena.round_robin import RoundRobin

MOST_BOTS, LONGEST_MOVE = 16, 3600


def _entrant(game: AnyGameRules, spec: str, move_time: float) -> Entrant:
    if not spec.startswith("py:"):
        if (name := f"bot:{spec.lower().removeprefix('bot:')}") not in game.bots:
            bots = ", ".join(game.bots)
            raise KitchenError(f"There is no bot {spec!r}. Use py:FILE.py:NAME, or one of: {bots}.")
        return Entrant(name)
    make = functools.partial(BotProcess, user_bots.read([spec]), move_time)
    # A bot that can't be loaded is a mistake to mend now, and not a game to forfeit.
    with contextlib.closing(make()) as trial:
        try:
            trial.start()
        except BotError as fault:
            raise KitchenError(f"As it was loaded, {spec} {fault}") from None
    return Entrant(printable(spec), make)


@click.command()
@options.game
@click.argument("bots", metavar="BOT BOT [BOT ...]", nargs=-1)
@click.option(
    "--games",
    type=click.IntRange(1, 10**9),
    default=200,
    metavar="N",
    help="How many each two bots play, rounded up to an even number. 200 by default.",
)
@click.option(
    "--move-time",
    type=click.FloatRange(0, LONGEST_MOVE, min_open=True),
    default=5,
    metavar="SECONDS",
    help="The longest that a bot of yours may take over an action. 5 by default.",
)
@experiments.seed
@experiments.threads
@experiments.dask
@options.pack
@options.rules
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@options.ascii_only
def arena(
    game: AnyGameRules,
    bots: Sequence[str],
    games: int,
    move_time: float,
    seed: int,
    threads: int,
    dask: str | None,
    pack: str | None,
    rules: dict[str, str],
    as_json: bool,
) -> None:
    """Rate bots, such as bot:hard and py:FILE.py:NAME, in a round robin.

    A bot that raises an error, plays illegally or runs out of time forfeits that game. This is no
    sandbox: each bot can do whatever you can, so enter only code that you trust.
    """
    if not game.bot_ratings:
        raise KitchenError(f"{game.title} is cooperative, so it has no arena. Use 'simulate'.")
    if math.isnan(move_time):
        raise click.UsageError("--move-time must be a number of seconds.")
    if not 2 <= len(bots) <= MOST_BOTS:
        raise click.UsageError(f"Name 2 to {MOST_BOTS} bots, such as bot:hard py:mine.py:play.")
    setup = game.start(["One", "Two"], rules, game.pack(pack)).native.setup
    entrants = [_entrant(game, spec, move_time) for spec in bots]
    if len({entrant.name for entrant in entrants}) < len(entrants):
        raise click.UsageError("A bot is named twice. Keep one.")
    # The scale needs a built-in bot.
    yardstick = [Entrant(STAND_IN)] * all(entrant.make for entrant in entrants)
    round_robin = RoundRobin([*entrants, *yardstick], game.bot_ratings, len(entrants))
    # Users' bots have processes of their own, so threads are enough to wait on them.
    with executors.dask(dask) if dask else executors.threads(threads) as workers:
        round_robin.play(setup, seed, math.ceil(games / 2), workers)
    if as_json:
        click.echo(json.dumps({"game": game.name, **round_robin.as_json()}))
    else:
        charts.show(round_robin.as_lines(), options.wants_ascii())
