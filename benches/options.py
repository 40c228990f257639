"""What the benchmark scripts share."""

import argparse
import sys
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("kitchen-tui"))


def _parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--quick", action="store_true", help="only check that it runs")
    return parser


def is_quick(description: str | None) -> bool:
    return bool(_parser(description).parse_args().quick)


def rivals(description: str | None) -> tuple[bool, dict[str, str]]:
    """Whether to be quick, and the commands to measure by turns in one run."""
    parser = _parser(description)
    parser.add_argument("--beside", metavar="COMMAND", help="another release's kitchen-tui")
    given = parser.parse_args()
    return given.quick, {"this": COMMAND} | ({"other": given.beside} if given.beside else {})
