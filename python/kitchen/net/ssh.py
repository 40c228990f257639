"""The ssh server: it listens, checks the room's code, and passes on each guest's session."""

import asyncio
import hashlib
import socket
from typing import Any

import asyncssh

from kitchen.net import host_key, limits
from kitchen.net.admission import WRONG_CODE, Admission, Arrival
from kitchen.net.ssh_session import SshSession

USUAL_PORT = 2222


class SshServer:
    def __init__(self, admission: Admission) -> None:
        self.admission, self._key = admission, host_key.load()
        self.fingerprint = self._key.get_fingerprint()
        self.clients: set[_Client] = set()
        self.port = 0
        self._acceptor: asyncssh.SSHAcceptor | None = None

    def command(self, address: str, ticket: str) -> str:
        """The ssh command that a guest runs.

        ssh remembers host keys by address and port, and refuses a different key at the same ones.
        The alias makes it remember each host key under a name of its own.
        """
        alias = hashlib.sha256(self.fingerprint.encode()).hexdigest()[:4]
        return f"ssh -p {self.port} {ticket}@{address} -oHostKeyAlias=k{alias}"

    async def listen(self, bound: socket.socket) -> None:
        self.port = bound.getsockname()[1]
        self._acceptor = await asyncssh.listen(
            sock=bound,
            server_factory=lambda: _Client(self),
            server_host_keys=[self._key],
            config=None,
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            gss_host=None,
            compression_algs=None,
            # The admission limits sign-ins itself, so turn off asyncssh's random drops.
            max_startups=None,
            login_timeout=limits.SIGN_IN_SECONDS,
            keepalive_interval=limits.KEEPALIVE_SECONDS,
            # The session gives up first, and says goodbye.
            keepalive_count_max=2 * limits.LOST_KEEPALIVES,
        )

    def stop_listening(self) -> None:
        """Drops the clients that have no terminal yet. Guests stay connected."""
        if self._acceptor:
            self._acceptor.close()
        for client in [*self.clients]:
            if not client.connection:
                client.hang_up()


class _Client(asyncssh.SSHServer):
    """Authenticates one client. asyncssh refuses all that is not allowed here, such as tunnels."""

    def __init__(self, ssh_server: SshServer) -> None:
        self._clients, self._admission, self._words = ssh_server.clients, ssh_server.admission, ""
        self._has_tried = self._has_session = False
        self.connection: SshSession | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        if not self._admission.knock(self):
            conn.abort()
            return
        self._clients.add(self)
        self._timer = asyncio.get_running_loop().call_later(limits.SIGN_IN_SECONDS, conn.abort)
        self._watch_the_wire(conn)

    def _watch_the_wire(self, conn: Any) -> None:
        """Hooks the transport to rate-limit input and to detect silence and a full send buffer.

        asyncssh tracks neither all the incoming packets nor the bytes waiting to be sent.
        """
        allowance, receive = limits.Allowance(*limits.WIRE_BYTES), conn.data_received
        transport = conn._transport

        def receive_in_turn(data: bytes) -> None:
            if self.connection:
                self.connection.note_answer()
            allowance.throttle(transport, len(data))
            receive(data)

        conn.data_received = receive_in_turn
        conn.pause_writing = lambda: (
            self.connection.block("socket", True) if self.connection else None
        )
        conn.resume_writing = lambda: (
            self.connection.block("socket", False) if self.connection else None
        )

    def hang_up(self) -> None:
        self._connection.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._admission.signing_in.discard(self)
        if self in self._clients:
            self._clients.remove(self)
            self._timer.cancel()

    async def begin_auth(self, username: str) -> bool:
        """Checks the username, which holds the room code. False admits; True means refusal.

        To asyncssh, True asks for further authentication, but no method is offered.
        """
        if self._has_tried:
            self.hang_up()
            return True
        self._has_tried, address = True, self._connection.get_extra_info("peername")[0]
        code, _, self._words = username[:200].partition(".")
        if await self._admission.check(self, address, code, self._words):
            return False
        if self in self._clients:
            self._connection.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, WRONG_CODE)
        return True

    def session_requested(self) -> SshSession | bool:
        if self._has_session:
            return False
        self._has_session = True
        return SshSession(self._open)

    def _open(self, session: SshSession) -> None:
        self._timer.cancel()
        self.connection = session
        session.watch_for_silence(limits.KEEPALIVE_SECONDS)
        self._admission.let_in(self, session, Arrival(self._words))
