"""Textual's Windows driver, adapted to use our decoder and to save when the window is closed."""

import sys
from collections.abc import Iterator
from typing import Any

from textual.app import App
from textual.message import Message

from kitchen.console.stopping import on_stop
from kitchen.ui import textual_patches
from kitchen.ui.input.decoder import Decoder
from kitchen.ui.input.input_filter import EVENT_CLOCK

assert sys.platform == "win32"

from textual.drivers.windows_driver import WindowsDriver  # noqa: E402


class _Parser:
    """Our decoder, with the methods that the driver's thread for input calls."""

    def __init__(self, debug: bool) -> None:
        self._decoder = Decoder()

    def feed(self, text: str) -> Iterator[Message]:
        return self._decoder.feed(text.encode(), EVENT_CLOCK())

    def tick(self) -> Iterator[Message]:
        return self.feed("")


class TerminalDriver(WindowsDriver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        textual_patches.forgive_write_errors(self)
        textual_patches.parse_console_input_with(_Parser)
        on_stop(app.exit)
