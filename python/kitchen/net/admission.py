"""Decides who gets into a room. ssh and browsers share its code, its counts and its penalties."""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple

from kitchen.host.multiplayer import passwords
from kitchen.net import limits
from kitchen.net.connection import Connection

# Five words are 40 bits.
CODE_WORDS = 5
WRONG_CODE = "That is not this table's code. Ask the host for it again."


class Arrival(NamedTuple):
    """What a guest with the right code says of themselves."""

    # The password of the seat that they are coming back to.
    words: str = ""
    # Whether those words should count only if their owner is away.
    only_if_away: bool = False
    # A name to sit down under at once.
    name: str | None = None


class Admission:
    """`on_guest` gets each connection that is let in."""

    def __init__(self, on_guest: Callable[[Connection, Arrival], None]) -> None:
        self._on_guest, self.code = on_guest, passwords.make(CODE_WORDS)
        self._old_codes: list[str] = []
        self.penalties = limits.Penalties()
        # The clients that have connected and are not yet in.
        self.signing_in: set[object] = set()
        self.guests: list[Connection] = []

    def change_code(self) -> None:
        """Makes a new room code. Old codes still work for guests who have a seat password."""
        self._old_codes.append(self.code)
        self.code = passwords.make(CODE_WORDS)

    def ticket(self, words: str = "") -> str:
        """The code and, if given, the password that leads to one seat."""
        return f"{self.code}.{words}" if words else self.code

    def knock(self, client: object) -> bool:
        """Notes a new client, and says whether it may try to sign in."""
        if has_room := len(self.signing_in) < limits.MOST_SIGNING_IN:
            self.signing_in.add(client)
        return has_room

    async def check(self, client: object, address: str, code: str, words: str) -> bool:
        """Whether a client's code is right. A wrong one holds up its address, and its answer."""
        while wait := self.penalties.wait(address, time.monotonic()):
            await asyncio.sleep(wait)
        if client not in self.signing_in:
            return False
        codes = [self.code, *(self._old_codes if words else [])]
        if sum(passwords.matches(code, known) for known in codes):
            return True
        self.penalties.add(address, time.monotonic())
        await asyncio.sleep(self.penalties.wait(address, time.monotonic()))
        return False

    def let_in(self, client: object, connection: Connection, arrival: Arrival) -> None:
        self.signing_in.discard(client)
        self.guests = [guest for guest in self.guests if not guest.is_ended]
        # A guest with a seat password skips the limit, so watchers can't crowd out a player.
        if len(self.guests) >= limits.MOST_GUESTS and not arrival.words:
            connection.close(f"The table is full, with {limits.MOST_GUESTS} guests.")
        else:
            self.guests.append(connection)
            self._on_guest(connection, arrival)
