"""Runs a party on the event loop, with a door for its guests and an app for each of them."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Mapping

from kitchen.host.party import Party
from kitchen.host.roster import Member
from kitchen.ssh.door import Door
from kitchen.ssh.line import Line
from kitchen.ui.kit import AnyKit
from kitchen.ui.party import crash_log
from kitchen.ui.party.guest_app import GuestApp
from kitchen.ui.party.link import Invitation, Link

GOODBYE_SECONDS = 2


class Gathering:
    """`on_error` gets any failure of the party itself, which ends it.

    `tell_host` gets what only the host should read.
    """

    def __init__(
        self,
        kits: Mapping[str, AnyKit],
        party: Party,
        on_error: Callable[[Exception], object],
        tell_host: Callable[[str], object],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.party, self.door = party, Door(self._welcome)
        self._kits, self._on_error, self._clock = kits, on_error, clock
        self._tell_host = tell_host
        self._loop = asyncio.get_running_loop()
        self._alarm: asyncio.TimerHandle | None = None
        self._links: list[Link] = []
        self._visits: set[asyncio.Task[None]] = set()
        party.wake, party.on_removal = self._wake, self.door.change_code
        self.link = self._link(party.owner)

    def _link(self, member: Member) -> Link:
        def invitation() -> Invitation:
            words = member.roster.words * bool(member.roster.own)
            return Invitation(self.door.command(words), self.door.fingerprint, self.door.is_private)

        self._links.append(link := Link(member, self.step, invitation))
        return link

    def _wake(self) -> None:
        # A bot can finish thinking after the loop has closed.
        with contextlib.suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self.step)

    def step(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        now = self._clock()
        try:
            due = self.party.step(now)
        except Exception as error:
            self.party.wake = lambda: None
            self._on_error(error)
            return
        if due is not None:
            self._alarm = self._loop.call_later(due - now, self.step)
        for link in [*self._links]:
            link.on_step()

    def _welcome(self, line: Line, words: str) -> None:
        if not self.party.members:
            line.close("The host has closed the table.")
        elif member := self.party.admit(words, self._clock()):
            self._visits.add(visit := self._loop.create_task(self._visit(line, member)))
            visit.add_done_callback(self._visits.discard)
        else:
            line.close("No seat is kept under those words. Join by the host's line instead.")

    async def _visit(self, line: Line, member: Member) -> None:
        link, way_back = self._link(member), self.door.command(member.roster.words)
        goodbye, status = "Your screen failed, which is a bug in Kitchen.", 1

        def leave(reason: str) -> None:
            self.party.drop(member, self._clock(), reason)
            self.step()

        def note_silence(is_silent: bool) -> None:
            self.party.note_silence(member, is_silent, self._clock())
            self.step()

        line.on_end, line.on_silence = leave, note_silence
        if line.is_ended:
            leave("")
        line.write(f"If you are cut off from your seat, this brings you back:\r\n  {way_back}\r\n")
        try:
            app = GuestApp(self._kits, line, link, self._clock)
            await app.run_async()
            if app.error:
                raise app.error
            goodbye, status = app.goodbye, int(line.is_ended)
        except Exception as error:
            # Whatever went wrong was this guest's alone, and the others play on.
            whose = member.roster.name or "A guest"
            self._tell_host(f"{whose}'s screen failed. {crash_log.write(error)}")
        finally:
            self._links.remove(link)
            leave("")
            line.close(goodbye + self._way_back(member), status)

    def _way_back(self, member: Member) -> str:
        """What a guest who has gone needs, to have their seat again."""
        words = member.roster.words
        if not member.roster.own or not self.party.keeps(words):
            return ""
        if self.party.members:
            return f"\r\nYour seat is kept. To come back:\r\n  {self.door.command(words)}"
        return f"\r\nIf this game is hosted again, the words of your seat are: {words}"

    async def close(self) -> None:
        """Saves the game, and sees the guests out."""
        self.end()
        if self._visits:
            await asyncio.wait(self._visits, timeout=GOODBYE_SECONDS)
            # Their goodbyes are on the wire, or not, by the loop's next turn.
            await asyncio.sleep(0)

    def end(self) -> None:
        self.door.shut()
        self.party.close()
        self.step()
