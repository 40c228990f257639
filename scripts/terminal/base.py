"""A child process with its screen kept as a terminal would, however it is connected."""

import os
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Self

import pyte

from scripts.keys import KEYS

# These describe the terminal that this process is in, and not the child's.
_OUTER = ("COLUMNS", "LINES", "TERM", "COLORTERM")


class BaseTerminal(ABC):
    # The variables by which it says what it is. A Windows console sets none.
    _announced: tuple[tuple[str, str], ...] = ()

    def __init__(
        self,
        command: Sequence[str],
        cols: int = 80,
        rows: int = 24,
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.screen = pyte.Screen(cols, rows)
        self.output = bytearray()
        self.exit_code: int | None = None
        self._stream = pyte.ByteStream(self.screen)
        self.environment = {
            **{k: v for k, v in os.environ.items() if k not in _OUTER},
            **dict(self._announced),
            "LANG": "C.UTF-8",
            "KITCHEN_AUDIO": os.environ.get("KITCHEN_AUDIO", "null"),
            **(env or {}),
        }
        self._start(command, cols, rows)

    def __enter__(self) -> Self:
        return self

    @property
    @abstractmethod
    def alive(self) -> bool: ...

    @abstractmethod
    def take(self, seconds: float) -> bytes | None: ...

    @abstractmethod
    def _start(self, command: Sequence[str], cols: int, rows: int) -> None: ...

    @abstractmethod
    def _type(self, text: str) -> None: ...

    def send(self, *keys: str) -> None:
        """Type each key: a name in KEYS, or text."""
        for key in keys:
            self._type(KEYS.get(key, key))

    def read(self, seconds: float) -> bool:
        """Show the next output, waiting up to `seconds`. False if none came."""
        data = self.take(seconds)
        self._stream.feed(data or b"")
        return bool(data)

    def sleep(self, seconds: float) -> None:
        """Wait, and keep reading so that the child never blocks on its output."""
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.read(left)

    def text(self) -> str:
        rows, cols = range(self.screen.lines), range(self.screen.columns)
        cells = self.screen.buffer
        return "\n".join("".join(cells[y][x].data for x in cols).rstrip() for y in rows)

    def wait_for(self, text: str, seconds: float = 10) -> float:
        """Return the seconds that `text` took to show, or raise with the screen."""
        start = time.monotonic()
        while text not in self.text():
            left = start + seconds - time.monotonic()
            if left <= 0:
                raise TimeoutError(f"no {text!r} on this screen:\n{self.text()}")
            self.read(left)
        return time.monotonic() - start

    def wait_for_exit(self, seconds: float = 10) -> int:
        """Return the exit status once all the output is read, or raise with the screen."""
        end = time.monotonic() + seconds
        while self.read(0.05) or self.alive:
            if time.monotonic() > end:
                raise TimeoutError(f"still running, with this screen:\n{self.text()}")
        while self.read(0):
            pass
        return self.exit_code or 0
