"""The part of the app that decides what each key and click means, before any screen gets it."""

import asyncio
import contextlib
import os
import time
from collections.abc import Awaitable, Callable, Collection
from typing import Any
from weakref import WeakKeyDictionary

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.widgets import Input

from kitchen.core.text import printable
from kitchen.storage.keys import LAYOUTS
from kitchen.ui import textual_patches
from kitchen.ui.input import layouts
from kitchen.ui.input.kitty import Keystroke, key_of
from kitchen.ui.input.repeats import Press, Repeats

MIN_WIDTH, MIN_HEIGHT = 80, 24
# A field that is closing may never get to its queue.
TYPING_SECONDS = 1
# The clock that Textual stamps events with.
EVENT_CLOCK = time.perf_counter if os.name == "nt" else time.monotonic


def is_too_small(size: Size) -> bool:
    return size.width < MIN_WIDTH or size.height < MIN_HEIGHT


class Listener(App[None]):
    def __init__(self, clock: Callable[[], float], **options: Any) -> None:
        super().__init__(**options)
        textual_patches.apply()
        self.clock = clock
        # Whether the key being handled is a repeat, and whether the terminal said so itself.
        self.press: Press = "tap"
        self.is_press_reported = False
        self._repeats, self._changed_at = Repeats(), -float("inf")
        self._opening: Awaitable[object] | None = None
        self._screen_of_key = WeakKeyDictionary[events.Key, object]()
        self._layout, self._chosen_keys = "qwerty", frozenset[str]()
        self._has_warned_of_layout = False

    def get_driver_class(self) -> type[Driver]:
        if os.name == "nt":
            return super().get_driver_class()
        from kitchen.ui.input.driver import TerminalDriver

        return TerminalDriver

    @property
    def is_cramped(self) -> bool:
        return is_too_small(self.size)

    def warn(self, message: str) -> None:
        self.notify(printable(message), severity="warning", markup=False, timeout=10)

    def set_keyboard(self, layout: str, chosen_keys: Collection[str]) -> None:
        self._layout, self._chosen_keys = layout, frozenset(chosen_keys)

    def note_change(self) -> None:
        """What can be clicked has changed, so clicks that are still on their way are void."""
        self._changed_at = self.clock()

    def is_stale(self, click: events.MouseEvent) -> bool:
        return click.time <= self._changed_at

    def await_before_input(self, opening: Awaitable[object]) -> None:
        """Keys that were typed ahead wait for the screen that they will go to."""
        self._opening = opening
        self.note_change()

    def simulate_key(self, key: str) -> None:
        """The footer's way to act on a click, which is no held key."""
        self._repeats.forget()
        super().simulate_key(key)

    def take_key(self, event: events.Key) -> bool:
        """A way past the bindings. It says whether the key has been dealt with."""
        return False

    def _respell(self, event: events.Key) -> None:
        """Makes a key the same whatever Shift, Caps Lock or the keyboard's alphabet."""
        if event.key != "shift+tab":
            event.key = event.key.removeprefix("shift+")
        if not event.is_printable or not event.character or "+" in event.key:
            return
        char = event.character.lower()[0]
        if char not in self._chosen_keys and not char.isascii():
            # A terminal that knows the key's place has put it in the key's name.
            is_placed = len(event.key) == 1 and event.key.isascii()
            place = event.key if is_placed else layouts.latin(char)
            char = place.translate(LAYOUTS[self._layout]) if layouts.is_foreign(char) else place
            if layouts.is_foreign(char) and not self._has_warned_of_layout:
                self._has_warned_of_layout = True
                self.warn(
                    f"{char} is not one of Kitchen's keys. Switch to a Latin keyboard layout."
                )
        event.key, event.character = key_of(char), char

    def _hear(self, event: events.Key) -> bool:
        """Says whether the key should go on to the bindings and the widget in focus."""
        if not isinstance(self.focused, Input):
            self._respell(event)
        self.is_press_reported = isinstance(event, Keystroke)
        if isinstance(event, Keystroke):
            self.press = "held" if event.is_repeat else "tap"
        else:
            self.press = self._repeats.judge(event.key, event.time)
        if self.is_cramped and not event.key.startswith("ctrl+"):
            return False
        return not self.take_key(event)

    async def _finish_typing(self, event: events.Key) -> None:
        """A binding would overtake the letters that are still in a field's queue."""
        if isinstance(field := self.focused, Input) and not event.is_printable:
            typed = asyncio.Event()
            if field.call_later(typed.set):
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(typed.wait(), TYPING_SECONDS)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            if self.return_code is not None:
                # The app is quitting, and Textual would open a screen with nothing on it.
                return
            if opening := self._opening:
                self._opening = None
                await opening
            if isinstance(event, events.Paste):
                if not isinstance(self.focused, Input):
                    return
                event.text = printable(" ".join(event.text[:200].split()))
            elif isinstance(event, events.Key):
                await self._finish_typing(event)
                if not self._hear(event):
                    return
                self._screen_of_key[event] = self.screen
            elif isinstance(event, events.MouseDown):
                self.press = "tap"
                self._repeats.forget()
                if self.is_stale(event) or self.is_cramped:
                    return
            elif isinstance(event, events.MouseUp) and (self.is_stale(event) or self.is_cramped):
                return
        elif isinstance(event, events.Key) and self._screen_of_key.get(event) is not self.screen:
            # It has come back unused from a screen that a later key has since covered or closed.
            return
        await super().on_event(event)
