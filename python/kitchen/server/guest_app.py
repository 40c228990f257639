"""The Textual app for one guest. It has no access to the host's saves, settings or commands."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from textual.binding import Binding, BindingType

from kitchen.net.connection import Connection
from kitchen.net.ssh_session import SshSession
from kitchen.server.guest_driver import SshDriver
from kitchen.storage.settings import Settings
from kitchen.ui.app.game_app import GameApp
from kitchen.ui.app.navigation import AnySeat
from kitchen.ui.app.room_client import RoomClient
from kitchen.ui.app.room_link import RoomLink
from kitchen.ui.game_ui import AnyGameUI, key_sets
from kitchen.ui.terminals import Abilities, abilities_of

FRAMES_A_SECOND = 40
# ssh clients that have 256 colours and don't say so. PuTTY calls itself xterm.
_MODEST_TERMS = ("xterm", "putty")


def _abilities(environment: Mapping[str, str]) -> Abilities:
    is_modest = environment["TERM"] in _MODEST_TERMS
    return abilities_of({**environment, "TERM": "xterm-256color"} if is_modest else environment)


class GuestApp(GameApp):
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q,ctrl+c", "quit", priority=True)]
    home = None
    may_stand_upright = True

    def __init__(
        self,
        games: Mapping[str, AnyGameUI],
        connection: Connection,
        link: RoomLink,
        clock: Callable[[], float],
    ) -> None:
        # A guest's app runs on the host's machine, so its own speaker would play there.
        settings = Settings(key_sets(games), {"sound": "off"})
        super().__init__(games, settings, clock=clock, abilities=_abilities(connection.environment))
        self.room, self._first_link = RoomClient(self, self._part, 1 / FRAMES_A_SECOND), link
        self.goodbye = "You have left the table."
        self.leave_output_alone()

    @property
    def link(self) -> RoomLink | None:
        return self.room.link

    def on_mount(self) -> None:
        self.room.join(self._first_link)
        self._first_link.step()

    def note_delay(self, delay: float) -> None:
        self._first_link.member.delay = delay
        self._first_link.step()

    def _part(self, farewell: str) -> None:
        self.goodbye, self.room.link = farewell, None
        self.exit()

    def show_menu(self) -> None:
        self.exit()

    def serve(self, seat: AnySeat) -> None:
        self.room.serve(seat)

    def move_on(self, seat: AnySeat) -> None:
        self.room.move_on(seat)

    def play_again(self, seat: AnySeat, rules: Mapping[str, str] | None = None) -> None:
        self.room.play_again(seat, rules)


class SshApp(GuestApp):
    def __init__(
        self,
        games: Mapping[str, AnyGameUI],
        session: SshSession,
        link: RoomLink,
        clock: Callable[[], float],
    ) -> None:
        super().__init__(games, session, link, clock)
        self.make_driver = lambda: SshDriver(self, session, self.note_delay)
