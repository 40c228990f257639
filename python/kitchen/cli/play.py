"""The commands for players."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kitchen import games
from kitchen.api import user_bots
from kitchen.cli import launch, options
from kitchen.core import KitchenError
from kitchen.core.types import is_bot
from kitchen.games import AnyKit
from kitchen.host.results import saved_games
from kitchen.storage import saves
from kitchen.storage.locks import SaveLock

if TYPE_CHECKING:
    from kitchen.host.bots.user_bots import UserBots
    from kitchen.host.opening import AnyHost, Opener
    from kitchen.ui.app.kitchen_app import KitchenApp


def run_app(opening: launch.Opening | None = None) -> None:
    launch.run_app(opening, force_ascii=options.wants_ascii())


def _open(
    open_table: "Callable[[Opener], AnyHost]",
    kit: AnyKit,
    plain: bool,
    scripts: "UserBots | None" = None,
) -> None:
    def begin(app: "KitchenApp") -> None:
        app.scripts = scripts or {}
        app.attempt(lambda: app.play(open_table(app.opener)))

    if plain:
        from kitchen.cli.plain import PlainGame
        from kitchen.host.opening import Opener

        words = kit.words()
        PlainGame(kit, words, open_table(Opener(games.CATALOGUE, scripts=scripts or {}))).run()
    else:
        run_app(begin)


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
    kit: AnyKit,
    players: list[str] | None,
    seed: int | None,
    pack: str | None,
    rules: dict[str, str],
    plain: bool,
) -> None:
    """Play a game. --players skips the lobby, and bots join a lone name."""
    kit = kit.played_with(kit.named_in(rules))
    seated, scripts = user_bots.load(players or kit.default_players)
    if len(seated) == 1:
        seated = [name if is_bot(name) else seated[0] for name in kit.default_players]
    chosen = kit.pack(pack)
    session = kit.start(seated, rules, chosen, seed)
    if players or plain:
        _open(lambda opener: opener.new(session), kit, plain, scripts)
    else:
        given = chosen if pack else None, session.facts.rules if rules or chosen.rules else None
        run_app(lambda app: app.show_lobby(kit, *given, seed))


@click.command()
@options.game
@options.built_in_players
@options.listen
@options.port
@click.option(
    "--seed", type=options.SEED, metavar="N", help="The same seed deals and rolls the same."
)
@options.pack
@options.rules
@options.ascii_only
def host(
    kit: AnyKit,
    players: list[str] | None,
    listen: str | None,
    port: int | None,
    seed: int | None,
    pack: str | None,
    rules: dict[str, str],
) -> None:
    """Open a table that friends join with ssh. Each "guest" in --players is a seat for one."""
    from kitchen.cli import hosting
    from kitchen.host.multiplayer import plans

    kit = kit.played_with(kit.named_in(rules))
    named = players or ["Host", *["guest"] * (len(kit.default_players) - 1)]
    seated, guests = hosting.seated(named)
    if not guests:
        raise KitchenError("No seat is for a guest. Name one, as in --players Ana,guest.")
    session = kit.start(seated, rules, kit.pack(pack), seed)
    hosting.run(lambda opener: plans.new(opener, session, guests), listen, port)


@click.command()
@click.argument("file", required=False, type=options.FILE)
@click.option("--host", "is_hosted", is_flag=True, help="Open its table for guests again.")
@options.listen
@options.port
@options.plain
@options.ascii_only
def resume(
    file: Path | None, is_hosted: bool, listen: str | None, port: int | None, plain: bool
) -> None:
    """Continue a save, or the game that was played last."""
    is_hosted = is_hosted or listen is not None or port is not None
    if is_hosted and plain:
        raise click.UsageError("A table with guests has no plain mode.")
    if file is None:
        latest = saved_games.latest()
        if latest is None:
            raise KitchenError("There is no unfinished game to resume, outside other windows.")
        path, facts = latest
    else:
        path, session = file, saves.read(file)
        facts = session.facts
        if session.native.is_over:
            raise KitchenError(
                f"{file}: This game is finished. Watch it with 'kitchen-tui replay'."
            )
        if saves.is_on("saves", file):
            SaveLock(file.resolve()).release()
    if is_hosted:
        from kitchen.cli import hosting
        from kitchen.host.multiplayer import plans

        hosting.run(lambda opener: plans.resumed(opener, path), listen, port)
    elif plain:
        _open(lambda opener: opener.resumed(path), games.find(facts.game), plain)
    else:
        run_app(lambda app: app.resume_save(path))


@click.command()
@click.argument("file", type=options.FILE)
@click.option("--verify", is_flag=True, help="Replay it without a screen, and check its checksum.")
@options.ascii_only
def replay(file: Path, verify: bool) -> None:
    """Watch a saved game."""
    session = saves.read(file)
    if verify:
        state = "finished" if session.native.is_over else "unfinished"
        click.echo(f"OK: {session.facts.game}, {state}, checksum {session.native.checksum:016x}")
    else:
        run_app(lambda app: app.replay(session))


@click.command("rules")
@options.game
@options.pack
def show_rules(kit: AnyKit, pack: str | None) -> None:
    """Print a game's rules and house rules."""
    text = kit.rules_text(kit.pack(pack).text)
    if sys.stdout.isatty() and not options.wants_ascii():
        from rich.console import Console
        from rich.markdown import Markdown

        console = Console()
        console.print(Markdown(text), width=min(console.width, 100))
    else:
        options.say(text.rstrip())


COMMANDS = [play, host, resume, replay, show_rules]
