"""The arguments that several commands share."""

import functools
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import click

from kitchen import games
from kitchen.core.text import keyword, printable
from kitchen.core.types import MAX_SEED
from kitchen.host.game_rules import AnyGameRules
from kitchen.storage import user_files
from kitchen.text.ascii import needs_ascii, to_ascii

SEED = click.IntRange(0, MAX_SEED)
FILE = click.Path(path_type=Path, readable=False)


def pair(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise click.BadParameter(f"Write it as KEY=VALUE, not {text!r}.")
    return key.strip(), value.strip()


def _split(names: str | None) -> list[str] | None:
    return None if names is None else [name.strip() for name in names.split(",")]


def need_a_week(game: AnyGameRules) -> None:
    if game.name != "dinner-rush":
        raise click.UsageError(f"{game.title} has no week. Dinner Rush has.")


def _note_ascii(context: click.Context, _: click.Parameter, chosen: bool) -> None:
    context.meta["ascii"] = context.meta.get("ascii", False) or chosen


def wants_ascii() -> bool:
    context = click.get_current_context(silent=True)
    return bool(context and context.meta.get("ascii")) or needs_ascii(sys.stdout)


def say(*lines: str, err: bool = False) -> None:
    """Prints text without control codes, and in ASCII if the output needs it."""
    text = "\n".join(map(printable, "\n".join(lines).split("\n")))
    click.echo(to_ascii(text) if wants_ascii() else text, err=err)


def write_file(
    path: Path, content: str | bytes, *, err: bool = False, is_private: bool = False
) -> None:
    """Writes a command's output file, and reports any backup of its old contents."""
    backup = user_files.write(path, content, is_private=is_private)
    say(f"Wrote {path}. What it held is now in {backup}." if backup else f"Wrote {path}.", err=err)


def _house_rules(_: click.Context, __: click.Parameter, pairs: Sequence[str]) -> dict[str, str]:
    chosen: dict[str, tuple[str, str]] = {}
    for key, value in map(pair, pairs):
        if keyword(chosen.setdefault(keyword(key), (key, value))[1]) != keyword(value):
            raise click.UsageError(f"--rule gives {key} two values. Keep one.")
    return dict(chosen.values())


def _only_one(_: click.Context, option: click.Parameter, values: Sequence[str]) -> str | None:
    if len({*values}) > 1:
        raise click.UsageError(f"{option.opts[0]} is given twice. Keep one.")
    return values[0] if values else None


def refuse_beside(flag: str, others: Mapping[str, object]) -> None:
    """Raises a usage error if any of `others` was given. `flag` words the conflict."""
    for other, value in others.items():
        if value is not None and value is not False and value != {}:
            raise click.UsageError(f"{other} does nothing {flag}. Leave it out.")


game = click.argument("game", metavar="GAME", callback=lambda _, __, name: games.find(name))
players = click.option(
    "--players",
    metavar="LIST",
    callback=lambda _, __, names: _split(names),
    help="Names and bots in seat order, such as Ana,Bo,bot:hard. Bots: random, easy, medium, hard, expert. Your own is py:FILE.py:NAME.",
)
pack = click.option(
    "--pack",
    metavar="FILE",
    multiple=True,
    callback=_only_one,
    help="A pack's file, or a built-in pack's name.",
)
rules = click.option(
    "--rule",
    "rules",
    metavar="KEY=VALUE",
    multiple=True,
    callback=_house_rules,
    help="A house rule. 'kitchen-tui rules GAME' lists them.",
)
ascii_only = click.option(
    "--ascii", is_flag=True, expose_value=False, callback=_note_ascii, help="Draw with ASCII only."
)
plain = click.option(
    "--plain", is_flag=True, help="Plain lines with numbered choices, for screen readers and pipes."
)


def _public_url(_: click.Context, __: click.Parameter, url: str | None) -> str | None:
    found = re.fullmatch(
        r"(?i)(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?(/[\w./~-]*)?", url or "", re.ASCII
    )
    if url is None:
        return None
    if not found:
        raise click.BadParameter("It must look like https://games.example.org, with no ? or #.")
    scheme, host, port, path = found.groups("")
    # It is spelled as a browser will spell its origin.
    is_usual = port == {"http": ":80", "https": ":443"}[scheme.lower()]
    return f"{scheme}://{host}{'' if is_usual else port}".lower() + path


LISTENING_FLAGS = ("--listen", "--port", "--web-port", "--public-url")


def listening(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the flags that say where a room listens, and passes them on together as `where`."""
    port = click.IntRange(0, 65535)

    @click.option(
        "--listen",
        metavar="ADDRESS",
        help="Where guests come from: 0.0.0.0 is the whole network, where a browser's traffic is not encrypted. Without it, only this machine.",
    )
    @click.option(
        "--port",
        type=port,
        metavar="N",
        help="The port for ssh. Without it, 2222 or any that is free.",
    )
    @click.option(
        "--web-port",
        type=port,
        metavar="N",
        help="The port for browsers. Without it, 8222 or any that is free.",
    )
    @click.option(
        "--public-url",
        metavar="URL",
        callback=_public_url,
        help="The address of your proxy or tunnel to the web port.",
    )
    @functools.wraps(command)
    def with_where(
        listen: str | None,
        port: int | None,
        web_port: int | None,
        public_url: str | None,
        **others: object,
    ) -> None:
        from kitchen.net.addresses import Listening

        command(where=Listening(listen, port, web_port, public_url), **others)

    return with_where
