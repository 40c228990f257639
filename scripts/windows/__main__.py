"""Builds Kitchen for Windows, and checks it under Wine."""

import argparse
import asyncio
from collections.abc import Callable

from scripts.windows import room, wine

STEPS: dict[str, Callable[[], None]] = {
    "set-up": wine.set_up,
    "install": wine.install,
    "rust": wine.cargo_test,
    # These include the stored samples of every release, and the app in a console.
    "python": lambda: wine.run(wine.python("-m", "pytest", "-n2", "--quiet"), 40),
    "release": lambda: wine.run(wine.python("-m", "scripts.check_install", "installed")),
    "room": lambda: asyncio.run(room.check()),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=STEPS, help="all by default")
    for name in parser.parse_args().only or STEPS:
        print(f"== {name}", flush=True)
        STEPS[name]()
    print("All is clean under Wine.")


if __name__ == "__main__":
    main()
