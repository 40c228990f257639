"""Opens and closes a room from the local app. The network modules are imported lazily."""

import contextlib
import sys
from typing import TYPE_CHECKING

from kitchen.core import KitchenError
from kitchen.ui.app.game_app import GameApp
from kitchen.ui.app.room_client import RoomClient
from kitchen.ui.screens.page import Page

if TYPE_CHECKING:
    from kitchen.host.multiplayer.plans import Plan
    from kitchen.host.opening import AnyHost
    from kitchen.server.room_server import RoomServer


class AppHosting:
    """Implements the app's `Hosting` interface by running a `RoomServer`."""

    def __init__(self, app: GameApp, client: RoomClient) -> None:
        self._app, self._client = app, client
        self.server: RoomServer | None = None

    @property
    def host(self) -> "AnyHost | None":
        return self.server.room.host if self.server else None

    def open(
        self,
        plan: "Plan",
        address: str | None = None,
        port: int | None = None,
        *,
        exit_on_failure: bool = False,
    ) -> None:
        app = self._app

        async def listen() -> None:
            from kitchen.host.multiplayer.room import Room
            from kitchen.host.opening import Opener, tempo_of
            from kitchen.net.ssh import LOOPBACK
            from kitchen.server.room_server import RoomServer

            try:
                room = Room(Opener(app.catalogue, tempo_of(app.settings)), plan)
                server = RoomServer(app.games, room, app.fail, app.warn, app.clock)
                await server.ssh_server.listen(address or LOOPBACK, port)
            except KitchenError as error:
                self._app.warn(str(error))
                if exit_on_failure:
                    self._app.fail(error)
                return
            self._app.show_menu()
            self.server = server
            self._client.join(server.link)

        self._app.call_later(listen)

    def open_to_network(self, is_open: bool) -> None:
        async def listen() -> None:
            from kitchen.net.ssh import EVERYWHERE, LOOPBACK

            if self._client.link and (server := self.server):
                try:
                    await server.ssh_server.listen(
                        EVERYWHERE if is_open else LOOPBACK, server.ssh_server.port
                    )
                except KitchenError as error:
                    self._app.warn(str(error))
                    with contextlib.suppress(KitchenError):
                        await server.ssh_server.listen(LOOPBACK, server.ssh_server.port)
                if isinstance(self._app.screen, Page):
                    self._app.screen.show_roster()

        self._app.call_later(listen)

    def end(self) -> None:
        if self._client.link and self.server:
            self._client.link = None
            self.server.end()

    async def wait_for_guests_to_leave(self) -> None:
        if self.server:
            streams = sys.stdout, sys.stderr
            await self.server.close()
            # Each guest's app resets stdout and stderr as it exits, so restore ours.
            sys.stdout, sys.stderr = streams
