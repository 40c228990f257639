"""Runs one user's bot in a process of its own, which can be ended if it hangs. It is no sandbox.

The two sides exchange pickles through the child's standard streams.
"""

import contextlib
import os
import pickle
import queue
import random
import signal
import subprocess
import sys
import threading
from dataclasses import dataclass
from typing import Any

from kitchen.api.user_bots import Scripts
from kitchen.core import Action, KitchenError
from kitchen.core.session import Session
from kitchen.host.bots.user_bots import BotError, NoKeyboard

LOAD_SECONDS = 60


@dataclass
class BotProcess:
    """The process starts when it is first asked, and again after it has been ended."""

    # A list of one player.
    script: Scripts
    move_time: float
    _child: "subprocess.Popen[bytes] | None" = None

    def _exchange(self, request: object, seconds: float) -> Any:
        child, is_late = self._child, threading.Event()
        assert child
        assert child.stdin
        assert child.stdout

        def give_up() -> None:
            is_late.set()
            _kill(child)

        timer = threading.Timer(seconds, give_up)
        timer.daemon = True
        timer.start()
        try:
            pickle.dump(request, child.stdin)
            child.stdin.flush()
            reply = pickle.load(child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            reply = BotError("ended its own process.")
        timer.cancel()
        if is_late.is_set():
            reply = BotError(f"took more than {seconds:g} s.")
        if isinstance(reply, KitchenError):
            self.close()
            raise reply
        return reply

    def start(self) -> None:
        """Loads the bot, unless it is running. Loading is not part of any move's time."""
        if not self._child:
            command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
            self._child = subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True)
            self._exchange(self.script, LOAD_SECONDS)

    def ask(self, known: Session, seat: int) -> Action:
        """Gives a legal action, or raises `BotError`."""
        self.start()
        action: Action = self._exchange((known, seat), self.move_time)
        return action

    def close(self) -> None:
        if child := self._child:
            # Leaving the block closes the pipes, and waits.
            with contextlib.suppress(OSError), child:
                _kill(child)
        self._child = None


def _kill(child: "subprocess.Popen[bytes]") -> None:
    """Where there are process groups, this also ends whatever the bot has started."""
    with contextlib.suppress(OSError):
        if sys.platform == "win32":
            child.kill()
        elif child.returncode is None:
            os.killpg(child.pid, signal.SIGKILL)


def _serve() -> None:
    requests, asked = os.fdopen(os.dup(0), "rb"), queue.SimpleQueue[Any]()
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    sys.stdin, sys.stdout = NoKeyboard(), sys.stderr

    def listen() -> None:
        """Ends the process when the arena does, even while the bot is thinking."""
        with contextlib.suppress(EOFError):
            while True:
                asked.put(pickle.load(requests))
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)
        os._exit(0)

    def reply(answer: object) -> None:
        pickle.dump(answer, replies)
        replies.flush()

    threading.Thread(target=listen, daemon=True).start()
    try:
        random.seed(0)
        (bot,) = asked.get().load().values()
        reply(None)
        while True:
            known, seat = asked.get()
            # The checksum is of what the seat knows, so this tells the bot no secret.
            random.seed(known.native.checksum ^ random.getrandbits(64))
            reply(bot.answer(known, seat))
    except KitchenError as fault:
        reply(fault)
        asked.get()


if __name__ == "__main__":
    _serve()
