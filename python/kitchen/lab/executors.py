"""Where the lab's games are played: on threads, in processes, or on a Dask cluster."""

import collections
import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent import futures
from concurrent.futures import Executor, Future
from functools import partial
from typing import Any, NamedTuple, TypeVar

from kitchen.core import VERSION, KitchenError
from kitchen.core.extras import need
from kitchen.host.bots.user_bots import NoKeyboard
from kitchen.lab import isolation

T = TypeVar("T")
L = TypeVar("L")
DASK_SECONDS = 10
# A larger pool is refused there.
MOST_PROCESSES_ON_WINDOWS = 61


class Workers(NamedTuple):
    executor: Executor
    # How many tasks it runs at once.
    width: int
    # Whether each task needs a process of its own.
    isolates: bool = False

    def _submit(self, task: Callable[[], T]) -> Future[T]:
        return self.executor.submit(partial(isolation.run, task) if self.isolates else task)

    def in_order(
        self, steps: Iterable[tuple[L, Sequence[Callable[[], T]]]]
    ) -> Iterator[tuple[L, list[T]]]:
        """Runs each step's tasks, and gives its label and results. Few steps are read ahead."""
        ahead = collections.deque[tuple[L, list[Future[T]]]]()
        # The inline executor has already run what it is given, so nothing is gained by reading on.
        most = 0 if isinstance(self.executor, Inline) else 3 * self.width
        try:
            for label, tasks in steps:
                ahead.append((label, [*map(self._submit, tasks)]))
                while ahead and sum(len(step) for _, step in [*ahead][1:]) >= most:
                    yield ahead[0][0], [*map(_result, ahead[0][1])]
                    ahead.popleft()
            for label, step in ahead:
                yield label, [*map(_result, step)]
        except (futures.BrokenExecutor, futures.CancelledError):
            raise KitchenError(
                "A worker was lost. A bot may have ended its process, or the cluster has closed."
            ) from None


def _result(future: Future[T]) -> T:
    # On Windows, only a wait with a limit can be interrupted.
    while not future.done():
        futures.wait([future], 0.1)
    return future.result()


class Inline(Executor):
    """Runs each task at once on the caller's thread, where a debugger has the keyboard."""

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future = Future[T]()
        future.set_result(fn(*args, **kwargs))
        return future


@contextlib.contextmanager
def threads(count: int) -> Iterator[Workers]:
    """For built-in bots, which release the GIL."""
    with futures.ThreadPoolExecutor(count) as executor:
        yield Workers(executor, count)


def _start_worker() -> None:
    """Leaves Ctrl-C and the keyboard to the parent, and makes sure to end when it does."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdin = NoKeyboard()
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    threading.Thread(target=follow_parent, daemon=True).start()


@contextlib.contextmanager
def processes(count: int) -> Iterator[Workers]:
    """For users' bots, which hold the GIL. A count of one starts no process."""
    if count == 1:
        yield Workers(Inline(), 1)
        return
    if sys.platform == "win32":
        count = min(count, MOST_PROCESSES_ON_WINDOWS)
    others, spawn = {*multiprocessing.active_children()}, multiprocessing.get_context("spawn")
    with futures.ProcessPoolExecutor(count, spawn, _start_worker) as executor:
        try:
            yield Workers(executor, count)
        finally:
            # After an error or Ctrl-C, a bot that is still thinking might never finish.
            for process in {*multiprocessing.active_children()} - others:
                process.kill()


def _version() -> str:
    return VERSION


@contextlib.contextmanager
def dask(address: str, *, isolates: bool = False) -> Iterator[Workers]:
    """For any bots. The scheduler gives a lost worker's games to another."""
    need("distributed", "dask", "--dask")
    import distributed

    try:
        client = distributed.Client(address, timeout=DASK_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise KitchenError(f"No Dask scheduler answers at {address}.") from None
    with client:
        try:
            client.wait_for_workers(1, DASK_SECONDS)
        except TimeoutError:
            raise KitchenError(f"The Dask scheduler at {address} has no workers.") from None
        if any(found != VERSION for found in client.run(_version, on_error="return").values()):
            raise KitchenError(f"Each Dask worker needs kitchen-tui {VERSION} installed.")
        try:
            yield Workers(
                client.get_executor(pure=False), sum(client.nthreads().values()), isolates
            )
        except distributed.KilledWorker:
            raise KitchenError("The same games have killed several Dask workers.") from None
