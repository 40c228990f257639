"""The page that asks a puzzle, on its game's own table."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from kitchen.host.frames import LETTERS, Quiz
from kitchen.host.intents import Choose
from kitchen.text.canvas import Canvas
from kitchen.ui.app.navigation import AnySeat
from kitchen.ui.bindings import Hints
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.screens.play.seated import SeatedPage
from kitchen.ui.widgets.picture import Picture

_INKS = {"asked": "accent bold", "right": "good bold", "wrong": "bad bold"}


class PuzzlePage(SeatedPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "look(-1)", priority=True),
        Binding("down", "look(1)", priority=True),
        Binding("tab", "look(+1)", priority=True),
        *(Binding(it.lower(), f"look_at({at})", priority=True) for at, it in enumerate(LETTERS)),
        Binding("enter", "answer", priority=True),
    ]
    help_text = """# Puzzle
One of the moves on offer has a chance of winning that is at least 10 points above the others'. You see only what its player could see.

| Key | What it does |
|---|---|
| ↑ ↓, or A, B, C | Show a move on the table |
| Enter | Give that move as your answer. Then ↑ and ↓ show the coach's reasons. |

A blunder of your own comes back until you solve it.
"""

    def __init__(self, game: AnyGameUI, go_on: Callable[[], None] | None, seat: AnySeat) -> None:
        """`go_on` opens the next puzzle, if this one is of a series."""
        super().__init__(game, seat)
        self._go_on, self.table = go_on, game.table()
        self._line = Picture(self._paint_line, id="track")
        self._waiting = Picture(self._paint_waiting, id="waiting")

    @property
    def quiz(self) -> Quiz:
        assert self.frame.quiz
        return self.frame.quiz

    def body(self) -> ComposeResult:
        self.table.display = False
        yield from (self._waiting, self.table, self._line)

    def explain(self) -> str:
        return f"{self.help_text}\n{self.game.rules.rules_text(self.frame.pack)}"

    def show(self) -> None:
        is_found = self.quiz.state in _INKS
        if is_found:
            self.table.show(self.frame)
        self.table.display, self._waiting.display = is_found, not is_found
        self._waiting.redraw()
        self._line.redraw()

    def _paint_waiting(self, canvas: Canvas) -> None:
        canvas.centred(min(canvas.width, 60), 4).paragraph(0, self.quiz.text, "", 4, centre=True)

    def _paint_line(self, canvas: Canvas) -> None:
        if self.quiz.state in _INKS:
            canvas.centre(0, self.quiz.text, _INKS[self.quiz.state])

    def hints(self) -> Hints:
        if self.quiz.state not in _INKS:
            return super().hints()
        is_asked = self.quiz.state == "asked"
        looks = dict.fromkeys(("look(-1)", "look(1)"), "choose" if is_asked else "reasons")
        onward = "answer" if is_asked else "next puzzle" if self._go_on else "done"
        return looks | {"answer": onward} | super().hints()

    def action_look(self, step: int) -> None:
        if self.quiz.state in _INKS:
            self.table.next_option(step)

    def action_look_at(self, at: int) -> None:
        if self.quiz.state in _INKS and at < len(self.table.options):
            self.table.action_click_option(at)

    def action_answer(self) -> None:
        if self.shell.press == "held" or self.quiz.state == "looking":
            return
        if self.quiz.state == "asked" and (option := self.table.option):
            self.send(Choose(LETTERS[self.table.options.index(option)]))
            if self.frame.save_problem:
                self.shell.warn(self.frame.save_problem)
            return
        go_on = self._go_on if self.quiz.state != "none" else None
        self.action_back()
        if go_on:
            go_on()

    def action_back(self) -> None:
        self.home.leave(self.seat)
        super().action_back()
