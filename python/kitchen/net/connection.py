"""One guest's screen, over ssh or in a browser: its bytes, its size, and whether it keeps up."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable

from kitchen.net import limits

# How long the goodbye message has to be sent before the connection is aborted.
LINGER_SECONDS = 2


class Connection(ABC):
    # Whether it will connect again by itself if it is cut off.
    reconnects = False

    def __init__(self) -> None:
        self.on_resize: Callable[[], None] = lambda: None
        self.on_drain: Callable[[], None] = lambda: None
        # Called with whether the guest has stopped answering, each time that changes.
        self.on_silence: Callable[[bool], None] = lambda _: None
        # Called once, with the reason to give the guest if they are still there.
        self.on_end: Callable[[str], None] = self.close
        self.size, self.environment = (0, 0), dict[str, str]()
        self._blocks: set[str] = set()
        self._unanswered = 0
        self.is_ended = False

    @abstractmethod
    def close(self, goodbye: str, status: int = 1) -> None: ...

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

    def note_answer(self) -> None:
        self._unanswered = 0
        self.note_silence(False)

    def watch_for_silence(self, seconds: float) -> None:
        """Counts silent intervals, not seconds, so that a server stall is not blamed on a guest."""
        if self.is_ended:
            return
        asyncio.get_running_loop().call_later(seconds, self.watch_for_silence, seconds)
        self._unanswered += 1
        if self._unanswered > limits.LOST_KEEPALIVES:
            self.end("The table heard nothing from you for too long.")
        elif self._unanswered > limits.SILENT_KEEPALIVES:
            self.note_silence(True)

    def end(self, reason: str) -> None:
        if not self.is_ended:
            self.is_ended = True
            self.on_end(reason)

    def set_size(self, columns: int, rows: int) -> None:
        """Stores the size, within limits. A terminal that reports 0 is taken to be 80 by 24."""
        self.size = min(columns or 80, limits.MOST_COLUMNS), min(rows or 24, limits.MOST_ROWS)
        if not self.is_ended:
            self.on_resize()
