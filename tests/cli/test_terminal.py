"""The installed command, in a real pseudo-terminal."""

import os
import signal
import sys
from pathlib import Path

import psutil
import pytest

from kitchen.storage import settings
from tests.helpers import COMMAND, files_in, view

termios = pytest.importorskip("termios")
from scripts.terminal import Terminal  # noqa: E402

PATIENCE = 60
TAKEOUT = [COMMAND, "play", "takeout", "--players", "Ana,bot:hard", "--seed", "1"]
SHIFT = [COMMAND, "play", "dinner-rush", "--players", "Ana"]
BROKEN = """
from kitchen.cli import main
from kitchen.ui.input.decoder import Decoder
from kitchen.ui.screens.menus.menu import MenuPage

def fail(*_):
    hand = 'Peking ' + 'Duck'
    return len(hand) / 0

MenuPage.action_move = Decoder._paste = fail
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


@pytest.mark.parametrize("ending", ["down", "\x1b[200~x", "signal"])
def test_the_terminal_is_put_back_after(ending):
    with Terminal([sys.executable, "-c", BROKEN]) as terminal:
        terminal.wait_for("Dinner Rush", PATIENCE)
        if ending == "signal":
            os.kill(terminal.pid, signal.SIGTERM)
        else:
            terminal.send(ending)
        assert terminal.wait_for_exit(PATIENCE) == (ending != "signal")
        assert b"Peking Duck" not in terminal.output
        assert_left_as_found(terminal)


def test_a_small_terminal_says_what_it_needs_until_it_grows():
    with Terminal([COMMAND, "play", "dinner-rush", "--players", "Ana"], 70, 20) as terminal:
        terminal.wait_for("needs 80×24", PATIENCE)
        terminal.resize(100, 30)
        terminal.wait_for("Try your keys", PATIENCE)
        assert "needs 80×24" not in terminal.text()


def test_keys_that_outrun_the_palette_are_taken_in_order():
    with Terminal([COMMAND]) as terminal:
        terminal.wait_for("Dinner Rush", PATIENCE)
        terminal.send("\x10z\x1b[27u\x10z\x7f\x1b[6~quit\r")
        terminal.wait_for("Quit Kitchen?", PATIENCE)


def test_a_key_that_comes_with_a_resize_draws_nothing_outside_the_terminal():
    with Terminal([COMMAND]) as terminal:
        for game in ("Bryson Coleman", "Meg Stivison"):
            terminal.wait_for("Dinner Rush", PATIENCE)
            terminal.resize(20, 5)
            terminal.wait_for("Paused", PATIENCE)
            terminal.resize(80, 24)
            # The size, as a terminal reports it among the keys, and Down in the same read.
            terminal.send("\x1b[48;24;80;0;0t\x1b[B")
            terminal.wait_for(game, PATIENCE)


@pytest.mark.parametrize(
    ("body", "last_words"),
    [
        ("return input()", "OSError: A bot can't read the keyboard here."),
        ("breakpoint()", "OSError: A bot can't read the keyboard here."),
        ("raise ValueError('long ' * 60 + 'end')", f"ValueError: {'long ' * 60}end"),
    ],
    ids=["input", "breakpoint", "long message"],
)
def test_a_users_bot_that_fails_ends_the_game_with_its_whole_message(body, last_words):
    Path("mine.py").write_text(f"def bot(seat):\n    {body}\n    return None\n", "utf-8")
    words = "play takeout --players Ana,py:mine.py:bot --seed 1"
    with Terminal([COMMAND, *words.split()]) as terminal:
        assert terminal.wait_for_exit(PATIENCE) == 1
        assert_left_as_found(terminal)
        report = terminal.output.rpartition(b"kitchen-tui: ")[2].decode()
    assert last_words in report
    assert Path(report.splitlines()[-1]).parent.name == "faults"


def test_a_users_bot_has_tls_and_a_slow_one_does_not_stop_the_game_from_quitting():
    Path("mine.py").write_text(
        "import pathlib, time\n"
        "def bot(seat):\n"
        "    from asyncio import sslproto\n"
        "    pathlib.Path(sslproto.ssl.__name__).touch()\n"
        "    time.sleep(999)\n",
        "utf-8",
    )
    words = "play takeout --players Ana,py:mine.py:bot --seed 1"
    with Terminal([COMMAND, *words.split()]) as terminal:
        terminal.wait_for("is playing", PATIENCE)
        while terminal.alive and not Path("ssl").exists():
            terminal.read(0.01)
        terminal.send("ctrl+q", "y")
        assert terminal.wait_for_exit(PATIENCE) == 0


@pytest.mark.parametrize(
    ("redirection", "status", "last_words"),
    [
        ("<&-", 0, "Saved. Continue with"),
        ("0>file", 1, "Can't read the input"),
        ("</dev/null >&-", 1, "Can't write the output"),
        ("</dev/null 2>&-", 0, "Saved. Continue with"),
    ],
)
def test_plain_mode_with_a_closed_stream_ends_with_a_clear_line(redirection, status, last_words):
    with Terminal(["sh", "-c", f'exec "$@" --plain {redirection}', "sh", *TAKEOUT]) as terminal:
        assert terminal.wait_for_exit(PATIENCE) == status
        assert last_words in terminal.output.decode().splitlines()[-1]


def test_ctrl_c_stops_a_long_run_that_shows_a_progress_bar():
    with Terminal([COMMAND, "simulate", "takeout", "--games", "1000000000"], 80, 90) as terminal:
        terminal.wait_for("Playing", PATIENCE)
        terminal.send("ctrl+c")
        assert terminal.wait_for_exit(PATIENCE) == 130
        assert "stopped early" in terminal.text()


def test_ctrl_c_stops_the_game_that_is_played_for_a_save():
    words = (
        "simulate point-chef --players bot:hard,bot:hard --rule bot_budget=1000000 --save-game 1 g"
    )
    with Terminal([COMMAND, *words.split()]) as terminal:
        while psutil.Process(terminal.pid).num_threads() < 2:
            terminal.read(0.01)
        terminal.send("ctrl+c")
        assert terminal.wait_for_exit(PATIENCE) == 130


def test_undecodable_bytes_and_a_burst_of_clicks_leave_the_game_playable():
    with Terminal(TAKEOUT) as terminal:
        terminal.wait_for("Ana: draw from", PATIENCE)
        os.write(terminal.fd, b"\xe9\x1b[<0;30;4M\x1b[<0;30;4m\x1b[<0;20;21M\x1b[<0;20;21m")
        terminal.send("л")
        terminal.wait_for("Ana gets", PATIENCE)
        assert b"\x1b[>31u" in terminal.output


def test_a_latin_1_terminal_gets_ascii():
    with Terminal(TAKEOUT, env={"PYTHONIOENCODING": "latin-1"}) as terminal:
        terminal.wait_for("? help", PATIENCE)
        assert (terminal.output.isascii(), b"\\u" in terminal.output) == (True, False)


@pytest.mark.parametrize("shell", ["", "trap '' HUP;"], ids=["hang-up", "hang-up ignored"])
def test_closing_the_window_saves_and_exits(shell):
    with Terminal(["sh", "-c", f'{shell} exec "$@"', "sh", *TAKEOUT]) as terminal:
        terminal.wait_for("Ana: draw from", PATIENCE)
        terminal.send("k")
        terminal.wait_for("Ana gets", PATIENCE)
        os.close(terminal.fd)
        assert psutil.Process(terminal.pid).wait(PATIENCE) == 0
        terminal.exit_code = 0
    assert view(files_in("saves")[0]).has_drawn


def test_the_garbage_collector_is_back_on_once_the_menu_shows():
    program = BROKEN.replace("return len(hand) / 0", "raise KeyError(__import__('gc').isenabled())")
    with Terminal([sys.executable, "-c", program]) as terminal:
        terminal.wait_for("Dinner Rush", PATIENCE)
        terminal.sleep(0.5)
        terminal.send("down")
        terminal.wait_for_exit(PATIENCE)
        assert b"KeyError: True" in terminal.output


def test_ctrl_c_pressed_again_and_again_quits_cleanly_with_the_game_saved():
    with Terminal(TAKEOUT) as terminal:
        terminal.wait_for("Ana: draw from", PATIENCE)
        terminal.send("k", "ctrl+q")
        terminal.wait_for("Quit Kitchen?", PATIENCE)
        terminal.send("y")
        while b"\x1b[?1049l" not in terminal.output:
            assert terminal.take(PATIENCE)
        while terminal.alive:
            os.kill(terminal.pid, signal.SIGINT)
            terminal.take(0.002)
        assert (terminal.exit_code, b"Traceback" in terminal.output) == (0, False)
    assert view(files_in("saves")[0]).has_drawn


@pytest.mark.parametrize("stop", ["ctrl+z", signal.SIGTSTP, signal.SIGSTOP])
def test_a_stopped_shift_comes_back_paused_and_redrawn(stop):
    with Terminal(SHIFT) as terminal:
        terminal.wait_for("Try your keys", PATIENCE)
        terminal.send("space")
        terminal.wait_for("Ready", PATIENCE)
        terminal.send(stop) if stop == "ctrl+z" else os.kill(terminal.pid, stop)
        while psutil.Process(terminal.pid).status() != psutil.STATUS_STOPPED:
            terminal.read(0.01)
        while terminal.read(0):
            pass
        if stop != signal.SIGSTOP:
            assert_left_as_found(terminal)
        # A shell takes the terminal back for its prompt.
        modes = termios.tcgetattr(terminal.fd)
        modes[3] |= termios.ECHO | termios.ICANON
        termios.tcsetattr(terminal.fd, termios.TCSANOW, modes)
        terminal.screen.reset()
        os.kill(terminal.pid, signal.SIGCONT)
        for text in ("Paused", "Head Chef", "Space go on"):
            terminal.wait_for(text, PATIENCE)
        terminal.send("ctrl+c", "y")
        assert terminal.wait_for_exit(PATIENCE) == 0
        assert_left_as_found(terminal)


def test_what_is_written_past_textual_is_what_a_full_repaint_shows():
    def cells(terminal):
        """Above the prompt, which is the last row of a frame to be written."""
        found = (terminal.screen.buffer[y][x] for y in range(22) for x in range(80))
        return [(cell.data, cell.bg, cell.data.strip() and cell.fg) for cell in found]

    settings.path().write_text("reduced_motion = true", "utf-8")
    with Terminal(TAKEOUT) as terminal:
        for text, key in (("Ana: draw from", "k"), ("Ana gets", "tab"), ("top first", "")):
            terminal.wait_for(text, PATIENCE)
            terminal.send(key)
        patched = cells(terminal)
        for text, key in (("top first", "?"), ("What it does", "escape"), ("top first", "")):
            terminal.wait_for(text, PATIENCE)
            terminal.send(key)
        while cells(terminal) != patched:
            assert terminal.read(PATIENCE), terminal.text()
