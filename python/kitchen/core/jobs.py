"""Cancellable background work."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from kitchen.core import Halt, KitchenError

T = TypeVar("T")


class Job(Generic[T]):
    """Runs `work` on a thread, passing it a `Halt` to cancel by. `on_done` runs on that thread."""

    _value: T

    def __init__(self, work: Callable[[Halt], T], on_done: Callable[[], None] | None = None):
        self._halt, self._done = Halt(), threading.Event()
        self._error: BaseException | None = None
        threading.Thread(target=self._run, args=(work, on_done), daemon=True).start()

    def _run(self, work: Callable[[Halt], T], on_done: Callable[[], None] | None) -> None:
        try:
            self._value = work(self._halt)
        except Exception as error:
            self._error = error
        except BaseException as panic:
            # A Rust panic is not an `Exception`. Catch it too, or the caller would wait for ever.
            self._error = KitchenError(f"The engine failed, which is a bug in Kitchen: {panic}")
        self._done.set()
        if on_done and not self._halt.is_set:
            on_done()

    @property
    def is_done(self) -> bool:
        return self._done.is_set()

    def cancel(self) -> None:
        self._halt.set()

    def result(self) -> T:
        """Waits for the work, and raises what it raised. Ctrl+C cancels it."""
        try:
            # On Windows, only a wait with a limit can be interrupted.
            while not self._done.wait(0.1):
                pass
        except BaseException:
            self.cancel()
            raise
        if self._error:
            raise self._error
        return self._value
