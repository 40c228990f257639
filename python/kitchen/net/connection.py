"""One guest's terminal: its bytes, its size, and whether it is keeping up."""

import asyncio
import contextlib
from collections.abc import Callable

import asyncssh

from kitchen.net import limits

_ASKED_FOR = ("COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE")
# How long the goodbye message has to be sent before the connection is aborted.
LINGER_SECONDS = 2


class Connection(asyncssh.SSHServerSession[bytes]):
    """One guest's SSH session. It accepts a terminal and a shell request, and nothing else."""

    def __init__(self, on_open: Callable[["Connection"], None]) -> None:
        self._on_open = on_open
        self._channel: asyncssh.SSHServerChannel[bytes] | None = None
        self._early = bytearray()
        self._on_data: Callable[[bytes], None] = self._keep_for_later
        self.on_resize: Callable[[], None] = lambda: None
        self.on_drain: Callable[[], None] = lambda: None
        # Called with whether the guest has stopped answering, each time that changes.
        self.on_silence: Callable[[bool], None] = lambda _: None
        # Called once, with the reason to give the guest if they are still there.
        self.on_end: Callable[[str], None] = self.close
        self.size, self.environment = (0, 0), dict[str, str]()
        self._blocks: set[str] = set()
        self.is_ended = False

    @property
    def is_blocked(self) -> bool:
        return bool(self._blocks)

    def block(self, cause: str, is_blocked: bool) -> None:
        was_blocked = self.is_blocked
        (self._blocks.add if is_blocked else self._blocks.discard)(cause)
        if was_blocked and not self._blocks:
            self.on_drain()

    def note_silence(self, is_silent: bool) -> None:
        if is_silent != ("silent" in self._blocks):
            self.block("silent", is_silent)
            self.on_silence(is_silent)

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

    def end(self, reason: str) -> None:
        if not self.is_ended:
            self.is_ended = True
            self.on_end(reason)

    def close(self, goodbye: str, status: int = 1) -> None:
        self.is_ended = True
        if channel := self._channel:
            self.write(f"{goodbye}\r\n")
            self._channel, connection = None, channel.get_connection()
            channel.exit(status)
            asyncio.get_running_loop().call_later(LINGER_SECONDS, connection.abort)

    def _set_size(self, columns: int, rows: int) -> None:
        """Stores the size, within limits. A terminal that reports 0 is taken to be 80 by 24."""
        self.size = min(columns or 80, limits.MOST_COLUMNS), min(rows or 24, limits.MOST_ROWS)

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
        self._set_size(*self._channel.get_terminal_size()[:2])
        if term is None:
            self.close("Kitchen needs a terminal. Join from one, or add -tt to ssh.")
        else:
            self._on_open(self)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._set_size(width, height)
        if not self.is_ended:
            self.on_resize()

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
