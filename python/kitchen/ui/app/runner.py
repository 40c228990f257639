"""Steps a host on the app's event loop, whenever it has something to do."""

import asyncio
import contextlib
from collections.abc import Callable

from kitchen.host.bots.user_bots import BotError
from kitchen.host.opening import AnyHost
from kitchen.ui.app.navigation import AnySeat
from kitchen.ui.app.shell import Shell


class Runner:
    """Drives one local host, and calls `show` when its seat has a new frame."""

    def __init__(
        self, shell: Shell, host: AnyHost, seat: AnySeat, show: Callable[[AnySeat], None]
    ) -> None:
        self.host, self._shell, self._seat, self._show = host, shell, seat, show
        self._event_loop = asyncio.get_running_loop()
        self._timer_handle: asyncio.TimerHandle | None = None
        # When the host next wants a step.
        self.due: float | None = None
        self._is_stopped = False
        host.wake = self._wake

    def _queue_step(self) -> None:
        """Queues a step as an app message, so it is ordered with keys and errors end the app."""
        self._shell.call_later(self.step)

    def _wake(self) -> None:
        # A bot can finish thinking after the app has closed its loop.
        with contextlib.suppress(RuntimeError):
            self._event_loop.call_soon_threadsafe(self._queue_step)

    def _cancel_timer(self) -> None:
        if self._timer_handle:
            self._timer_handle.cancel()

    def step(self) -> None:
        if self._is_stopped:
            return
        before, now = self._seat.frame, self._shell.clock()
        try:
            self.due = self.host.step(now)
        except BotError as fault:
            self._shell.fail(fault)
            return
        self._cancel_timer()
        if self.due is not None:
            self._timer_handle = self._event_loop.call_later(self.due - now, self._queue_step)
        if self._seat.frame is not before:
            self._show(self._seat)

    def stop(self) -> None:
        self._is_stopped = True
        self._cancel_timer()
        self.host.leave(self._seat)
