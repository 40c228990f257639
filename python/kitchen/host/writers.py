"""Where a host's disk work is done: at once, or on a thread that a slow disk can hold up alone."""

import threading
from collections.abc import Callable, Hashable

Work = Callable[[], object]


class Writer:
    """Does each piece of work at once."""

    def submit(self, key: Hashable, work: Work) -> None:
        """Work that is still waiting is dropped when newer work comes with the same `key`."""
        work()

    def flush(self) -> None:
        """Waits until all that was submitted is done."""


class ThreadWriter(Writer):
    """Does the work in order on another thread, which calls `on_done` after each piece."""

    def __init__(self) -> None:
        self.on_done: Callable[[], None] = lambda: None
        self._waiting: dict[Hashable, Work] = {}
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def submit(self, key: Hashable, work: Work) -> None:
        with self._lock:
            self._waiting.pop(key, None)
            self._waiting[key] = work
            if not self._thread or not self._thread.is_alive():
                self._thread = threading.Thread(target=self._run, name="writer")
                self._thread.start()

    def _run(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._thread = None
                    return
                work = self._waiting.pop(next(iter(self._waiting)))
            work()
            self.on_done()

    def flush(self) -> None:
        while (thread := self._thread) and thread.is_alive():
            thread.join()
