"""Normalises and filters keys and clicks before any screen receives them."""

import asyncio
import contextlib
import os
import time
from collections.abc import Awaitable, Callable, Collection
from weakref import WeakKeyDictionary

from textual import events
from textual.widgets import Input

from kitchen.core.text import printable
from kitchen.storage.keys import LAYOUTS
from kitchen.ui.input import layouts
from kitchen.ui.input.kitty import Keystroke
from kitchen.ui.input.repeats import Press, Repeats
from kitchen.ui.textual_patches import PatchedApp, key_of

# How long to wait for a text field's queued keys. One that is closing may never handle them.
TYPING_SECONDS = 1
# The clock that Textual stamps events with.
EVENT_CLOCK = time.perf_counter if os.name == "nt" else time.monotonic


class InputFilter:
    """Filters an app's input. `take_key` sees each key first, and returns whether it used it."""

    def __init__(
        self,
        app: PatchedApp,
        clock: Callable[[], float],
        take_key: Callable[[events.Key], bool],
        warn: Callable[[str], None],
        is_cramped: Callable[[], bool],
    ) -> None:
        self._is_cramped = is_cramped
        # When the latest button was pressed.
        self.touched_at = 0.0
        self._app, self._clock, self._take_key, self._warn = app, clock, take_key, warn
        # Whether the key being handled is a repeat, and whether the terminal said so itself.
        self.press: Press = "tap"
        self.is_press_reported = False
        self._repeats, self._changed_at = Repeats(), -float("inf")
        self._opening: Awaitable[object] | None = None
        self._screen_of_key = WeakKeyDictionary[events.Key, object]()
        self._layout, self._chosen_keys = "qwerty", frozenset[str]()
        self._has_warned_of_layout = False

    def set_keyboard(self, layout: str, chosen_keys: Collection[str]) -> None:
        self._layout, self._chosen_keys = layout, frozenset(chosen_keys)

    def note_change(self) -> None:
        """Records that the click targets have changed, so that earlier clicks are dropped."""
        self._changed_at = self._clock()

    def is_stale(self, click: events.MouseEvent) -> bool:
        return click.time <= self._changed_at

    def await_before_input(self, opening: Awaitable[object]) -> None:
        """Holds further input until a new screen has opened, so that it gets keys typed ahead."""
        self._opening = opening
        self.note_change()

    def _respell(self, event: events.Key) -> None:
        """Normalises a key, so that Shift, Caps Lock and the keyboard's alphabet don't matter."""
        if event.key != "shift+tab":
            event.key = event.key.removeprefix("shift+")
        if not event.is_printable or not event.character or "+" in event.key:
            return
        char = event.character.lower()[0]
        if char not in self._chosen_keys and not char.isascii():
            # A terminal that reports the physical key has put it in the key's name.
            is_placed = len(event.key) == 1 and event.key.isascii()
            place = event.key if is_placed else layouts.latin(char)
            char = place.translate(LAYOUTS[self._layout]) if layouts.is_foreign(char) else place
            if layouts.is_foreign(char) and not self._has_warned_of_layout:
                self._has_warned_of_layout = True
                self._warn(
                    f"{char} is not one of Kitchen's keys. Switch to a Latin keyboard layout."
                )
        event.key, event.character = key_of(char), char

    def _hear(self, event: events.Key) -> bool:
        """Says whether the key should go on to the bindings and the widget in focus."""
        if not isinstance(self._app.focused, Input):
            self._respell(event)
        self.is_press_reported = isinstance(event, Keystroke)
        if isinstance(event, Keystroke):
            self.press = "held" if event.is_repeat else "tap"
        else:
            self.press = self._repeats.judge(event.key, event.time)
        if self._is_cramped() and not event.key.startswith("ctrl+"):
            return False
        return not self._take_key(event)

    async def _finish_typing(self, event: events.Key) -> None:
        """Waits for a text field to handle its queued letters, so no binding overtakes them."""
        if isinstance(field := self._app.focused, Input) and not event.is_printable:
            typed = asyncio.Event()
            if field.call_later(typed.set):
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(typed.wait(), TYPING_SECONDS)

    def note_touch(self, moment: float) -> None:
        self.touched_at, self.press = moment, "tap"

    def forget_held_key(self) -> None:
        self._repeats.forget()

    async def admits(self, event: events.Event) -> bool:
        """Whether an event should go on to Textual. It may have been changed."""
        app = self._app
        if not isinstance(event, events.InputEvent | events.Paste):
            return True
        if event.is_forwarded:
            # A key can come back unused from a screen that a later key has covered or closed.
            return not isinstance(event, events.Key) or self._screen_of_key.get(event) is app.screen
        if app.is_quitting:
            # Textual would open a screen with nothing on it.
            return False
        if opening := self._opening:
            self._opening = None
            await opening
        if isinstance(event, events.Paste):
            event.text = printable(" ".join(event.text[:200].split()))
            return isinstance(app.focused, Input)
        if isinstance(event, events.Key):
            await self._finish_typing(event)
            self._screen_of_key[event] = app.screen
            return self._hear(event)
        if isinstance(event, events.MouseDown):
            self.press = "tap"
            self.forget_held_key()
        if isinstance(event, events.MouseDown | events.MouseUp):
            return not (self.is_stale(event) or self._is_cramped())
        return True
