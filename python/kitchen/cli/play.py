"""The commands for players."""

import gc
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kitchen import engine, games, saves
from kitchen.cli import options
from kitchen.engine import KitchenError, Session
from kitchen.info import GameInfo, Preset

if TYPE_CHECKING:
    from kitchen.ui.shell import Shell


def run_app(opening: "Callable[[Shell], None] | None" = None) -> None:
    streams = (sys.stdin, sys.stdout, sys.stderr)
    if (
        not all(stream and stream.isatty() for stream in streams)
        or os.environ.get("TERM") == "dumb"
    ):
        raise KitchenError(
            "This needs a terminal. For pipes, use 'play GAME --plain' or 'simulate'."
        )
    # Imports make no garbage, and searching them for it slows the start and then every frame.
    gc.disable()
    from kitchen.app import KitchenApp

    gc.freeze()
    gc.enable()
    app = KitchenApp(opening, force_ascii=options.wants_ascii())
    app.run()
    sys.exit(app.return_code)


def _open(session: Session, plain: bool, resumed: Path | None = None) -> None:
    if plain:
        from kitchen.plain import PlainGame

        PlainGame(games.find(session.facts.game), session, resumed, options.wants_ascii()).run()
    else:
        run_app(lambda app: app.play(session, resumed=resumed))


@click.command()
@options.game
@options.players
@click.option(
    "--seed", type=options.SEED, metavar="N", help="The same seed deals and rolls the same."
)
@options.pack
@options.rules
@options.plain
@options.ascii_only
def play(
    info: GameInfo,
    players: list[str] | None,
    seed: int | None,
    pack: str | None,
    rules: dict[str, str],
    plain: bool,
) -> None:
    """Play a game. --players skips the lobby, and bots join a lone name."""
    seated = players or list(info.default_players)
    if len(seated) == 1:
        seated = [name if engine.is_bot(name) else seated[0] for name in info.default_players]
    chosen = info.pack(pack)
    session = info.start(seated, rules, chosen, seed)
    if players or plain:
        _open(session, plain)
    else:
        preset = Preset(chosen if pack else None, session.facts.rules if rules else None, seed)
        run_app(lambda app: app.show_lobby(info, preset))


@click.command()
@click.argument("file", required=False, type=options.FILE)
@options.plain
@options.ascii_only
def resume(file: Path | None, plain: bool) -> None:
    """Continue a save, or the game that was played last."""
    found = (file, saves.read(file)) if file else saves.latest()
    if found is None:
        raise KitchenError("There is no unfinished game to resume.")
    if file and found[1].core.is_over:
        raise KitchenError(
            f"{found[0]}: This game is finished. Watch it with 'kitchen-tui replay'."
        )
    _open(found[1], plain, found[0])


@click.command()
@click.argument("file", type=options.FILE)
@click.option("--verify", is_flag=True, help="Replay it without a screen, and check its checksum.")
@options.ascii_only
def replay(file: Path, verify: bool) -> None:
    """Watch a saved game."""
    session = saves.read(file)
    if verify:
        state = "finished" if session.core.is_over else "unfinished"
        click.echo(f"OK: {session.facts.game}, {state}, checksum {session.core.checksum:016x}")
    else:
        run_app(lambda app: app.show_replay(session))


@click.command("rules")
@options.game
def show_rules(info: GameInfo) -> None:
    """Print a game's rules and house rules."""
    if sys.stdout.isatty():
        from rich.console import Console
        from rich.markdown import Markdown

        console = Console()
        console.print(Markdown(info.rules_text()), width=min(console.width, 100))
    else:
        click.echo(info.rules_text(), nl=False)


COMMANDS = [play, resume, replay, show_rules]
