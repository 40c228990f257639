"""Hosts a game for SSH guests, with or without a screen for the host."""

import contextlib
import signal
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from kitchen import games
from kitchen.cli import launch, options
from kitchen.core import KitchenError
from kitchen.core.types import is_bot

if TYPE_CHECKING:
    from kitchen.host.multiplayer.plans import Plan
    from kitchen.host.opening import Opener


def seated(named: Sequence[str]) -> tuple[list[str], list[int]]:
    """Returns the players, with a placeholder for each "guest", and the guests' seats."""
    from kitchen.host.multiplayer import plans

    players = [None if name.lower() == "guest" else name for name in named]
    return plans.stand_ins(players), [at for at, name in enumerate(players) if name is None]


def run(plan_for: "Callable[[Opener], Plan]", address: str | None, port: int | None) -> None:
    from kitchen.host.opening import Opener, tempo_of
    from kitchen.storage import settings
    from kitchen.ui import game_ui

    opener = Opener(
        games.CATALOGUE, tempo_of(settings.load(game_ui.key_sets(game_ui.load(games.CATALOGUE))))
    )
    plan = plan_for(opener)
    if launch.has_terminal():
        launch.run_app(
            lambda home: home.hosting.open(plan, address, port, exit_on_failure=True),
            force_ascii=options.wants_ascii(),
        )
    local = [
        name
        for at, name in enumerate(plan.players)
        if at not in plan.for_guests and not is_bot(name)
    ]
    if local:
        raise KitchenError(
            f"{local[0]} needs a terminal. With only guests and bots, none is needed."
        )
    import asyncio

    asyncio.run(_serve(opener, plan, address, port))


async def _serve(opener: "Opener", plan: "Plan", address: str | None, port: int | None) -> None:
    """Runs the room with no screen, until a signal or until the game ends and all leave."""
    import asyncio

    from kitchen.host.multiplayer.room import Room
    from kitchen.net.ssh import LOOPBACK
    from kitchen.server.room_server import RoomServer
    from kitchen.ui import game_ui

    loop, room = asyncio.get_running_loop(), Room(opener, plan)
    ended: asyncio.Future[Exception | None] = loop.create_future()

    def end(error: Exception | None = None) -> None:
        if not ended.done():
            ended.set_result(error)

    def follow() -> None:
        if room.owner.farewell:
            end(KitchenError(room.owner.farewell))
        elif room.is_over and room.members == [room.owner]:
            end()

    def announce(news: str) -> None:
        # A closed output stream must not end the game.
        with contextlib.suppress(OSError):
            options.say(news)

    server = RoomServer(game_ui.load(games.CATALOGUE), room, end, announce)
    await server.ssh_server.listen(address or LOOPBACK, port)
    room.announce, server.link.on_step = announce, follow
    for ending in signal.Signals:
        # A host that was started under nohup is meant to outlive its terminal.
        is_ignored = ending.name == "SIGHUP" and signal.getsignal(ending) == signal.SIG_IGN
        if ending.name in ("SIGINT", "SIGTERM", "SIGHUP") and not is_ignored:
            with contextlib.suppress(NotImplementedError):
                loop.add_signal_handler(ending, end)
    where = "this machine" if server.ssh_server.is_private else "your network"
    options.say(
        f"To join from {where}, a friend types:",
        f"  {server.ssh_server.command()}",
        f"Their ssh should show {server.ssh_server.fingerprint}",
    )
    # With no screen the host can't approve anyone, so reserved seats get passphrases.
    for name, words in room.new_reservations():
        options.say(f"Give this line to {name} alone:", f"  {server.ssh_server.command(words)}")
    error = await ended
    await server.close()
    if error:
        raise error
