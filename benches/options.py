"""What the benchmark scripts share."""

import argparse
import asyncio
import os
import random
import sys
import tempfile
from collections.abc import Callable, Coroutine
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("kitchen-tui"))


def is_quick(description: str | None) -> bool:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--quick", action="store_true", help="only check that it runs")
    return bool(parser.parse_args().quick)


def run_in_a_fresh_home(
    description: str | None, run: Callable[[bool], Coroutine[None, None, None]]
) -> None:
    """Runs a benchmark with a fixed seed and an empty data folder, and tells it of `--quick`."""
    is_brief = is_quick(description)
    random.seed(1)
    with tempfile.TemporaryDirectory() as home:
        os.environ["KITCHEN_HOME"] = home
        asyncio.run(run(is_brief))
