"""Runs a task in a process of its own, for a Dask worker.

A worker's own threads draw on `random`, which would change how a user's bot plays. A worker may be
a daemon, which `multiprocessing` allows no children.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import TypeVar, cast

from kitchen.core import KitchenError

T = TypeVar("T")


def run(task: Callable[[], T]) -> T:
    command = [sys.executable, "-P", "-m", __name__]
    child = subprocess.run(command, input=pickle.dumps(task), stdout=subprocess.PIPE, check=False)
    if not child.stdout:
        raise KitchenError("A worker was lost. A bot may have ended its process.")
    if isinstance(result := pickle.loads(child.stdout), KitchenError):
        raise result
    return cast(T, result)


def _serve() -> None:
    with os.fdopen(os.dup(1), "wb") as replies:
        os.dup2(2, 1)
        try:
            pickle.dump(pickle.load(sys.stdin.buffer)(), replies)
        except KitchenError as error:
            pickle.dump(error, replies)


if __name__ == "__main__":
    _serve()
