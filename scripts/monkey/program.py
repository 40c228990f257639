"""Runs `kitchen-tui` so that it answers the monkey, and listens on loopback whatever is chosen.

Beside the usual commands, `result FILE` opens the result of a finished game.
"""

import asyncio
import signal
import sys
import traceback
from pathlib import Path
from types import FrameType
from typing import Any

from textual import events

from kitchen import cli
from kitchen.cli import launch
from kitchen.net import limits
from kitchen.net.addresses import LOOPBACK
from kitchen.net.entrances import Entrances
from kitchen.storage import files, saves
from kitchen.ui.app.shell import Shell
from scripts.monkey import ANSWER, LINE_FILE, STACKS_FILE

_on_event, _listen = Shell.on_event, Entrances.listen


async def on_event(app: Shell, event: events.Event) -> None:
    if isinstance(event, events.Key) and event.key == "f12":
        # From the screen's own queue, so that a screen that is stuck gives no answer.
        app.screen.call_later(app.write_over, ANSWER.format(type(app.screen).__name__))
    else:
        await _on_event(app, event)


async def listen(own: Entrances, address: str | None = None) -> None:
    await _listen(own, LOOPBACK)
    (files.home() / LINE_FILE).write_text(own.command(), encoding="utf-8")


def print_stacks(_: int, running: FrameType | None) -> None:
    """Tells the monkey where the program and each of its tasks is stuck."""
    lines = traceback.format_stack(running, limit=12)
    for task in asyncio.all_tasks():
        awaited: Any = task.get_coro()
        names = []
        while frame := getattr(awaited, "cr_frame", None):
            names.append(f"{frame.f_code.co_qualname}:{frame.f_lineno}")
            awaited = awaited.cr_await
        lines.append(f"{task.get_name()}: {' > '.join(names)}\n")
    (files.home() / STACKS_FILE).write_text("".join(lines), encoding="utf-8")


def main() -> None:
    signal.signal(signal.SIGUSR1, print_stacks)
    Shell.on_event = on_event  # type: ignore[method-assign,assignment]
    Entrances.listen = listen  # type: ignore[method-assign,assignment]
    # The monkey is quicker than any hand, and a key that is dropped tests nothing.
    limits.KEYS = 10_000, 10_000
    if sys.argv[1:2] == ["result"]:
        launch.run_app(lambda home: home.play(home.opener.new(saves.read(Path(sys.argv[2])))))
    cli.main()


if __name__ == "__main__":
    main()
