"""A child process with its screen kept as a terminal would, however it is connected."""

import os
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Self

import pyte


class BaseTerminal(ABC):
    def __init__(self, cols: int, rows: int, env: Mapping[str, str] | None) -> None:
        self.screen = pyte.Screen(cols, rows)
        self.output = bytearray()
        self.exit_code: int | None = None
        self._stream = pyte.ByteStream(self.screen)
        self.environment = {
            **{k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")},
            "TERM": "xterm-256color",
            "COLORTERM": "truecolor",
            "LANG": "C.UTF-8",
            "KITCHEN_AUDIO": os.environ.get("KITCHEN_AUDIO", "null"),
            **(env or {}),
        }

    def __enter__(self) -> Self:
        return self

    @property
    @abstractmethod
    def alive(self) -> bool: ...

    @abstractmethod
    def take(self, seconds: float) -> bytes | None: ...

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
