"""The part of this machine's app that opens a table for guests, and closes it."""

import contextlib
import sys
from types import MappingProxyType
from typing import TYPE_CHECKING

from kitchen.core import KitchenError
from kitchen.ui.app.navigation import Home
from kitchen.ui.app.room_client import Attendee
from kitchen.ui.screens.page import Page

if TYPE_CHECKING:
    from kitchen.host.bots.user_bots import UserBots
    from kitchen.host.multiplayer.plans import Plan
    from kitchen.host.opening import Opener
    from kitchen.server.room_server import RoomServer


class Innkeeper(Attendee, Home):
    server: "RoomServer | None" = None

    # The users' own bots that the command line named.
    scripts: "UserBots" = MappingProxyType({})

    @property
    def opener(self) -> "Opener":
        from kitchen.host.opening import Opener, tempo_of

        return Opener(self.kits, tempo_of(self.settings), self.scripts)

    def host(
        self,
        plan: "Plan",
        address: str | None = None,
        port: int | None = None,
        *,
        is_all: bool = False,
    ) -> None:
        """Opens a table for guests. If that `is_all` the app is for, failing to ends it."""

        async def open_door() -> None:
            from kitchen.host.multiplayer.room import Room
            from kitchen.net.ssh import LOOPBACK
            from kitchen.server.room_server import RoomServer

            try:
                room = Room(self.opener, plan)
                server = RoomServer(self.kits, room, self._handle_exception, self.warn, self.clock)
                await server.ssh_server.listen(address or LOOPBACK, port)
            except KitchenError as error:
                self.warn(str(error))
                if is_all:
                    self.fail(error)
                return
            self.show_menu()
            self.server = server
            self.attend(server.link)

        self.call_later(open_door)

    def open_to_network(self, is_open: bool) -> None:
        async def listen() -> None:
            from kitchen.net.ssh import EVERYWHERE, LOOPBACK

            if self.link and (server := self.server):
                try:
                    await server.ssh_server.listen(
                        EVERYWHERE if is_open else LOOPBACK, server.ssh_server.port
                    )
                except KitchenError as error:
                    self.warn(str(error))
                    with contextlib.suppress(KitchenError):
                        await server.ssh_server.listen(LOOPBACK, server.ssh_server.port)
                if isinstance(self.screen, Page):
                    self.screen.show_roster()

        self.call_later(listen)

    def part(self, farewell: str) -> None:
        self.show_menu()
        self.warn(farewell)

    def close_table(self) -> None:
        if self.link and self.server:
            self.link = None
            self.server.end()

    async def on_unmount(self) -> None:
        if self.server:
            streams = sys.stdout, sys.stderr
            await self.server.close()
            # As each guest's app ends, it puts back the streams that it found.
            sys.stdout, sys.stderr = streams
