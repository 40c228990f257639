"""Runs a room on the event loop, with two ways in for its guests and an app for each of them."""

import asyncio
import contextlib
from collections.abc import Callable, Mapping

from kitchen.host.multiplayer.messages import ANY_SEAT, Join, Member
from kitchen.host.multiplayer.plans import Plan
from kitchen.host.multiplayer.room import Room
from kitchen.host.opening import Opener, tempo_of
from kitchen.host.writers import ThreadWriter
from kitchen.net.addresses import Listening
from kitchen.net.admission import Arrival
from kitchen.net.browser import Browser
from kitchen.net.connection import Connection
from kitchen.net.entrances import Entrances
from kitchen.net.ssh_session import SshSession
from kitchen.server import crash_log, page, programme
from kitchen.server.browser_app import BrowserApp
from kitchen.server.guest_app import GuestApp, SshApp
from kitchen.storage.settings import Settings
from kitchen.ui.app.room_link import Invitation, RoomLink
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.input.input_filter import EVENT_CLOCK

GOODBYE_SECONDS = 2


def new_room(
    games: Mapping[str, AnyGameUI], settings: Settings, plan: Plan | None, host_name: str | None
) -> Room:
    """A room that offers every game, and leaves its disk writes to another thread."""
    catalogue = {name: game.rules for name, game in games.items()}
    opener = Opener(catalogue, tempo_of(settings), plan.scripts if plan else {}, ThreadWriter())
    return Room(opener, plan, [*programme.attractions(games)], host_name)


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
        where: Listening,
        clock: Callable[[], float] = EVENT_CLOCK,
    ) -> None:
        self.room, self.entrances = room, Entrances(self._welcome, page.load(), where)
        self._games, self._on_error, self._clock = games, on_error, clock
        self._tell_host = tell_host
        self._event_loop = asyncio.get_running_loop()
        self._timer_handle: asyncio.TimerHandle | None = None
        self._links: list[RoomLink] = []
        self._visits: set[asyncio.Task[None]] = set()
        room.wake, room.company.on_removal = self._wake, self.entrances.admission.change_code
        if isinstance(room.opener.writer, ThreadWriter):
            room.opener.writer.on_done = self._wake
        self.link = self._link(room.owner)

    def _invitation(self) -> Invitation:
        ways = self.entrances
        return Invitation(
            ways.url(), ways.command(), ways.ssh.fingerprint, ways.is_private, ways.is_loopback
        )

    def _link(self, member: Member) -> RoomLink:
        self._links.append(link := RoomLink(member, self.step, self._invitation))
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

    def _welcome(self, connection: Connection, arrival: Arrival) -> None:
        room, now = self.room, self._clock()
        is_locked = now < room.seating.locked_until
        if not room.members:
            connection.close("The host has closed the table.")
        elif member := room.admit(arrival.words, now, only_if_away=arrival.only_if_away):
            if arrival.name is not None and not arrival.words:
                member.requests.append(Join(arrival.name, ANY_SEAT))
                self.step()
            if isinstance(connection, Browser) and (complaint := member.roster.complaint):
                room.drop(member, now)
                connection.finish(askName=complaint)
                self.step()
                return
            self._visits.add(visit := self._event_loop.create_task(self._visit(connection, member)))
            visit.add_done_callback(self._visits.discard)
        elif isinstance(connection, Browser):
            # Another's wrong guess must not make a page forget words that are right.
            connection.finish(**{"tryAgain": True} if is_locked else {"askName": ""})
        else:
            connection.close(
                "Those words opened no seat. Try once more, or join by the host's line."
            )

    def _app_for(self, connection: Connection, link: RoomLink) -> GuestApp:
        """Tells a guest how to get back to their seat, and makes their app."""
        words = link.member.roster.words
        if isinstance(connection, Browser):
            link.member.stamps_taps = True
            connection.send(words=words)
            return BrowserApp(self._games, connection, link, self._clock)
        assert isinstance(connection, SshSession)
        way_back = self.entrances.command(words)
        connection.write(
            f"If you are cut off from your seat, this brings you back:\r\n  {way_back}\r\n"
        )
        return SshApp(self._games, connection, link, self._clock)

    async def _visit(self, connection: Connection, member: Member) -> None:
        link = self._link(member)
        goodbye, status = "Your screen failed, which is a bug in Kitchen.", 1

        def leave(reason: str, may_return: bool = connection.reconnects) -> None:
            self.room.drop(member, self._clock(), reason, may_return=may_return)
            self.step()

        def note_silence(is_silent: bool) -> None:
            self.room.note_silence(member, is_silent, self._clock())
            self.step()

        connection.on_end, connection.on_silence = leave, note_silence
        if connection.is_ended:
            leave("")
        try:
            app = self._app_for(connection, link)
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
            leave("", may_return=False)
            if isinstance(connection, Browser) and connection.is_ended:
                connection.finish(tryAgain=True)
            else:
                connection.close(goodbye + self._way_back(connection, member), status)

    def _way_back(self, connection: Connection, member: Member) -> str:
        """The message that tells a departing guest how to get their seat back, if they can."""
        words = member.roster.words
        if not member.roster.own or not self.room.keeps(words):
            return ""
        if not self.room.members:
            return f"\r\nIf this game is hosted again, the words of your seat are: {words}"
        if connection.reconnects:
            return "\r\nYour seat is kept."
        return f"\r\nYour seat is kept. To come back:\r\n  {self.entrances.command(words)}"

    async def close(self) -> None:
        """Saves the game, closes the room, and waits briefly for the guests' apps to exit."""
        self.end()
        if self._visits:
            await asyncio.wait(self._visits, timeout=GOODBYE_SECONDS)
            # Give the event loop one more turn to send the goodbye messages.
            await asyncio.sleep(0)

    def end(self) -> None:
        self.entrances.stop_listening()
        self.room.close()
        self.step()
