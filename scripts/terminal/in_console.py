"""Runs Kitchen in this Windows console, types what a file orders, and copies its output to another.

Wine's console obeys no escape code, so a terminal's screen can only be rebuilt from that copy. The
input goes through the console's own queue and Kitchen's own driver.
"""

import ctypes
import io
import json
import os
import sys
import threading
import time
from pathlib import Path
from typing import Any

assert sys.platform == "win32"

from textual.drivers import win32  # noqa: E402

from kitchen.cli import main  # noqa: E402

_KEY, _NEW_SIZE, _CTRL_C, _CLOSE = 1, 4, 0, 2
_kernel = ctypes.WinDLL("kernel32")


class _Copy(io.FileIO):
    """A file that passes for the console's stream with this descriptor."""

    def __init__(self, path: Path, descriptor: int) -> None:
        super().__init__(path, "a")
        self._descriptor = descriptor

    def fileno(self) -> int:
        return self._descriptor

    def isatty(self) -> bool:
        return os.isatty(self._descriptor)


def _queue(kind: int, **events: Any) -> None:
    record = win32.INPUT_RECORD(kind, win32.InputEvent(**events))
    keyboard = ctypes.c_void_p(win32.GetStdHandle(win32.STD_INPUT_HANDLE))
    _kernel.WriteConsoleInputW(keyboard, ctypes.byref(record), 1, ctypes.byref(ctypes.c_ulong()))


def _obey(order: str, *details: Any) -> None:
    if order == "type":
        for char in details[0]:
            # A console that reads whole lines knows Enter by its key's code.
            code, text = 13 * (char == "\r"), win32.uChar(UnicodeChar=char)
            _queue(_KEY, KeyEvent=win32.KEY_EVENT_RECORD(True, 1, code, 0, text))
    elif order == "resize":
        size = win32.WINDOW_BUFFER_SIZE_RECORD(win32.COORD(*details))
        _queue(_NEW_SIZE, WindowBufferSizeEvent=size)
    elif order == "interrupt":
        _kernel.GenerateConsoleCtrlEvent(_CTRL_C, 0)
    else:
        # This is what Windows runs when a console's window is closed. It then ends the process.
        ctypes.WinDLL("kernelbase").CtrlRoutine(_CLOSE)
        os._exit(1)


def _follow(orders: Path) -> None:
    with orders.open("rb") as file:
        line = b""
        while True:
            line += file.readline()
            if line.endswith(b"\n"):
                _obey(*json.loads(line))
                line = b""
            else:
                time.sleep(0.01)


def _run(folder: Path) -> None:
    for descriptor, name in enumerate(("stdout", "stderr"), 1):
        encoding = getattr(sys, name).encoding
        copy = io.TextIOWrapper(_Copy(folder / "shown", descriptor), encoding, write_through=True)
        setattr(sys, name, copy)
        setattr(sys, f"__{name}__", copy)
    # A parent that ignores Ctrl-C passes that on.
    _kernel.SetConsoleCtrlHandler(None, False)
    threading.Thread(target=_follow, args=[folder / "orders"], daemon=True).start()
    main()


if __name__ == "__main__":
    _run(Path(sys.argv.pop(1)))
