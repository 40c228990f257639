"""The page for a turn-based game. It shows the table, or the curtain that hides it."""

from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from kitchen.host.intents import Request, Resign
from kitchen.text.canvas import Canvas
from kitchen.ui.app.navigation import AnySeat
from kitchen.ui.bindings import Hints, bindings
from kitchen.ui.buttons import Button, Pad, shown
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.keys import TURNS
from kitchen.ui.screens.play.seated import PlayPage
from kitchen.ui.widgets.curtain import Curtain
from kitchen.ui.widgets.picture import Picture
from kitchen.ui.widgets.table import TurnTable


class TurnPage(PlayPage):
    BINDINGS: ClassVar[list[BindingType]] = bindings(
        TURNS, **{key.name: f"ask('{key.name}')" for key in TURNS}
    )

    def __init__(self, game: AnyGameUI, seat: AnySeat) -> None:
        super().__init__(game, seat)
        table = game.table()
        assert isinstance(table, TurnTable)
        self.table: TurnTable[Any, Any, Any] = table
        table.send, table.can_focus = self.send, True
        self.curtain = Curtain(self.send)
        self.help_text = table.help_text
        self._was_waiting = False
        self._guide = Picture(self._paint_guide, id="guide")

    def body(self) -> ComposeResult:
        yield self.table
        yield self.curtain
        if self.frame.lesson:
            yield self._guide

    def _paint_guide(self, canvas: Canvas) -> None:
        canvas.put(0, 0, " " * canvas.width, "raised", canvas.height)
        lesson = self.table.with_keys(self.frame.lesson)
        canvas.centred(min(canvas.width - 2, 110), 2).paragraph(
            0, lesson, "good bold raised", 2, centre=True
        )

    def explain(self) -> str:
        return self.explain_with_rules()

    def show(self) -> None:
        frame = self.frame
        self.table.show(frame)
        self.curtain.show(frame)
        if frame.lesson:
            self._guide.redraw()
        self.table.display, self.curtain.display = not frame.curtain, bool(frame.curtain)
        self.set_focus(self.curtain if frame.curtain else self.table)
        if self._was_waiting and frame.to_move in self.seat.players:
            self.shell.ring()
        self._was_waiting = frame.to_move not in self.seat.players

    def on_screen_resume(self) -> None:
        self.on_resize()

    def on_resize(self) -> None:
        if self.is_active and not self.shell.is_cramped:
            self.send("resume")

    def hints(self) -> Hints:
        if self.frame.curtain:
            return {"back": "leave"}
        if self.frame.notice and self.frame.notice.options:
            return {"ask('hint')": "next", "choose": "play it", "back": "close"}
        if self.frame.legal and self._is_ready:
            hint = {"ask('hint')": "hint"} if self.game.rules.facts.has_coach else {}
            return (
                self.table.hints()
                | hint
                | {
                    "ask('undo')": "undo",
                    "back": "back",
                }
            )
        skip = "see the result" if self.frame.is_over else "skip ahead"
        return {"ask('skip')": skip, "history": "history", "back": "leave"}

    def pad(self) -> Pad:
        frame, table = self.frame, self.table
        if not self._is_ready:
            return []
        if table.option:
            own = [
                [
                    Button("Next idea", table.next_option),
                    Button("Play it", table.action_choose, "main"),
                    Button("Close", self.action_back),
                ]
            ]
        else:
            own = table.pad()
        others = shown(
            Button(
                "Hint",
                partial(self.action_ask, "hint"),
                "quiet",
                bool(frame.legal) and self.game.rules.facts.has_coach and not table.option,
            ),
            Button("Undo", partial(self.action_ask, "undo"), "quiet", frame.can_undo),
            Button(
                "Resign",
                self._ask_to_resign,
                "quiet",
                self._resigner is not None and not frame.legal,
            ),
            Button("History", self.action_history, "quiet"),
        )
        asked = self.room_buttons()
        return [*([asked, *own[-1:]] if asked else own), [*others, *self.menu_buttons()]]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "ask" or not self.frame.curtain

    def action_ask(self, request: Request) -> None:
        if request == "hint" and self.table.option:
            self.table.next_option()
        elif self.shell.press != "held":
            self.table.remark = None
            self.table.skip_animation()
            self.send(request)
            self.table.redraw()

    def action_back(self) -> None:
        is_coaching = self.frame.notice and self.frame.notice.kind in ("thinking", "hint")
        if not self.frame.curtain and (is_coaching or self.table.cancel()):
            self.table.act()
        elif self.shell.press != "held":
            self.ask_to_leave(**({} if self._resigner is None else {"resign": self._ask_to_resign}))

    @property
    def _resigner(self) -> int | None:
        """The player who would resign, if any. At a shared keyboard it is the player to move."""
        frame = self.frame
        playing = [player for player in self.seat.players if player in frame.facts.people]
        if frame.is_over or frame.lesson or not playing:
            return None
        return (
            playing[0] if len(playing) == 1 else frame.to_move if frame.to_move in playing else None
        )

    def _ask_to_resign(self) -> None:
        from kitchen.ui.screens.question import Question

        if (player := self._resigner) is not None:
            facts = self.frame.facts
            goes_on = len(facts.people) > 1 and len(facts.players) - len(facts.resigned) > 2
            detail = "It counts as a loss." + (" A bot will play out the hand." if goes_on else "")
            question = f"Resign as {facts.titles[player]}?"
            self.shell.open(Question(question, detail, lambda: self.send(Resign(player))))
