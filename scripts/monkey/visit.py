"""One run of the program under the monkey's hands."""

import contextlib
import os
import random
import re
import shutil
import signal
import sys
import termios
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from scripts.keys import KEYS
from scripts.monkey import ANSWER, LINE_FILE, QUESTION, STACKS_FILE, inputs
from scripts.monkey.starts import Start
from scripts.terminal import Terminal
from scripts.visitors import OPENSSH_OPTIONS

ROOT = Path(__file__).parents[2]
DATA_FOLDER = ROOT / "tests" / "stored" / "a0e1253" / "home"
HANG_SECONDS, ASK_AGAIN_SECONDS = 60, 0.3
_ANSWER = re.compile(re.escape(ANSWER).replace(r"\{\}", r"(\w+)").encode())


class FaultError(Exception):
    """The program crashed or hung."""


class Window:
    """A terminal that the monkey types at, and the screen that it last said it showed."""

    def __init__(self, terminal: Terminal, size: inputs.Size) -> None:
        self.terminal, self.size, self.screen = terminal, size, ""
        # Another program that would block if nobody read its output.
        self.beside: Window | None = None

    def send(self, sent: inputs.Input) -> None:
        if isinstance(sent, bytes):
            with contextlib.suppress(OSError):
                os.write(self.terminal.fd, sent)
        else:
            self.size = sent
            self.terminal.resize(*sent)

    def read(self, seconds: float) -> None:
        self.terminal.take(seconds)
        while self.beside and self.beside.terminal.take(0):
            pass

    def wait(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.read(min(left, 0.02))

    def catch_up(self) -> bool:
        """Waits until all that was sent has been handled. It says whether the program still runs."""
        output, began = self.terminal.output, time.monotonic()
        del output[:-20_000]
        seen, ask_at = len(output), began
        while not (answer := _ANSWER.search(output, seen)):
            if not self.terminal.alive:
                return False
            if (now := time.monotonic()) > began + HANG_SECONDS:
                raise FaultError(f"It hung on {self.screen}.")
            if now >= ask_at:
                self.send(QUESTION)
                ask_at = now + ASK_AGAIN_SECONDS
            self.read(0.02)
        self.screen = answer[1].decode()
        return True


def _furnish(home: Path, rng: random.Random) -> dict[str, str]:
    """Fills the data folder, and gives the program's environment. Most visits have the art on."""
    shutil.copytree(DATA_FOLDER, home, dirs_exist_ok=True)
    settings = {
        "theme": rng.choice([*["dark"] * 6, "light", "light", "colour-blind", "high-contrast"]),
        "bot_pace": rng.choice(["instant", "instant", "fast"]),
        "reduced_motion": rng.choice(["off", "off", "on"]),
    }
    text = "".join(f'{name} = "{value}"\n' for name, value in settings.items())
    (home / "settings.toml").write_text(text, encoding="utf-8")
    colours = rng.choice(["truecolor", ""])
    return {"KITCHEN_HOME": str(home), "PYTHONPATH": str(ROOT), "COLORTERM": colours}


def _check(program: Window, home: Path) -> None:
    if not program.terminal.alive and program.terminal.exit_code:
        while program.terminal.take(0):
            pass
        last_words = program.terminal.output.rpartition(b"\x1b[?1049l")[2].decode(errors="replace")
        raise FaultError(f"It crashed on {program.screen}.\n{last_words}")
    for report in home.glob("faults/*.log"):
        raise FaultError(f"A guest's app crashed.\n{report.read_text(encoding='utf-8')}")


def _ignore_flow_control(terminal: Terminal) -> None:
    """Once the program has given the terminal back, a late Ctrl+S would hold its last output."""
    modes = termios.tcgetattr(terminal.fd)
    modes[0] &= ~termios.IXON
    termios.tcsetattr(terminal.fd, termios.TCSANOW, modes)


@contextlib.contextmanager
def _explaining_hangs(program: Window, home: Path) -> Iterator[None]:
    try:
        yield
    except FaultError as fault:
        if program.terminal.alive:
            os.kill(program.terminal.pid, signal.SIGUSR1)
            program.wait(2)
        stacks = "".join(path.read_text(encoding="utf-8") for path in home.glob(STACKS_FILE))
        raise FaultError(f"{fault}\n{stacks}") from None


def visit(start: Start, rng: random.Random, count: int, home: Path, sent: Counter[str]) -> None:
    """Sends about `count` inputs, and counts them in `sent` by the screen that they met."""
    size, environment = rng.choice(inputs.PLAYABLE_SIZES), _furnish(home, rng)
    words = [str(home / word) if "/" in word else word for word in start.words.split()]
    command = [sys.executable, "-m", "scripts.monkey.program", *words]
    with contextlib.ExitStack() as stack:
        program = Window(stack.enter_context(Terminal(command, *size, environment)), size)
        _ignore_flow_control(program.terminal)
        stack.enter_context(_explaining_hangs(program, home))
        windows = [program] if program.catch_up() else []
        for key in start.keys:
            program.send(KEYS.get(key, key).encode()) if isinstance(key, str) else program.wait(key)
            program.catch_up()
        while start.has_guest and program.catch_up() and program.screen != "WaitingRoomPage":
            pass
        if start.has_guest and windows:
            line = (home / LINE_FILE).read_text(encoding="utf-8").split()
            ssh = Terminal(["ssh", *OPENSSH_OPTIONS, *line[1:]], *size)
            guest = Window(stack.enter_context(ssh), size)
            _ignore_flow_control(ssh)
            guest.beside, program.beside = program, guest
            guest.catch_up()
            guest.send(b"\r" if "resume" in start.words else b"Bo\r")
            windows += [guest] * 3
        # A calm visit stays long enough to get deep into a game.
        wildness = rng.choice([0.01, 0.1, 0.4])
        while count > 0 and windows:
            window = rng.choice(windows)
            for each in (burst := inputs.burst(rng, window.size, wildness)):
                window.send(each)
            sent[window.screen] += len(burst)
            count -= len(burst)
            if not window.catch_up():
                windows = [other for other in windows if other is not window]
            window.wait(rng.choice([0.0] * 12 + [0.02, 0.02, 0.25]))
        _check(program, home)
