"""The SSH server: it listens, checks the room's code, and passes on each guest's connection."""

import asyncio
import errno
import hashlib
import ipaddress
import time
from collections.abc import Callable
from typing import Any

import asyncssh

from kitchen.core import KitchenError
from kitchen.host.multiplayer import passwords
from kitchen.net import addresses, host_key, limits
from kitchen.net.connection import Connection

LOOPBACK, EVERYWHERE, USUAL_PORT = "127.0.0.1", "0.0.0.0", 2222
# Five words are 40 bits.
CODE_WORDS = 5


class SshServer:
    """Accepts guests. `on_guest` gets each connection, and the seat password if one was given."""

    def __init__(self, on_guest: Callable[[Connection, str], None]) -> None:
        self.on_guest, self.code = on_guest, passwords.make(CODE_WORDS)
        self.penalties, self._key = limits.Penalties(), host_key.load()
        self.old_codes: list[str] = []
        self.fingerprint = self._key.get_fingerprint()
        self.clients: set[_Client] = set()
        self.address, self.port, self.is_private = LOOPBACK, 0, True
        self._acceptor: asyncssh.SSHAcceptor | None = None

    def change_code(self) -> None:
        """Makes a new room code. Old codes still work for players who have a seat password."""
        self.old_codes.append(self.code)
        self.code = passwords.make(CODE_WORDS)

    def command(self, words: str = "") -> str:
        """The ssh command that a guest runs. With a seat's password, it leads to that seat.

        ssh remembers host keys by address and port, and refuses a different key at the same ones.
        The alias makes it remember each host key under a name of its own.
        """
        name = f"{self.code}.{words}" if words else self.code
        alias = hashlib.sha256(self.fingerprint.encode()).hexdigest()[:4]
        return f"ssh -p {self.port} {name}@{self.address} -oHostKeyAlias=k{alias}"

    async def listen(self, address: str, port: int | None) -> None:
        """Starts listening, or moves to a new address without dropping existing connections.

        With no `port`, it uses the usual one, or any free one if that is busy.
        """
        if self._acceptor:
            self._acceptor.close()
        try:
            self._acceptor = await asyncssh.listen(
                **addresses.listening_options(address, USUAL_PORT if port is None else port),
                server_factory=lambda: _Client(self),
                server_host_keys=[self._key],
                config=None,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                gss_host=None,
                compression_algs=None,
                # `_Client` limits concurrent sign-ins itself, so turn off asyncssh's random drops.
                max_startups=None,
                login_timeout=limits.SIGN_IN_SECONDS,
                keepalive_interval=limits.KEEPALIVE_SECONDS,
                # `_Client` gives up first, and says goodbye.
                keepalive_count_max=2 * limits.LOST_KEEPALIVES,
            )
        except (OSError, ValueError) as error:
            if port is None and getattr(error, "errno", None) == errno.EADDRINUSE:
                await self.listen(address, 0)
                return
            cause = str(getattr(error, "strerror", None) or error)
            cause = cause.partition(" (while")[0].rpartition(": ")[2].lower()
            raise KitchenError(
                f"Can't listen on {address} at port {USUAL_PORT if port is None else port}: {cause}."
            ) from None
        bound, self.port = self._acceptor.sockets[0].getsockname()[:2]
        self.is_private = ipaddress.ip_address(bound).is_loopback
        self.address = addresses.for_guests(bound)

    def shut(self) -> None:
        """Stops listening and drops clients with no terminal yet. The rest await their goodbye."""
        if self._acceptor:
            self._acceptor.close()
        for client in [*self.clients]:
            if not client.connection:
                client.hang_up()


class _Client(asyncssh.SSHServer):
    """Authenticates one client. asyncssh refuses all that is not allowed here, such as tunnels."""

    def __init__(self, ssh_server: SshServer) -> None:
        self._ssh_server, self._words = ssh_server, ""
        self._has_tried = self._has_session = False
        self._unanswered = 0
        self.connection: Connection | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection, clients = conn, self._ssh_server.clients
        if sum(not client.connection for client in clients) >= limits.MOST_SIGNING_IN:
            conn.abort()
            return
        clients.add(self)
        # First the sign-in timeout, and after sign-in the timer for `_count_silence`.
        self._timer = asyncio.get_running_loop().call_later(limits.SIGN_IN_SECONDS, conn.abort)
        self._watch_the_wire(conn)

    def _watch_the_wire(self, conn: Any) -> None:
        """Hooks the transport to rate-limit input and to detect silence and a full send buffer.

        asyncssh tracks neither all the incoming packets nor the bytes waiting to be sent.
        """
        allowance, receive = limits.Allowance(*limits.WIRE_BYTES), conn.data_received
        transport = conn._transport

        def receive_in_turn(data: bytes) -> None:
            self._unanswered = 0
            if self.connection:
                self.connection.note_silence(False)
            if wait := allowance.overdraw(len(data), time.monotonic()):
                transport.pause_reading()
                asyncio.get_running_loop().call_later(wait, transport.resume_reading)
            receive(data)

        conn.data_received = receive_in_turn
        conn.pause_writing = lambda: (
            self.connection.block("socket", True) if self.connection else None
        )
        conn.resume_writing = lambda: (
            self.connection.block("socket", False) if self.connection else None
        )

    def _count_silence(self, connection: Connection) -> None:
        """Counts silent intervals, not seconds, so that a server stall is not blamed on a guest."""
        self._timer = asyncio.get_running_loop().call_later(
            limits.KEEPALIVE_SECONDS, self._count_silence, connection
        )
        self._unanswered += 1
        if self._unanswered > limits.LOST_KEEPALIVES:
            connection.end("The table heard nothing from you for too long.")
        elif self._unanswered > limits.SILENT_KEEPALIVES:
            connection.note_silence(True)

    def hang_up(self) -> None:
        self._connection.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        if self in self._ssh_server.clients:
            self._ssh_server.clients.remove(self)
            self._timer.cancel()

    async def begin_auth(self, username: str) -> bool:
        """Checks the username, which holds the room code. False admits; True means refusal.

        To asyncssh, True asks for further authentication, but no method is offered.
        """
        ssh_server, address = self._ssh_server, self._connection.get_extra_info("peername")[0]
        if self._has_tried:
            self.hang_up()
            return True
        self._has_tried = True
        while wait := ssh_server.penalties.wait(address, time.monotonic()):
            await asyncio.sleep(wait)
        if self not in ssh_server.clients:
            return True
        code, _, self._words = username[:200].partition(".")
        codes = [ssh_server.code, *(ssh_server.old_codes if self._words else [])]
        if sum(passwords.matches(code, known) for known in codes):
            return False
        ssh_server.penalties.add(address, time.monotonic())
        await asyncio.sleep(ssh_server.penalties.wait(address, time.monotonic()))
        if self in ssh_server.clients:
            reason = "That is not this table's code. Ask the host for the line again."
            self._connection.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, reason)
        return True

    def session_requested(self) -> Connection | bool:
        if self._has_session:
            return False
        self._has_session = True
        return Connection(self._open)

    def _open(self, connection: Connection) -> None:
        ssh_server = self._ssh_server
        # A guest with a seat password skips the limit, so watchers can't crowd out a player.
        if (
            sum(bool(client.connection) for client in ssh_server.clients) >= limits.MOST_GUESTS
            and not self._words
        ):
            connection.close(f"The table is full, with {limits.MOST_GUESTS} guests.")
            return
        self._timer.cancel()
        self.connection = connection
        self._count_silence(connection)
        ssh_server.on_guest(connection, self._words)
