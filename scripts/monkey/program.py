"""Runs `kitchen-tui` so that it answers the monkey, and listens on loopback whatever is chosen.

Beside the usual commands, `result FILE` opens the result of a finished game.
"""

import sys
from pathlib import Path

from textual import events

from kitchen import cli
from kitchen.cli import launch
from kitchen.ssh import door, limits
from kitchen.storage import files, saves
from kitchen.ui.input.listener import Listener
from kitchen.ui.shell import Shell
from scripts.monkey import ANSWER, LINE_FILE

_on_event, _listen = Listener.on_event, door.Door.listen


async def on_event(app: Listener, event: events.Event) -> None:
    if isinstance(event, events.Key) and event.key == "f12" and isinstance(app, Shell):
        # From the screen's own queue, so that a screen that is stuck gives no answer.
        app.screen.call_later(app.write_over, ANSWER.format(type(app.screen).__name__))
    else:
        await _on_event(app, event)


async def listen(own: door.Door, address: str, port: int | None) -> None:
    await _listen(own, door.LOOPBACK, port or 0)
    (files.home() / LINE_FILE).write_text(own.command(), encoding="utf-8")


def main() -> None:
    Listener.on_event = on_event  # type: ignore[method-assign,assignment]
    door.Door.listen = listen  # type: ignore[method-assign,assignment]
    # The monkey is quicker than any hand, and a key that is dropped tests nothing.
    limits.KEYS = 10_000, 10_000
    if sys.argv[1:2] == ["result"]:
        launch.run_app(lambda app: app.play(app.opener.new(saves.read(Path(sys.argv[2])))))
    cli.main()


if __name__ == "__main__":
    main()
