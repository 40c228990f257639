"""Runs `kitchen-tui` in a hidden Windows console of its own, by way of `in_console.py`."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from scripts.terminal.base import BaseTerminal

assert sys.platform == "win32"


class Terminal(BaseTerminal):
    def _start(self, command: Sequence[str], cols: int, rows: int) -> None:
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        folder, scripts = Path(self._folder.name), Path(command[0]).parent
        self._orders, self._shown = (
            (folder / "orders").open("wb", 0),
            (folder / "shown").open("w+b", 0),
        )
        # A virtual environment keeps Python among its scripts, and an installation keeps it above.
        python = next(
            path for place in (scripts, scripts.parent) for path in place.glob("python.exe")
        )
        self._process = subprocess.Popen(
            [python, "-P", Path(__file__).with_name("in_console.py"), folder, *command[1:]],
            env={**self.environment, "COLUMNS": str(cols), "LINES": str(rows)},
            creationflags=subprocess.CREATE_NO_WINDOW,
        )
        self.pid = self._process.pid

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._orders.close()
        self._shown.close()
        self._folder.cleanup()

    def _order(self, *words: object) -> None:
        self._orders.write(json.dumps(words).encode() + b"\n")

    @property
    def alive(self) -> bool:
        self.exit_code = self._process.poll()
        return self.exit_code is None

    def kill(self) -> None:
        """End the child at once, as a power cut would."""
        self._process.kill()
        self.exit_code = self._process.wait()

    def hang_up(self) -> None:
        """Tell the child that its window has closed."""
        self._order("close")

    def interrupt(self) -> None:
        """Send the console's own Ctrl-C, which is no key."""
        self._order("interrupt")

    def _type(self, text: str) -> None:
        self._order("type", text)

    def take(self, seconds: float) -> bytes | None:
        end = time.monotonic() + seconds
        while not (data := self._shown.read(1 << 16)) and time.monotonic() < end:
            time.sleep(0.01)
        self.output += data
        return data or None

    def resize(self, cols: int, rows: int) -> None:
        self.screen.resize(rows, cols)
        self._order("resize", cols, rows)
