"""The question that opens a room to the network."""

from collections.abc import Callable

from kitchen.ui.app.shell import Shell
from kitchen.ui.screens.question import CautiousQuestion


def ask_to_open(shell: Shell, on_yes: Callable[[], None]) -> None:
    detail = (
        "Phones need this. Anyone on your network who has the code can then join. A browser's "
        "traffic, unlike ssh's, is not encrypted, so say yes only on a network that you trust."
    )
    shell.open(CautiousQuestion("Let friends on your network join?", detail, on_yes))
