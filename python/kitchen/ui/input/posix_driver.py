"""Textual's POSIX driver, adapted to use our decoder and to handle suspends and hang-ups."""

import asyncio
import contextlib
import os
import select
import signal
import sys
import time
from typing import Any

from textual.app import App

from kitchen.ui import textual_patches
from kitchen.ui.input import kitty
from kitchen.ui.input.decoder import Decoder

assert sys.platform != "win32"

from textual.drivers.linux_driver import LinuxDriver  # noqa: E402

POLL_SECONDS = 0.1


class TerminalDriver(LinuxDriver):
    _is_active = False

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._event_loop, self._exit_app = asyncio.get_running_loop(), app.exit
        self._on_interrupt = signal.getsignal(signal.SIGINT)
        textual_patches.forgive_write_errors(self)
        # Handle signals on the event loop, so that no handler runs in the middle of a frame.
        self._event_loop.add_signal_handler(signal.SIGTSTP, self._stop_process)
        self._event_loop.add_signal_handler(signal.SIGCONT, self._continue_process)
        # An orderly exit saves the game, and puts the terminal back as it was.
        for ending in (signal.SIGTERM, signal.SIGHUP):
            self._event_loop.add_signal_handler(ending, self._exit_app)

    def write(self, data: str) -> None:
        is_request = data.startswith("\x1b[>") and data.endswith("u")
        if textual_patches.is_writing(self):
            super().write(kitty.REQUEST if is_request else data)

    def start_application_mode(self) -> None:
        signal.signal(signal.SIGINT, self._on_interrupt)
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self._is_active = textual_patches.is_reading(self)

    def stop_application_mode(self) -> None:
        if self._is_active:
            self._is_active = False
            # Ctrl+C twice quits. A third press must not interrupt the last save.
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            super().stop_application_mode()

    def _give_terminal_back(self) -> None:
        if self._is_active:
            self.suspend_application_mode()

    def _stop_process(self) -> None:
        self._give_terminal_back()
        os.kill(os.getpid(), signal.SIGSTOP)

    def _continue_process(self) -> None:
        """Resumes the app. SIGSTOP can't be caught, so the terminal may need releasing first."""
        self._give_terminal_back()
        self.resume_application_mode()
        self.send_message(self.SignalResume())

    def run_input_thread(self) -> None:
        encoding = sys.__stdin__.encoding if sys.__stdin__ else "ascii"
        decoder = Decoder("utf-8" if encoding == "ascii" else encoding)
        while not self.exit_event.is_set():
            patience = min((decoder.deadline or float("inf")) - time.monotonic(), POLL_SECONDS)
            data = b""
            if select.select([self.fileno], [], [], max(patience, 0))[0]:
                with contextlib.suppress(OSError):
                    data = os.read(self.fileno, 4096)
                if not data:
                    # The window has closed.
                    self._event_loop.call_soon_threadsafe(self._exit_app)
                    return
            for message in decoder.feed(data, time.monotonic()):
                self.process_message(message)
