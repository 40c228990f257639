"""The time to the menu beside a bare Textual app's, and the cost of an idle screen."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil

from benches.options import COMMAND, is_quick
from scripts.terminal import Terminal

BARE = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    def compose(self):
        yield Static("Dinner Rush")

Bare().run()
"""
IDLE_SCREENS = (
    "",
    "play takeout",
    "play point-chef --players Ana,Bo",
    "play dinner-rush --players Ana",
)


def time_to_show(command: list[str], env: dict[str, str]) -> float:
    began = time.perf_counter()
    with Terminal(command, env=env) as terminal:
        while b"Dinner Rush" not in terminal.output:
            if terminal.take(10) is None:
                raise TimeoutError(terminal.output.decode())
        return time.perf_counter() - began


def idle_share(words: str, env: dict[str, str], seconds: float) -> float:
    with Terminal([COMMAND, *words.split()], env=env) as terminal:
        terminal.wait_for("help")
        terminal.sleep(1)
        process = psutil.Process(terminal.pid)
        process.cpu_percent()
        terminal.sleep(seconds)
        return process.cpu_percent()


def main() -> None:
    rounds, seconds = (1, 0.2) if is_quick(__doc__) else (40, 5)
    with tempfile.TemporaryDirectory() as home:
        # Both sides get cached bytecode, as on any launch but the first.
        env = {"KITCHEN_HOME": home, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": home}
        commands = ([COMMAND], [sys.executable, "-c", BARE])
        _, *times = ([time_to_show(each, env) for each in commands] for _ in range(1 + rounds))
        menu, bare = (statistics.median(side) * 1000 for side in zip(*times, strict=True))
        print(f"menu {menu:.0f} ms, bare Textual {bare:.0f} ms: {menu / bare:.2f}x")
        Path(home, "lobby.json").write_text('{"name": "Ana"}', encoding="utf-8")
        for words in IDLE_SCREENS:
            print(
                f"idle at '{words or 'the menu'}': {idle_share(words, env, seconds):.1f}% of a core"
            )


if __name__ == "__main__":
    main()
