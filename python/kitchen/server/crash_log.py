"""Writes a crash report for an error in a guest's app."""

import traceback
from collections.abc import Iterator

from kitchen.core import VERSION
from kitchen.storage import files, saves, writing


def _lines(error: BaseException) -> Iterator[str]:
    """The chained tracebacks, without messages or variables, which could reveal hidden cards."""
    link: traceback.TracebackException | None = traceback.TracebackException.from_exception(error)
    while link:
        yield f"{link.exc_type.__name__}, raised at:\n"
        yield from link.stack.format()
        link = link.__cause__ or link.__context__


def write(error: BaseException) -> str:
    """Stores the report, and gives a sentence that tells the host where it is."""
    path = saves.fresh_path("faults", "guest").with_suffix(".log")
    try:
        writing.store(path, "".join([f"kitchen-tui {VERSION}\n", *_lines(error)]))
    except OSError as failure:
        return f"Its report could not be saved: {files.cause(failure)}."
    return f"The report has no cards in it: {path}"
