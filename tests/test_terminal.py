"""The installed command, in a real pseudo-terminal."""

import os
import signal
import sys

import pytest

from tests.helpers import COMMAND

termios = pytest.importorskip("termios")
from scripts.terminal import Terminal  # noqa: E402

PATIENCE = 60
BROKEN = """
from kitchen.cli import main
from kitchen.screens.menu import MenuPage
MenuPage.press = lambda *_: 1 / 0
main()
"""


def assert_left_as_found(terminal):
    modes = termios.tcgetattr(terminal.fd)[3]
    assert modes & termios.ECHO
    assert modes & termios.ICANON
    output = bytes(terminal.output)
    for mode in (b"1049", b"1000", b"2004"):
        assert output.rfind(b"[?" + mode + b"l") > output.rfind(b"[?" + mode + b"h") >= 0
    assert not terminal.screen.cursor.hidden


def test_the_menu_opens_and_quitting_asks_first():
    with Terminal([COMMAND]) as terminal:
        terminal.wait_for("Dinner Rush", PATIENCE)
        terminal.send("ctrl+q")
        terminal.wait_for("Quit Kitchen?", PATIENCE)
        terminal.send("y")
        assert terminal.wait_for_exit(PATIENCE) == 0
        assert_left_as_found(terminal)


@pytest.mark.parametrize("ending", ["error", "signal"])
def test_the_terminal_is_put_back_after(ending):
    with Terminal([sys.executable, "-c", BROKEN]) as terminal:
        terminal.wait_for("Dinner Rush", PATIENCE)
        if ending == "error":
            terminal.send("x")
        else:
            os.kill(terminal.pid, signal.SIGTERM)
        assert terminal.wait_for_exit(PATIENCE) == (ending == "error")
        assert_left_as_found(terminal)


def test_a_small_terminal_says_what_it_needs_until_it_grows():
    with Terminal([COMMAND, "play", "dinner-rush", "--players", "Ana"], 70, 20) as terminal:
        terminal.wait_for("needs 80×24", PATIENCE)
        terminal.resize(100, 30)
        terminal.wait_for("Key check", PATIENCE)
        assert "needs 80×24" not in terminal.text()


def test_ctrl_c_stops_a_long_run_that_shows_a_progress_bar():
    with Terminal([COMMAND, "simulate", "takeout", "--games", "1000000000"], 80, 90) as terminal:
        terminal.wait_for("Playing", PATIENCE)
        terminal.send("ctrl+c")
        assert terminal.wait_for_exit(PATIENCE) == 130
        assert "stopped early" in terminal.text()
