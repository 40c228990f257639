"""The `kitchen-tui` command. Only the commands that draw a screen import Textual."""

import io
import os
import sys

from kitchen.cli import launch


def _replace_closed_streams() -> None:
    """Replaces any standard stream that is `None` because the shell closed it (`<&-`)."""
    if sys.stdin is None:
        sys.stdin = os.fdopen(os.open(os.devnull, os.O_RDONLY))
    if sys.stdout is None:
        # Open it read-only, so that writes fail instead of being silently lost.
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")


def main() -> None:
    _replace_closed_streams()
    # Windows would give a pipe or a file its old code page, which has few of the world's letters.
    is_left_to_us = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if is_left_to_us else None, errors="replace")
    if len(sys.argv) == 1 and launch.has_terminal():
        # The menu needs no parser, and shows sooner without one.
        launch.run_app()
    from kitchen.cli import commands

    commands.run()
