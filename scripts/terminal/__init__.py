"""Runs a program in a real terminal, for tests, benchmarks and pictures."""

import sys

if sys.platform == "win32":
    from scripts.terminal.windows import Terminal
else:
    from scripts.terminal.posix import Terminal

__all__ = ["Terminal"]
