"""Textual drivers for a screen at the end of a connection, and the one for ssh."""

import asyncio
import re
import statistics
from abc import abstractmethod
from collections import deque
from collections.abc import Callable

from textual import events
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message
from textual.messages import InBandWindowResize

from kitchen.net import limits
from kitchen.net.connection import Connection
from kitchen.net.ssh_session import SshSession
from kitchen.ui import textual_patches
from kitchen.ui.app.shell import Shell
from kitchen.ui.input.decoder import Decoder

# Turns on the alternate screen, a hidden cursor, mouse clicks, focus events and bracketed paste. A
# lost connection leaves these on, so none may break the guest's shell. That is why the kitty
# keyboard protocol is not used, and line wrapping is off only during a frame.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?1000h\x1b[?1006h\x1b[?1004h\x1b[?2004h\x1b[?2026$p"
_LEAVE = "\x1b[?2026l\x1b[?2004l\x1b[?1004l\x1b[?1006l\x1b[?1000l\x1b[0m\x1b[?25h\x1b[?1049l"
_NO_WRAPPING, _WRAPPING = "\x1b[?7l", "\x1b[?7h"
# Matches a mouse wheel report, with any modifier keys.
_WHEEL = re.compile(r"\x1b\[<(6[4-9]|[78]\d|9[0-5]);")
_WHERE_IS_THE_CURSOR, _CURSOR_REPORT = "\x1b[6n", re.compile(r"\x1b\[\d+;\d+R")
PROBE_SECONDS, RESIZE_SECONDS = 0.5, 0.3
# A terminal that is slower than this to answer a probe has a backlog, so its frames are dropped.
BEHIND_SECONDS, LOST_PROBE_SECONDS = 1.0, 10.0


class GuestDriver(Driver):
    """Drives a guest's screen. `on_delay` gets the round-trip time of cursor position queries."""

    def __init__(
        self, app: Shell, connection: Connection, on_delay: Callable[[float], None]
    ) -> None:
        super().__init__(app, size=connection.size)
        self._connection, self._on_delay, self._clock = connection, on_delay, app.clock
        self._decoder, self._fail = Decoder(may_pass=self._is_within_limits), app.fail
        self._keys = limits.Allowance(*limits.KEYS)
        self._wheel_turns = limits.Allowance(*limits.WHEEL_TURNS)
        self._shell, self._event_loop = app, asyncio.get_running_loop()
        self._unsent: list[str] = []
        self._trips: deque[float] = deque(maxlen=7)
        self._asked_at: float | None = None
        self._timer_handles: dict[str, asyncio.TimerHandle] = {}
        self._is_active = False

    def _later(self, name: str, seconds: float, do: Callable[[], None]) -> None:
        if timer := self._timer_handles.get(name):
            timer.cancel()
        if self._is_active:
            self._timer_handles[name] = self._event_loop.call_later(seconds, self._guarded, do)

    def _guarded(self, do: Callable[[], None]) -> None:
        """Runs a callback outside the app's message queue, and ends the app if it raises."""
        try:
            do()
        except Exception as error:
            self._fail(error)

    def start_application_mode(self) -> None:
        self._is_active, connection = True, self._connection
        connection.on_resize = lambda: self._later("resize", RESIZE_SECONDS, self._resize)
        connection.on_drain = self._repaint
        self._resize()
        self._probe()

    def disable_input(self) -> None:
        self._is_active = False
        for timer in self._timer_handles.values():
            timer.cancel()

    def stop_application_mode(self) -> None:
        self.disable_input()

    @abstractmethod
    def _transmit(self, codes: str) -> None: ...

    def write(self, data: str) -> None:
        if not self._unsent:
            self._event_loop.call_soon(self._send)
        self._unsent.append(data)

    def _send(self) -> None:
        """Sends the buffered frame, or drops all of it if the connection is blocked."""
        frame, self._unsent = "".join(self._unsent), []
        if self._is_active and not self._connection.is_blocked:
            self._transmit(frame)

    def _repaint(self) -> None:
        if self._is_active:
            self._shell.call_later(lambda: self._shell.screen.refresh())

    def _resize(self) -> None:
        textual_patches.resize(self, Size(*self._connection.size))

    def _probe(self) -> None:
        now = self._clock()
        if self._asked_at is None or (
            now > self._asked_at + LOST_PROBE_SECONDS and not self._trips
        ):
            self._asked_at = now
            self._transmit(_WHERE_IS_THE_CURSOR)
        elif self._trips and now > self._asked_at + BEHIND_SECONDS:
            self._connection.block("behind", True)
            if now > self._asked_at + LOST_PROBE_SECONDS:
                self._trips.clear()
                self._connection.block("behind", False)
        self._later("probe", PROBE_SECONDS, self._probe)

    def _is_within_limits(self, sequence: str) -> bool:
        """Rate-limits input. The mouse wheel has its own limit, so scrolling never drops keys."""
        if self._asked_at is not None and _CURSOR_REPORT.fullmatch(sequence):
            return True
        allowance = self._wheel_turns if _WHEEL.match(sequence) else self._keys
        return allowance.take_one(self._clock())

    def _receive(self, data: bytes, stamp: float | None = None) -> None:
        """`stamp` is when the guest pressed these keys, if that is known."""
        now = self._clock()
        for message in self._decoder.feed(data, now) if self._is_active else ():
            message.time = message.time if stamp is None else stamp
            self._hear(message, now)
        if deadline := self._decoder.deadline:
            self._later("escape", deadline - now, lambda: self._receive(b""))

    def _hear(self, message: Message, now: float) -> None:
        if not isinstance(message, events.CursorPosition):
            # Ignore in-band resizes. The size comes from SSH, where it is capped.
            if not isinstance(message, events.Resize | InBandWindowResize):
                self.process_message(message)
        elif self._asked_at is not None:
            self._trips.append(now - self._asked_at)
            self._asked_at = None
            self._connection.block("behind", False)
            self._on_delay(statistics.median_low(self._trips))


class SshDriver(GuestDriver):
    def __init__(self, app: Shell, session: SshSession, on_delay: Callable[[float], None]) -> None:
        super().__init__(app, session, on_delay)
        self._session = session

    def start_application_mode(self) -> None:
        self._session.write(_ENTER)
        super().start_application_mode()
        self._session.listen(lambda data: self._guarded(lambda: self._receive(data)))

    def stop_application_mode(self) -> None:
        super().stop_application_mode()
        self._session.write(_LEAVE)

    def _transmit(self, codes: str) -> None:
        self._session.write(f"{_NO_WRAPPING}{codes}{_WRAPPING}")
