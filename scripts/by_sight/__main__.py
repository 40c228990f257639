"""Plays a short shift in one role through a real terminal, beside hard bots, and prints the result."""

import argparse
import sys
import tempfile
import time
from collections import deque
from pathlib import Path

from scripts.by_sight.glance import REACTION_SECONDS, Glance
from scripts.by_sight.roles import HeadChef, LineCook, Server, SousChef
from scripts.terminal import Terminal

Player = HeadChef | LineCook | SousChef | Server
ROLES: dict[str, type[Player]] = {
    "head-chef": HeadChef,
    "line-cook": LineCook,
    "sous-chef": SousChef,
    "server": Server,
}
PANE_ROWS = range(3, 17)
# Two looks this far apart give a marker's speed.
GAP_SECONDS = 0.1
LONGEST_SECONDS = 480


def play(terminal: Terminal, player: Player) -> None:
    glances: deque[Glance] = deque(maxlen=200)
    free_at, end = 0.0, time.monotonic() + LONGEST_SECONDS
    while (now := time.monotonic()) < end:
        terminal.read(0.01)
        while terminal.read(0.001):
            pass
        rows = terminal.text().split("\n")
        if any("What cost most" in row for row in rows):
            return
        if "Paused" in rows[1]:
            terminal.send("space")
            terminal.sleep(1)
        glances.append(Glance(now, [rows[y].ljust(80)[player.columns] for y in PANE_ROWS]))
        seen = next(
            (glance for glance in reversed(glances) if glance.at <= now - REACTION_SECONDS), None
        )
        before = seen and next(
            (glance for glance in reversed(glances) if glance.at <= seen.at - GAP_SECONDS), seen
        )
        if seen and before and now >= free_at and (tap := player.play(seen, before)):
            terminal.send(tap[0])
            free_at = now + tap[1]
    raise TimeoutError(f"the shift did not end:\n{terminal.text()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("role", choices=ROLES)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--shift", default="short", choices=("short", "full"))
    chosen = parser.parse_args()
    players = ",".join("UserBot" if role == chosen.role else "bot:hard" for role in ROLES)
    command = [
        *(str(Path(sys.executable).with_name("kitchen-tui")), "play", "dinner-rush"),
        *("--players", players, "--seed", chosen.seed, "--rule", f"shift={chosen.shift}"),
    ]
    with tempfile.TemporaryDirectory() as home:
        # The players read characters, and can't see pixels.
        Path(home, "settings.toml").write_text('art = "off"')
        with Terminal(command, env={"KITCHEN_HOME": home}) as terminal:
            terminal.wait_for("Key check")
            terminal.send("space")
            terminal.wait_for("flips left")
            play(terminal, ROLES[chosen.role]())
            terminal.sleep(0.5)
            print(terminal.text())


if __name__ == "__main__":
    main()
