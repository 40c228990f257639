"""The commands for players."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kitchen import games
from kitchen.api import user_bots
from kitchen.cli import launch, options
from kitchen.console import is_terminal
from kitchen.core import KitchenError
from kitchen.core.types import is_bot
from kitchen.host.game_rules import AnyGameRules
from kitchen.host.results import saved_games
from kitchen.storage import lobby_state, saves
from kitchen.storage.locks import SaveLock

if TYPE_CHECKING:
    from kitchen.host.bots.user_bots import UserBots
    from kitchen.host.opening import AnyHost, Opener
    from kitchen.net.addresses import Listening
    from kitchen.ui.app.local_games import LocalGames


def run_app(opening: launch.Opening | None = None) -> None:
    launch.run_app(opening, force_ascii=options.wants_ascii())


def _open(
    open_table: "Callable[[Opener], AnyHost]",
    game: AnyGameRules,
    plain: bool,
    scripts: "UserBots | None" = None,
) -> None:
    def begin(home: "LocalGames") -> None:
        home.scripts = scripts or {}
        home.attempt(lambda: home.play(open_table(home.opener)))

    if plain:
        from kitchen.cli.plain import PlainGame
        from kitchen.host.opening import Opener

        words = game.plain_words()
        PlainGame(game, words, open_table(Opener(games.CATALOGUE, scripts=scripts or {}))).run()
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
    game: AnyGameRules,
    players: list[str] | None,
    seed: int | None,
    pack: str | None,
    rules: dict[str, str],
    plain: bool,
) -> None:
    """Play a game. --players skips the lobby, and bots join a lone name."""
    seated, scripts = user_bots.load(players or lobby_state.load().named(game.default_players))
    if len(seated) == 1:
        seated = [name if is_bot(name) else seated[0] for name in game.default_players]
    chosen = game.pack(pack)
    session = game.start(seated, rules, chosen, seed)
    if players or plain:
        _open(lambda opener: opener.new(session), game, plain, scripts)
    else:
        given = chosen if pack else None, session.facts.rules if rules or chosen.rules else None
        run_app(lambda home: home.show_lobby(home.games[game.name], *given, seed))


@click.command()
@click.argument(
    "game", metavar="[GAME]", required=False, callback=lambda _, __, name: name and games.find(name)
)
@options.players
@options.listening
@click.option(
    "--seed", type=options.SEED, metavar="N", help="The same seed deals and rolls the same."
)
@options.pack
@options.rules
@options.ascii_only
def host(
    game: AnyGameRules | None,
    players: list[str] | None,
    where: "Listening",
    seed: int | None,
    pack: str | None,
    rules: dict[str, str],
) -> None:
    """Open a room that friends join from a phone, a browser or ssh.

    With no GAME they vote on one. With one, each "guest" in --players is a seat for a friend.
    """
    from kitchen.cli import hosting
    from kitchen.host.multiplayer import plans

    if not game:
        flags = {"--players": players, "--seed": seed, "--pack": pack, "--rule": rules}
        options.refuse_beside("without a GAME", flags)
        hosting.run(None, where)
        return
    named = players or [
        lobby_state.load().own_name or "Host",
        *["guest"] * (len(game.default_players) - 1),
    ]
    named, scripts = user_bots.load(named)
    seated, guests = hosting.seated(named)
    if not guests:
        raise KitchenError("No seat is for a guest. Name one, as in --players Ana,guest.")
    session = game.start(seated, rules, game.pack(pack), seed)
    hosting.run(lambda opener: plans.new(opener, session, guests), where, scripts)


@click.command()
@click.argument("file", required=False, type=options.FILE)
@click.option("--host", "is_hosted", is_flag=True, help="Open its table for guests again.")
@options.listening
@options.plain
@options.ascii_only
def resume(file: Path | None, is_hosted: bool, where: "Listening", plain: bool) -> None:
    """Continue a save, or the game that was played last."""
    is_hosted = is_hosted or any(part is not None for part in where)
    if is_hosted and plain:
        raise click.UsageError("A table with guests has no plain mode.")
    if file is None:
        latest = saved_games.latest(games.CATALOGUE)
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
        if saves.is_in("saves", file):
            SaveLock(file.resolve()).release()
    if is_hosted:
        from kitchen.cli import hosting
        from kitchen.host.multiplayer import plans

        hosting.run(lambda opener: plans.resumed(opener, path), where)
    elif plain:
        _open(lambda opener: opener.resumed(path), games.find(facts.game), plain)
    else:
        run_app(lambda home: home.resume_save(path))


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
        run_app(lambda home: home.replay(session))


@click.command("rules")
@options.game
@options.pack
@click.option(
    "--tuning", is_flag=True, help="Print the numbers that --rule and --sweep can also set."
)
def show_rules(game: AnyGameRules, pack: str | None, tuning: bool) -> None:
    """Print a game's rules and house rules."""
    if tuning:
        options.refuse_beside("with --tuning", {"--pack": pack})
        options.say(game.facts.tuning.rstrip() or f"{game.title} has no tuning numbers.")
        return
    text = game.rules_text(game.pack(pack).text)
    if is_terminal(sys.stdout) and not options.wants_ascii():
        from rich.console import Console
        from rich.markdown import Markdown

        console = Console()
        console.print(Markdown(text), width=min(console.width, 100))
    else:
        options.say(text.rstrip())


COMMANDS = [play, host, resume, replay, show_rules]
