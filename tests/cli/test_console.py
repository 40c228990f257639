"""The installed command, in a Windows console."""

import os
import re
import subprocess
import sys

import pytest

from scripts.terminal import Terminal
from tests.helpers import COMMAND, files_in, view

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="these are for Windows")

PATIENCE = 60
TAKEOUT = [COMMAND, "play", "takeout", "--players", "Ana,bot:hard", "--seed", "1"]
# It prints a secret in a console of its own, wipes that, and says whether it could be read each time.
WIPE = """
import ctypes, msvcrt, os
from kitchen import console

def is_readable():
    cells, handle = ctypes.create_unicode_buffer(9000), msvcrt.get_osfhandle(screen.fileno())
    read = ctypes.windll.kernel32.ReadConsoleOutputCharacterW
    read(ctypes.c_void_p(handle), cells, 8000, 0, ctypes.byref(ctypes.c_ulong()))
    return "Peking Duck" in cells.value

screen = open(os.open("CONOUT$", os.O_RDWR), "w", encoding="utf-8")
print("Peking Duck", *range(5), sep="\\n", file=screen, flush=True)
before = is_readable()
console.wipe(screen)
print(before, is_readable())
"""


def test_the_menu_has_its_art_and_quits_with_the_screen_put_back():
    with Terminal([COMMAND]) as terminal:
        terminal.wait_for("Dinner Rush", PATIENCE)
        terminal.send("down")
        terminal.wait_for("Bryson Coleman", PATIENCE)
        assert re.search("38;2;.*[▀▄]", terminal.output.decode())
        terminal.send("ctrl+q")
        terminal.wait_for("Quit Kitchen?", PATIENCE)
        terminal.send("y")
        assert terminal.wait_for_exit(PATIENCE) == 0
        assert terminal.output.rfind(b"[?1049l") > terminal.output.rfind(b"[?1049h")


def test_a_shift_follows_a_resize_and_takes_taps():
    words = "play dinner-rush --players Ana,bot:hard,bot:hard,bot:hard --seed 1"
    with Terminal([COMMAND, *words.split()], 70, 20) as terminal:
        terminal.wait_for("needs 80×24", PATIENCE)
        terminal.resize(100, 30)
        terminal.wait_for("Try your keys", PATIENCE)
        terminal.send("space")
        terminal.wait_for("Ready", PATIENCE)
        for _ in range(2 * PATIENCE):
            terminal.send("enter")
            terminal.sleep(0.5)
            if any('0,{"do":"flip"' in save.native.to_json() for save in files_in("saves")):
                return
        pytest.fail(terminal.text())


@pytest.mark.parametrize("ending", ["hang_up", "interrupt"])
def test_closing_the_window_or_a_break_saves_and_exits(ending, home):
    with Terminal(TAKEOUT) as terminal:
        terminal.wait_for("Ana: draw from", PATIENCE)
        terminal.send("k")
        terminal.wait_for("Ana gets", PATIENCE)
        getattr(terminal, ending)()
        assert terminal.wait_for_exit(PATIENCE) == 0
    assert view(files_in("saves")[0]).has_drawn
    assert [*(home / "locks").iterdir()] == []


def test_ctrl_c_stops_a_long_run():
    with Terminal([COMMAND, "simulate", "takeout", "--games", "1000000000"], 80, 90) as terminal:
        terminal.wait_for("Playing", PATIENCE)
        terminal.interrupt()
        assert terminal.wait_for_exit(PATIENCE) == 130
        assert b"stopped early" in terminal.output


def test_a_wipe_leaves_no_hand_in_a_console_that_obeys_no_escape_code():
    flags = subprocess.CREATE_NO_WINDOW
    assert subprocess.check_output([sys.executable, "-c", WIPE], creationflags=flags).split() == [
        b"True",
        b"False",
    ]


def test_nul_is_no_terminal():
    with open(os.devnull, "r+b") as nowhere:  # noqa: PTH123
        assert (
            subprocess.call(
                [COMMAND], stdin=nowhere, stdout=nowhere, stderr=nowhere, timeout=PATIENCE
            )
            == 1
        )
