"""Textual's command palette."""

from typing import Any

from textual.await_complete import AwaitComplete
from textual.command import CommandPalette

from kitchen.ui.screens.steady import Steady


class Palette(Steady, CommandPalette):
    CSS_PATH = "palette.tcss"

    def dismiss(self, result: Any = None) -> AwaitComplete:
        """Two clicks in one burst both dismiss it, and the second would close the screen below."""
        return super().dismiss(result) if self.is_active else AwaitComplete()
