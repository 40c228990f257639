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
    from kitchen.net.addresses import Listening
    from kitchen.server.room_server import RoomServer


class AppHosting:
    """Implements the app's `Hosting` interface by running a `RoomServer`."""

    def __init__(self, app: GameApp, client: RoomClient) -> None:
        self._app, self._client = app, client
        self.server: RoomServer | None = None

    @property
    def host(self) -> "AnyHost | None":
        return self.server.room.host if self.server else None

    def open(self, plan: "Plan | None", where: "Listening | None" = None) -> None:
        app = self._app

        async def listen() -> None:
            from kitchen.net.addresses import Listening
            from kitchen.server.room_server import RoomServer, new_room
            from kitchen.storage import lobby_state
            from kitchen.ui.screens.room.network import ask_to_open

            try:
                room = new_room(
                    app.games, app.settings, plan, lobby_state.load().own_name or "Host"
                )
                server = RoomServer(
                    app.games, room, app.fail, app.warn, where or Listening(), app.clock
                )
                await server.entrances.listen()
            except KitchenError as error:
                app.warn(str(error))
                if where:
                    app.fail(error)
                return
            app.show_menu()
            self.server = server
            self._client.join(server.link)
            if not where:
                ask_to_open(app, lambda: self.open_to_network(True))

        app.call_later(listen)

    def open_to_network(self, is_open: bool) -> None:
        async def listen() -> None:
            from kitchen.net import addresses

            if self._client.link and (server := self.server):
                try:
                    await server.entrances.listen(
                        addresses.EVERYWHERE if is_open else addresses.LOOPBACK
                    )
                except KitchenError as error:
                    self._app.warn(str(error))
                    with contextlib.suppress(KitchenError):
                        await server.entrances.listen(addresses.LOOPBACK)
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
