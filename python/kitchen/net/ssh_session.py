"""One guest's ssh session. It accepts a terminal and a shell request, and nothing else."""

import asyncio
import contextlib
from collections.abc import Callable

import asyncssh

from kitchen.net import limits
from kitchen.net.connection import LINGER_SECONDS, Connection

_ASKED_FOR = ("COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE")


class SshSession(Connection, asyncssh.SSHServerSession[bytes]):
    def __init__(self, on_open: Callable[["SshSession"], None]) -> None:
        super().__init__()
        self._on_open = on_open
        self._channel: asyncssh.SSHServerChannel[bytes] | None = None
        self._early = bytearray()
        self._on_data: Callable[[bytes], None] = self._keep_for_later

    def _keep_for_later(self, data: bytes) -> None:
        self._early += data[: limits.TYPED_AHEAD_BYTES - len(self._early)]

    def listen(self, on_data: Callable[[bytes], None]) -> None:
        """Sets the input handler, and passes it anything that was typed ahead."""
        self._on_data = on_data
        if self._early:
            on_data(bytes(self._early))

    def write(self, text: str) -> None:
        with contextlib.suppress(OSError):
            if self._channel:
                self._channel.write(text.encode(errors="replace"))

    def close(self, goodbye: str, status: int = 1) -> None:
        self.is_ended = True
        if channel := self._channel:
            self.write(f"{goodbye}\r\n")
            self._channel, connection = None, channel.get_connection()
            channel.exit(status)
            asyncio.get_running_loop().call_later(LINGER_SECONDS, connection.abort)

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        chan.set_write_buffer_limits(high=0)

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        assert self._channel
        sent, term = self._channel.get_environment_bytes(), self._channel.get_terminal_type()
        found = {
            name: sent.get(name.encode(), b"")[:40].decode(errors="replace") for name in _ASKED_FOR
        }
        self.environment = found | {"TERM": (term or "")[:40]}
        self.set_size(*self._channel.get_terminal_size()[:2])
        if term is None:
            self.close("Kitchen needs a terminal. Join from one, or add -tt to ssh.")
        else:
            self._on_open(self)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.set_size(width, height)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if not self.is_ended:
            self._on_data(data)

    def eof_received(self) -> bool:
        self.end("You have left.")
        return True

    def pause_writing(self) -> None:
        self.block("window", True)

    def resume_writing(self) -> None:
        self.block("window", False)

    def connection_lost(self, exc: Exception | None) -> None:
        if channel := self._channel:
            self._channel = None
            channel.get_connection().close()
        self.end("")
