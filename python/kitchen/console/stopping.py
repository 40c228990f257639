"""Hears that the program is to stop, in time for it to save and to send its guests home."""

import asyncio
import contextlib
import signal
import sys
from collections.abc import Callable

if sys.platform == "win32":
    from kitchen.console import windows


def on_stop(stop: Callable[[], object]) -> None:
    """Calls `stop` on the running loop after Ctrl-C, a request to end, or a closed window."""
    loop = asyncio.get_running_loop()
    if sys.platform == "win32":

        def pass_on() -> None:
            # The loop may have closed already.
            with contextlib.suppress(RuntimeError):
                loop.call_soon_threadsafe(stop)

        windows.on_stop(pass_on)
    else:
        loop.add_signal_handler(signal.SIGINT, stop)
        loop.add_signal_handler(signal.SIGTERM, stop)
        # A program that was started under nohup is meant to outlive its terminal.
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            loop.add_signal_handler(signal.SIGHUP, stop)
