"""Runs a task in a process of its own, for a Dask worker.

A worker's own threads draw on `random`, which would change how a user's bot plays. A worker may be
a daemon, which `multiprocessing` allows no children.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import TypeVar, cast

from kitchen.core import KitchenError
from kitchen.host.bots.user_bots import NoKeyboard

T = TypeVar("T")


def run(task: Callable[[], T]) -> T:
    command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as child:
        assert child.stdin
        assert child.stdout
        pickle.dump(task, child.stdin)
        child.stdin.flush()
        reply = child.stdout.read()
    if not reply:
        raise KitchenError("A worker was lost. A bot may have ended its process.")
    if isinstance(result := pickle.loads(reply), KitchenError):
        raise result
    return cast(T, result)


def _follow_parent() -> None:
    """Standard input stays open for as long as the worker lives."""
    os.read(0, 1)
    os._exit(1)


def _serve() -> None:
    task, sys.stdin = pickle.load(sys.stdin.buffer), NoKeyboard()
    threading.Thread(target=_follow_parent, daemon=True).start()
    with os.fdopen(os.dup(1), "wb") as replies:
        os.dup2(2, 1)
        try:
            pickle.dump(task(), replies)
        except KitchenError as error:
            pickle.dump(error, replies)


if __name__ == "__main__":
    _serve()
