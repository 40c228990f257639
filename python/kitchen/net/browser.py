"""One guest's page, and the messages that it exchanges with the host over a WebSocket."""

import asyncio
from collections.abc import Callable
from typing import Annotated

import msgspec
from websockets.asyncio.server import ServerConnection, broadcast

from kitchen.net.connection import LINGER_SECONDS, Connection

_Cells = Annotated[int, msgspec.Meta(ge=1, le=10_000)]
# Frames are dropped while more than this many bytes wait to be sent.
_BACKLOG_BYTES = 64 * 1024


class _Message(msgspec.Struct, tag=str.lower, tag_field="kind", rename="camel"):
    pass


class Hello(_Message):
    """A page's first message."""

    code: str
    words: str
    only_if_away: bool
    name: str | None
    columns: _Cells
    rows: _Cells
    has_buttons: bool


class Typed(_Message):
    """A key or a click, as a terminal would send it. `at` is when, by the host's clock."""

    text: str
    at: float | None = None


class Pressed(_Message):
    button: str
    at: float


class Resized(_Message):
    columns: _Cells
    rows: _Cells


class Hidden(_Message):
    """The page has gone out of sight, or come back into it."""

    is_hidden: bool


HELLO = msgspec.json.Decoder(Hello)
_MESSAGE = msgspec.json.Decoder[Typed | Pressed | Resized | Hidden](
    Typed | Pressed | Resized | Hidden
)


class Browser(Connection):
    reconnects = True

    def __init__(self, socket: ServerConnection, hello: Hello) -> None:
        super().__init__()
        self._socket, self.has_buttons, self._is_hidden = socket, hello.has_buttons, False
        self.environment = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.on_input: Callable[[Typed | Pressed], None] = lambda _: None
        self.set_size(hello.columns, hello.rows)

    def send(self, **parts: object) -> None:
        # Unlike the socket's own `send`, this doesn't wait.
        broadcast([self._socket], msgspec.json.encode(parts).decode())
        self._check_backlog()

    def _check_backlog(self) -> None:
        self.block("socket", self._socket.transport.get_write_buffer_size() > _BACKLOG_BYTES)

    def receive(self, data: str | bytes) -> None:
        """Takes one of the page's messages, or raises `msgspec.DecodeError`."""
        message = _MESSAGE.decode(data)
        self._is_hidden = message.is_hidden if isinstance(message, Hidden) else self._is_hidden
        self._check_backlog()
        self.note_answer()
        if isinstance(message, Resized):
            self.set_size(message.columns, message.rows)
        elif not isinstance(message, Hidden) and not self.is_ended:
            self.on_input(message)

    def watch_for_silence(self, seconds: float) -> None:
        """Also tells the page that the line is alive, however late its answers are."""
        super().watch_for_silence(seconds)
        if not self.is_ended:
            self.send()

    def note_silence(self, is_silent: bool) -> None:
        super().note_silence(is_silent or self._is_hidden)

    def close(self, goodbye: str, status: int = 1) -> None:
        self.finish(goodbye=goodbye)

    def finish(self, **last_words: object) -> None:
        """Sends a last message, on which the page hangs up."""
        self.is_ended = True
        self.send(**last_words)
        asyncio.get_running_loop().call_later(LINGER_SECONDS, self._socket.transport.abort)
