"""A guest's app. It has the table, and no way to the host's saves, settings or commands."""

import sys
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, cast

from textual.binding import Binding, BindingType
from textual.driver import Driver

from kitchen.net.connection import Connection
from kitchen.server.guest_driver import GuestDriver
from kitchen.storage.settings import Settings
from kitchen.ui.app.room_client import Attendee
from kitchen.ui.app.room_link import RoomLink
from kitchen.ui.app.shell import key_sets
from kitchen.ui.game_ui import AnyKit
from kitchen.ui.terminals import Abilities, abilities_of

FRAMES_A_SECOND = 40
# ssh clients that have 256 colours and don't say so. PuTTY calls itself xterm.
_MODEST_TERMS = ("xterm", "putty")


def _abilities(environment: Mapping[str, str]) -> Abilities:
    is_modest = environment["TERM"] in _MODEST_TERMS
    return abilities_of({**environment, "TERM": "xterm-256color"} if is_modest else environment)


class GuestApp(Attendee):
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q,ctrl+c", "quit", priority=True)]
    is_guest = True
    frame_seconds = 1 / FRAMES_A_SECOND

    def __init__(
        self,
        kits: Mapping[str, AnyKit],
        connection: Connection,
        link: RoomLink,
        clock: Callable[[], float],
    ) -> None:
        # Its sound would come out of the host's speakers.
        own = Settings(key_sets(kits), {"sound": "off"})
        super().__init__(
            kits, clock=clock, abilities=_abilities(connection.environment), settings=own
        )
        self._connection, self._first_link = connection, link
        self.goodbye = "You have left the table."
        # Textual would take over the process's output, and apps end in any order.
        self._capture_stdout, self._capture_stderr = cast(Any, sys.stdout), cast(Any, sys.stderr)

    def _build_driver(self, headless: bool, inline: bool, mouse: bool, size: object) -> Driver:
        def note(delay: float) -> None:
            self._first_link.member.delay = delay
            self._first_link.step()

        return GuestDriver(self, self._connection, note)

    def on_mount(self) -> None:
        self.attend(self._first_link)
        self._first_link.step()

    def part(self, farewell: str) -> None:
        self.goodbye, self.link = farewell, None
        self.exit()

    def show_menu(self) -> None:
        self.exit()
