"""Runs a room on the event loop, with an ssh server for its guests and an app for each of them."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Mapping

from kitchen.host.multiplayer.messages import Member
from kitchen.host.multiplayer.room import Room
from kitchen.net.connection import Connection
from kitchen.net.ssh import SshServer
from kitchen.server import crash_log
from kitchen.server.guest_app import GuestApp
from kitchen.ui.app.room_link import Invitation, RoomLink
from kitchen.ui.game_ui import AnyGameUI

GOODBYE_SECONDS = 2


class RoomServer:
    """Runs a room, and starts one Textual app for each connection.

    `on_error` gets any fatal error in the room itself. `tell_host` gets messages that only the
    room's owner should read.
    """

    def __init__(
        self,
        games: Mapping[str, AnyGameUI],
        room: Room,
        on_error: Callable[[Exception], object],
        tell_host: Callable[[str], object],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.room, self.ssh_server = room, SshServer(self._welcome)
        self._games, self._on_error, self._clock = games, on_error, clock
        self._tell_host = tell_host
        self._event_loop = asyncio.get_running_loop()
        self._timer_handle: asyncio.TimerHandle | None = None
        self._links: list[RoomLink] = []
        self._visits: set[asyncio.Task[None]] = set()
        room.wake, room.on_removal = self._wake, self.ssh_server.change_code
        self.link = self._link(room.owner)

    def _link(self, member: Member) -> RoomLink:
        def invitation() -> Invitation:
            words = member.roster.words if member.roster.own else ""
            return Invitation(
                self.ssh_server.command(words),
                self.ssh_server.fingerprint,
                self.ssh_server.is_private,
            )

        self._links.append(link := RoomLink(member, self.step, invitation))
        return link

    def _wake(self) -> None:
        # A bot can finish thinking after the loop has closed.
        with contextlib.suppress(RuntimeError):
            self._event_loop.call_soon_threadsafe(self.step)

    def step(self) -> None:
        if self._timer_handle:
            self._timer_handle.cancel()
        now = self._clock()
        try:
            due = self.room.step(now)
        except Exception as error:
            self.room.wake = lambda: None
            self._on_error(error)
            return
        if due is not None:
            self._timer_handle = self._event_loop.call_later(due - now, self.step)
        for link in [*self._links]:
            link.on_step()

    def _welcome(self, connection: Connection, words: str) -> None:
        if not self.room.members:
            connection.close("The host has closed the table.")
        elif member := self.room.admit(words, self._clock()):
            self._visits.add(visit := self._event_loop.create_task(self._visit(connection, member)))
            visit.add_done_callback(self._visits.discard)
        else:
            connection.close(
                "Those words opened no seat. Try once more, or join by the host's line."
            )

    async def _visit(self, connection: Connection, member: Member) -> None:
        link, way_back = self._link(member), self.ssh_server.command(member.roster.words)
        goodbye, status = "Your screen failed, which is a bug in Kitchen.", 1

        def leave(reason: str) -> None:
            self.room.drop(member, self._clock(), reason)
            self.step()

        def note_silence(is_silent: bool) -> None:
            self.room.note_silence(member, is_silent, self._clock())
            self.step()

        connection.on_end, connection.on_silence = leave, note_silence
        if connection.is_ended:
            leave("")
        connection.write(
            f"If you are cut off from your seat, this brings you back:\r\n  {way_back}\r\n"
        )
        try:
            app = GuestApp(self._games, connection, link, self._clock)
            await app.run_async()
            if app.error:
                raise app.error
            goodbye, status = app.goodbye, int(connection.is_ended)
        except Exception as error:
            # The failure affects only this guest, so the others play on.
            whose = member.roster.name or "A guest"
            self._tell_host(f"{whose}'s screen failed. {crash_log.write(error)}")
        finally:
            self._links.remove(link)
            leave("")
            connection.close(goodbye + self._way_back(member), status)

    def _way_back(self, member: Member) -> str:
        """The message that tells a departing guest how to get their seat back, if they can."""
        words = member.roster.words
        if not member.roster.own or not self.room.keeps(words):
            return ""
        if self.room.members:
            return f"\r\nYour seat is kept. To come back:\r\n  {self.ssh_server.command(words)}"
        return f"\r\nIf this game is hosted again, the words of your seat are: {words}"

    async def close(self) -> None:
        """Saves the game, closes the room, and waits briefly for the guests' apps to exit."""
        self.end()
        if self._visits:
            await asyncio.wait(self._visits, timeout=GOODBYE_SECONDS)
            # Give the event loop one more turn to send the goodbye messages.
            await asyncio.sleep(0)

    def end(self) -> None:
        self.ssh_server.shut()
        self.room.close()
        self.step()
