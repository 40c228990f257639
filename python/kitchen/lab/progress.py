"""The progress bar of a long run, which shows only in a terminal."""

import contextlib
import sys
from collections.abc import Callable, Iterator

from kitchen.console import is_terminal


@contextlib.contextmanager
def progress(label: str, games: int) -> Iterator[Callable[[int], None]]:
    if not is_terminal(sys.stderr):
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task(label, total=games)
        yield lambda done: bar.update(task, completed=done)
