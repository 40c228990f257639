"""The `kitchen-tui` command. Only the commands that draw a screen import Textual."""

import io
import sys

from kitchen.cli import launch


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if len(sys.argv) == 1 and launch.has_terminal():
        # The menu needs no parser, and shows sooner without one.
        launch.run_app()
    from kitchen.cli import commands

    commands.run()
