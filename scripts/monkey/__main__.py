"""Sends random keys, clicks and resizes to every screen, through a real terminal.

It fails if the program crashes or hangs, or if some screen got no input. The seed fixes what is
sent. It can't fix the timing, so a fault may need a few tries to show again.
"""

import argparse
import importlib
import itertools
import pkgutil
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import kitchen.ui
from kitchen.ui.screens.steady import Steady
from scripts.monkey.starts import STARTS
from scripts.monkey.visit import FaultError, visit

MOST_IN_A_VISIT = 400


def every_screen() -> set[str]:
    """The classes that nothing else is built on, and the lobby."""
    for module in pkgutil.walk_packages(kitchen.ui.__path__, "kitchen.ui."):
        # A module for Windows has no screen, and can't be imported here.
        if "windows" not in module.name:
            importlib.import_module(module.name)
    found, unseen = {"LobbyPage"}, [Steady]
    for kind in unseen:
        unseen += kind.__subclasses__()
        found |= set() if kind.__subclasses__() else {kind.__name__}
    # Only the leader of a room with no screen has this one, and the monkey's hosts have screens.
    return found - {"InvitationPage"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--visit", type=int, help="Make only the visit of this number.")
    given = parser.parse_args()
    each = min(given.inputs // len(STARTS) + 1, MOST_IN_A_VISIT)
    sent, faults = Counter[str](), 0
    for number in itertools.count() if given.visit is None else [given.visit]:
        if sent.total() >= given.inputs and number >= len(STARTS):
            break
        start, rng = STARTS[number % len(STARTS)], random.Random(f"{given.seed} {number}")
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            try:
                visit(start, rng, each, Path(home), sent)
            except FaultError as fault:
                faults += 1
                print(f"Visit {number}, from {start}: {fault}", flush=True)
    missed = sorted(every_screen() - {*sent}) if given.visit is None else []
    print(", ".join(f"{name} {count:,}" for name, count in sent.most_common()))
    print(
        f"{sent.total():,} inputs, {faults} faults. Screens missed: {', '.join(missed) or 'none'}."
    )
    sys.exit(1 if faults or missed else 0)


if __name__ == "__main__":
    main()
