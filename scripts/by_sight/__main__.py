"""Plays a short shift in one role through a real terminal, beside medium bots, and prints the result."""

import argparse
import sys
import tempfile
import time
from collections import deque
from pathlib import Path

from scripts.by_sight import roles
from scripts.by_sight.glance import REACTION_SECONDS, Glance
from scripts.terminal import Terminal

ROLES: dict[str, roles.Player] = {
    "head-chef": roles.head_chef,
    "line-cook": roles.line_cook,
    "sous-chef": roles.sous_chef,
    "server": roles.server,
}
# Two looks this far apart give a marker's speed.
GAP_SECONDS = 0.1
LONGEST_SECONDS = 480


def play(terminal: Terminal, player: roles.Player) -> None:
    glances: deque[Glance] = deque(maxlen=200)
    free_at, end = 0.0, time.monotonic() + LONGEST_SECONDS
    while (now := time.monotonic()) < end:
        terminal.read(0.01)
        while terminal.read(0.001):
            pass
        text = terminal.text()
        if "What cost most" in text:
            return
        if "Paused" in text:
            terminal.send("space")
            terminal.sleep(1)
        glances.append(Glance.of(terminal.screen, text, now))
        seen = next(
            (glance for glance in reversed(glances) if glance.at <= now - REACTION_SECONDS), None
        )
        before = seen and next(
            (glance for glance in reversed(glances) if glance.at <= seen.at - GAP_SECONDS), seen
        )
        if seen and before and now >= free_at and (tap := player(seen, before)):
            terminal.send(tap[0])
            free_at = now + tap[1]
    raise TimeoutError(f"the shift did not end:\n{terminal.text()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("role", choices=ROLES)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--level", default="first-day", choices=("first-day", "quiet-night"))
    chosen = parser.parse_args()
    players = ",".join("Script" if role == chosen.role else "bot:medium" for role in ROLES)
    command = [
        *(str(Path(sys.executable).with_name("kitchen-tui")), "play", "dinner-rush"),
        *("--players", players, "--seed", chosen.seed),
        *("--rule", f"level={chosen.level}", "--rule", "shift=short"),
    ]
    with (
        tempfile.TemporaryDirectory() as home,
        Terminal(command, env={"KITCHEN_HOME": home}) as terminal,
    ):
        terminal.wait_for("Try your keys")
        terminal.send("space")
        play(terminal, ROLES[chosen.role])
        terminal.sleep(0.5)
        print(terminal.text())


if __name__ == "__main__":
    main()
