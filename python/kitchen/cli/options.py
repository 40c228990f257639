"""The arguments that several commands share."""

from pathlib import Path

import click

from kitchen import games
from kitchen.engine import MAX_SEED

SEED = click.IntRange(0, MAX_SEED)
FILE = click.Path(path_type=Path, readable=False)


def pair(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise click.BadParameter(f"Write it as KEY=VALUE, not {text!r}.")
    return key.strip(), value.strip()


def _note_ascii(context: click.Context, _: click.Parameter, chosen: bool) -> None:
    context.meta["ascii"] = context.meta.get("ascii", False) or chosen


def wants_ascii() -> bool:
    return bool(click.get_current_context().meta.get("ascii"))


game = click.argument("info", metavar="GAME", callback=lambda _, __, name: games.find(name))
players = click.option(
    "--players",
    metavar="LIST",
    callback=lambda _, __, names: (
        None if names is None else [name.strip() for name in names.split(",")]
    ),
    help="Names and bots in seat order, such as Ana,Bo,bot:hard. Bots: random, easy, medium, hard.",
)
pack = click.option("--pack", metavar="FILE", help="A pack's file, or a built-in pack's name.")
rules = click.option(
    "--rule",
    "rules",
    metavar="KEY=VALUE",
    multiple=True,
    callback=lambda _, __, pairs: dict(map(pair, pairs)),
    help="A house rule. 'kitchen-tui rules GAME' lists them.",
)
ascii_only = click.option(
    "--ascii", is_flag=True, expose_value=False, callback=_note_ascii, help="Draw with ASCII only."
)
plain = click.option(
    "--plain", is_flag=True, help="Plain lines with numbered choices, for screen readers and pipes."
)
