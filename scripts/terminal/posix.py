"""Runs a program in a real pseudo-terminal."""

import contextlib
import fcntl
import os
import pty
import select
import signal
import struct
import sys
import termios
import time
from collections.abc import Sequence

from scripts.terminal.base import BaseTerminal

assert sys.platform != "win32"


class Terminal(BaseTerminal):
    _announced = (("TERM", "xterm-256color"), ("COLORTERM", "truecolor"))

    def _start(self, command: Sequence[str], cols: int, rows: int) -> None:
        self.pid, self.fd = pty.fork()
        if self.pid == 0:
            try:
                _set_size(0, cols, rows)
                # A background job ignores these, and a child would inherit that.
                for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGTSTP, signal.SIGHUP):
                    signal.signal(number, signal.SIG_DFL)
                os.execvpe(command[0], list(command), self.environment)
            except OSError as error:
                os.write(2, f"{command[0]}: {error.strerror}\n".encode())
            finally:
                os._exit(127)

    def __exit__(self, *_: object) -> None:
        self.kill()
        with contextlib.suppress(OSError):
            os.close(self.fd)

    @property
    def alive(self) -> bool:
        if self.exit_code is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            if pid:
                self.exit_code = os.waitstatus_to_exitcode(status)
        return self.exit_code is None

    def kill(self) -> None:
        """End the child at once, as a power cut would."""
        if self.alive:
            os.kill(self.pid, signal.SIGKILL)
            self.exit_code = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])

    def _type(self, text: str) -> None:
        os.write(self.fd, text.encode())

    def take(self, seconds: float) -> bytes | None:
        """The next output, waiting up to `seconds`. It skips the screen, which is slow to keep."""
        if not select.select([self.fd], [], [], max(seconds, 0))[0]:
            return None
        try:
            data = os.read(self.fd, 1 << 16)
        except OSError:  # The child has closed its side.
            time.sleep(min(max(seconds, 0), 0.05))
            return None
        self.output += data
        return data

    def resize(self, cols: int, rows: int) -> None:
        self.screen.resize(rows, cols)
        _set_size(self.fd, cols, rows)


def _set_size(fd: int, cols: int, rows: int) -> None:
    fcntl.ioctl(fd, termios.TIOCSWINSZ, struct.pack("HHHH", rows, cols, 0, 0))
