"""Turn-based games as plain lines with numbered choices, for screen readers and pipes."""

import sys
import time
from collections.abc import Sequence
from typing import Any

from kitchen import console
from kitchen.cli.options import say
from kitchen.core import KitchenError
from kitchen.core.types import BaseMove, Viewer
from kitchen.host.frames import LETTERS, Frame
from kitchen.host.game_rules import AnyGameRules, PlainWords
from kitchen.host.intents import Intent, Lift, Play, Resign
from kitchen.host.opening import AnyHost
from kitchen.storage import files
from kitchen.text import standings
from kitchen.ui.input.layouts import latin

MAX_LINE = 1000
# How many events to print at the end of a game in which players share the screen.
LAST_EVENTS = 3


class _LeaveError(Exception):
    """The player quit, or the input ended."""


def _read_line() -> str | None:
    """Reads a line. One that is too long is discarded whole, and gives `None`."""
    try:
        line = part = sys.stdin.readline(MAX_LINE + 1)
        while part and not part.endswith("\n"):
            part = sys.stdin.readline(1 << 16)
    except OSError as error:
        raise KitchenError(f"Can't read the input: {files.cause(error)}.") from None
    if not line:
        raise _LeaveError
    return line if len(line.removesuffix("\n")) <= MAX_LINE else None


def _ask(prompt: str) -> str:
    say(prompt)
    while (line := _read_line()) is None:
        say(f"That line is over the limit of {MAX_LINE:,} characters.", prompt)
    answer = "".join(map(latin, line.lstrip("\ufeff").strip().lower()))
    if answer in ("q", "quit"):
        raise _LeaveError
    return answer


class PlainGame:
    def __init__(self, game: AnyGameRules, words: PlainWords[Any, Any], host: AnyHost) -> None:
        self._game, self._words, self._host, self._seat = game, words, host, host.seat()
        self._is_shared = game.has_secrets and len(self._seat.players) > 1
        self._told: dict[Viewer, int] = {}
        self._warned = ""

    @property
    def _frame(self) -> Frame[Any, Any, Any]:
        return self._seat.frame

    def _step(self) -> None:
        self._host.wait()
        self._host.step(time.monotonic())
        if self._frame.save_problem and self._frame.save_problem != self._warned:
            say(f"{self._frame.save_problem} Play goes on.", err=True)
        self._warned = self._frame.save_problem

    def _send(self, intent: Intent) -> None:
        self._seat.send(intent)
        self._step()

    def _tell_news(self) -> None:
        events, viewer = self._frame.events, self._frame.viewer
        for told in events[self._told.get(viewer, 0) :]:
            say(told.text)
        self._told[viewer] = len(events)

    def _hand_over(self, player: int) -> None:
        if console.is_terminal(sys.stdout):
            console.wipe(sys.stdout)
        title = self._frame.facts.titles[player]
        while _ask(f"Pass the keyboard to {title}, who types go.") != "go":
            pass
        self._send(Lift(player))

    def _request(self, intent: Intent) -> None:
        self._send(intent)
        while (notice := self._frame.notice) and notice.kind == "thinking":
            self._step()
        if notice and notice.options:
            for letter, option in zip(LETTERS, notice.options, strict=False):
                say(f"Hint {letter}: {option.words}, {option.chance:.0%} to win. {option.reason}")
            say("Type a hint's letter to play it.")
        elif notice and notice.kind != "forced":
            say(notice.text)

    def _play_moves(self, moves: Sequence[BaseMove]) -> None:
        self._request(Play(tuple(moves), self._frame.number))
        while self._frame.is_walking:
            self._step()

    def _choose(self) -> None:
        """Prompts the player until the position changes."""
        frame = self._frame
        choices = {str(number): move for number, move in enumerate(frame.legal, 1)}
        say("", *self._words.describe(frame.view, frame.facts.titles))
        for number, move in choices.items():
            say(f"{number}. {frame.legal[move]}{self._words.annotate(frame.view, move)}")
        for line in self._words.shortcuts(frame.view):
            say(line)
        while self._frame.number == frame.number:
            answer = _ask(f"Choose 1 to {len(choices)}, or hint, undo, rules, resign or quit.")
            notice = self._frame.notice
            hinted = dict(zip(LETTERS.lower(), notice.options if notice else (), strict=False))
            if answer in choices:
                self._play_moves([choices[answer]])
            elif answer in hinted:
                self._play_moves(hinted[answer].moves)
            elif answer in ("h", "hint"):
                self._request("hint")
            elif answer in ("u", "undo"):
                self._request("undo")
                if self._frame.number != frame.number:
                    self._forget_undone()
            elif answer in ("r", "rules", "?"):
                say(self._game.rules_text(frame.pack))
            elif answer == "resign":
                self._request(Resign(frame.to_move or 0))
            elif isinstance(asked := self._words.command(frame.view, answer), str):
                say(asked or "That is not one of the choices.")
            else:
                self._play_moves(asked)

    def _forget_undone(self) -> None:
        """Rewinds the counts of printed events, so that events after an undo are printed."""
        known = len(self._frame.events)
        self._told = {viewer: min(told, known) for viewer, told in self._told.items()}

    def _play(self) -> None:
        while not self._frame.outcome:
            if self._frame.curtain:
                self._hand_over(self._frame.curtain.seat)
            if self._frame.legal or not self._is_shared:
                self._tell_news()
            (self._choose if self._frame.legal else self._step)()
        if self._is_shared:
            self._told = {self._frame.viewer: max(len(self._frame.events) - LAST_EVENTS, 0)}
        self._tell_news()
        say(
            f"{standings.headline(self._frame.outcome)}.", *standings.footnotes(self._frame.outcome)
        )

    def run(self) -> None:
        try:
            self._play()
        except _LeaveError:
            say(self._frame.save_problem or "Saved. Continue with: kitchen-tui resume --plain")
        finally:
            self._host.leave(self._seat)
