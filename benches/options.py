"""What the benchmark scripts share."""

import argparse
import sys
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("kitchen-tui"))


def is_quick(description: str | None) -> bool:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--quick", action="store_true", help="only check that it runs")
    return bool(parser.parse_args().quick)
