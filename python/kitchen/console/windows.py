"""The calls to Windows' console that Python lacks."""

import atexit
import ctypes
import sys
import threading
from collections.abc import Callable
from typing import TextIO

assert sys.platform == "win32"

import msvcrt  # noqa: E402
from ctypes import wintypes  # noqa: E402

_kernel = ctypes.WinDLL("kernel32")
_ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4
_CLOSE, _LOG_OFF, _SHUT_DOWN = 2, 5, 6
# Windows holds no reference to a handler, so they are kept here.
_handlers: list[object] = []


class _Buffer(ctypes.Structure):
    """CONSOLE_SCREEN_BUFFER_INFO. The buffer holds the window, and all that has scrolled off it."""

    _fields_ = (
        ("size", wintypes._COORD),
        ("cursor", wintypes._COORD),
        ("attributes", wintypes.WORD),
        ("window", wintypes.SMALL_RECT),
        ("largest_window", wintypes._COORD),
    )


def _handle(stream: TextIO) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))


def _mode(stream: TextIO) -> int | None:
    mode = wintypes.DWORD()
    return mode.value if _kernel.GetConsoleMode(_handle(stream), ctypes.byref(mode)) else None


def is_console(stream: TextIO) -> bool:
    return _mode(stream) is not None


def turn_on_escape_codes(stream: TextIO) -> bool:
    """They stay on until the program ends. The legacy console refuses."""
    if (mode := _mode(stream)) is None:
        return False
    if mode & _ENABLE_VIRTUAL_TERMINAL_PROCESSING:
        return True
    atexit.register(_kernel.SetConsoleMode, _handle(stream), mode)
    return bool(_kernel.SetConsoleMode(_handle(stream), mode | _ENABLE_VIRTUAL_TERMINAL_PROCESSING))


def blank(stream: TextIO) -> None:
    """Fills the console's whole buffer with spaces, as `cls` does."""
    handle, buffer, corner = _handle(stream), _Buffer(), wintypes._COORD(0, 0)
    if _kernel.GetConsoleScreenBufferInfo(handle, ctypes.byref(buffer)):
        cells, filled = buffer.size.X * buffer.size.Y, ctypes.byref(wintypes.DWORD())
        _kernel.FillConsoleOutputCharacterW(handle, wintypes.WCHAR(" "), cells, corner, filled)
        _kernel.SetConsoleCursorPosition(handle, corner)


def on_stop(stop: Callable[[], None]) -> None:
    """Calls `stop` from another thread on Ctrl-C, Ctrl-Break, a closed window or a shutdown."""

    def hear(event: int) -> bool:
        # Only a service hears of this, and it is meant to outlive whoever logs off.
        if event == _LOG_OFF:
            return False
        stop()
        if event in (_CLOSE, _SHUT_DOWN):
            # Windows ends the process as soon as this returns, or else after five seconds.
            threading.Event().wait()
        return True

    _handlers.append(ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(hear))
    _kernel.SetConsoleCtrlHandler(_handlers[-1], True)
