"""The terminal or console that Kitchen was started in, on each system."""

import sys
from typing import TextIO

if sys.platform == "win32":
    from kitchen.console import windows

# Clears the screen and what has scrolled off it.
_WIPE = "\x1b[2J\x1b[3J\x1b[H"


def is_terminal(stream: TextIO) -> bool:
    if sys.platform == "win32":
        # `isatty` is true of any device there, even NUL.
        return stream.isatty() and windows.is_console(stream)
    return stream.isatty()


def turn_on_escape_codes(stream: TextIO) -> bool:
    """Says whether a terminal will obey escape codes. A Windows console must be asked to."""
    if sys.platform == "win32":
        return windows.turn_on_escape_codes(stream)
    return True


def wipe(stream: TextIO) -> None:
    """Clears a terminal, so that nothing that it showed can be scrolled back to."""
    if turn_on_escape_codes(stream):
        stream.write(_WIPE)
    stream.flush()
    if sys.platform == "win32":
        windows.blank(stream)
