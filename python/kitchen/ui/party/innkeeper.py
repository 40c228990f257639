"""The part of this machine's app that opens a table for guests, and closes it."""

import contextlib
import sys
from types import MappingProxyType
from typing import TYPE_CHECKING

from kitchen.core import KitchenError
from kitchen.ui.home import Home
from kitchen.ui.party.attendee import Attendee
from kitchen.ui.screens.page import Page

if TYPE_CHECKING:
    from kitchen.host.opening import Opener
    from kitchen.host.plans import Plan
    from kitchen.host.scripts import Scripts
    from kitchen.ui.party.gathering import Gathering


class Innkeeper(Attendee, Home):
    gathering: "Gathering | None" = None

    # The users' own bots that the command line named.
    scripts: "Scripts" = MappingProxyType({})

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
            from kitchen.host.party import Party
            from kitchen.ssh.door import LOOPBACK
            from kitchen.ui.party.gathering import Gathering

            try:
                party = Party(self.opener, plan)
                gathering = Gathering(
                    self.kits, party, self._handle_exception, self.warn, self.clock
                )
                await gathering.door.listen(address or LOOPBACK, port)
            except KitchenError as error:
                self.warn(str(error))
                if is_all:
                    self.fail(error)
                return
            self.show_menu()
            self.gathering = gathering
            self.attend(gathering.link)

        self.call_later(open_door)

    def open_to_network(self, is_open: bool) -> None:
        async def listen() -> None:
            from kitchen.ssh.door import EVERYWHERE, LOOPBACK

            if self.link and (gathering := self.gathering):
                try:
                    await gathering.door.listen(
                        EVERYWHERE if is_open else LOOPBACK, gathering.door.port
                    )
                except KitchenError as error:
                    self.warn(str(error))
                    with contextlib.suppress(KitchenError):
                        await gathering.door.listen(LOOPBACK, gathering.door.port)
                if isinstance(self.screen, Page):
                    self.screen.show_roster()

        self.call_later(listen)

    def part(self, farewell: str) -> None:
        self.show_menu()
        self.warn(farewell)

    def close_table(self) -> None:
        if self.link and self.gathering:
            self.link = None
            self.gathering.end()

    async def on_unmount(self) -> None:
        if self.gathering:
            streams = sys.stdout, sys.stderr
            await self.gathering.close()
            # As each guest's app ends, it puts back the streams that it found.
            sys.stdout, sys.stderr = streams
