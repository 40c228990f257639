"""Opens a room for guests, with or without a screen for the host."""

import contextlib
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from kitchen import games
from kitchen.cli import launch, options
from kitchen.core import KitchenError
from kitchen.core.types import is_bot
from kitchen.net.addresses import Listening

if TYPE_CHECKING:
    from kitchen.host.bots.user_bots import UserBots
    from kitchen.host.multiplayer.plans import Plan
    from kitchen.host.opening import Opener
    from kitchen.server.room_server import RoomServer

# After its game, a room with no screen waits this long for phones that have gone to sleep.
SLEEP_SECONDS = 600


def seated(named: Sequence[str]) -> tuple[list[str], list[int]]:
    """Returns the players, with a placeholder for each "guest", and the guests' seats."""
    from kitchen.host.multiplayer import plans

    players = [None if name.lower() == "guest" else name for name in named]
    return plans.stand_ins(players), [at for at, name in enumerate(players) if name is None]


def run(
    plan_for: "Callable[[Opener], Plan] | None", where: Listening, scripts: "UserBots | None" = None
) -> None:
    """With no `plan_for`, the room opens on a vote."""
    from kitchen.host.opening import Opener

    plan = plan_for(Opener(games.CATALOGUE, scripts=scripts or {})) if plan_for else None
    if launch.has_terminal():
        launch.run_app(
            lambda home: home.hosting.open(plan, where), force_ascii=options.wants_ascii()
        )
    for at, name in enumerate(plan.players if plan else ()):
        if plan and at not in plan.for_guests and not is_bot(name):
            raise KitchenError(
                f"{name} needs a terminal. With only guests and bots, none is needed."
            )
    import asyncio

    asyncio.run(_serve(plan, where))


def _invitation(server: "RoomServer") -> list[str]:
    ways = server.entrances
    lines = [
        f"To join from {'this machine' if ways.is_loopback else 'your network'}, a friend types:",
        f"  {ways.command()}",
        f"Their ssh should show {ways.ssh.fingerprint}",
        "Or they open this, on a phone or in a browser:",
        f"  {ways.url()}",
    ]
    return (
        lines
        if ways.is_loopback
        else [*lines, "Unlike ssh's, a browser's traffic on your network is not encrypted."]
    )


async def _serve(plan: "Plan | None", where: Listening) -> None:
    """Runs the room with no screen. One that opened on a game ends when all have left after it."""
    import asyncio

    from kitchen.console.stopping import on_stop
    from kitchen.server.room_server import RoomServer, new_room
    from kitchen.storage import settings
    from kitchen.ui import game_ui

    loop, game_uis = asyncio.get_running_loop(), game_ui.load(games.CATALOGUE)
    room = new_room(game_uis, settings.load(game_ui.key_sets(game_uis)), plan, None)
    ended: asyncio.Future[Exception | None] = loop.create_future()
    closing: asyncio.TimerHandle | None = None

    def end(error: Exception | None = None) -> None:
        if not ended.done():
            ended.set_result(error)

    def follow() -> None:
        nonlocal closing
        if closing:
            closing.cancel()
        if room.owner.farewell:
            end(room.failure)
        elif plan and room.is_over and room.members == [room.owner]:
            is_expecting = any(guest.is_expected for guest in room.seating.guests)
            closing = loop.call_later(SLEEP_SECONDS * is_expecting, end)

    def announce(*lines: str) -> None:
        # A closed output stream must not end the game.
        with contextlib.suppress(OSError):
            options.say(*lines)

    def change_code() -> None:
        server.entrances.admission.change_code()
        announce("The code has changed.", *_invitation(server))

    server = RoomServer(game_uis, room, end, announce, where)
    await server.entrances.listen()
    room.company.announce, room.company.on_removal = announce, change_code
    server.link.on_step = follow
    on_stop(end)
    options.say(*_invitation(server))
    # The first guest back may have nobody to approve them, so reserved seats get passwords.
    for name, words in room.new_reservations():
        ways = server.entrances
        options.say(
            f"Give this line to {name} alone:", f"  {ways.command(words)}", f"  {ways.url(words)}"
        )
    error = await ended
    await server.close()
    if error:
        raise error
