"""A turn-based game: its table, or the curtain in front of it."""

from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from kitchen.host.intents import Request
from kitchen.ui.bindings import Hints, bindings
from kitchen.ui.keys import TURNS
from kitchen.ui.kit import AnyKit
from kitchen.ui.screens.seated import PlayPage
from kitchen.ui.shell import AnySeat
from kitchen.ui.widgets.curtain import Curtain
from kitchen.ui.widgets.table import TurnTable


class TurnPage(PlayPage):
    BINDINGS: ClassVar[list[BindingType]] = bindings(
        TURNS, **{key.name: f"ask('{key.name}')" for key in TURNS}
    )

    def __init__(self, kit: AnyKit, seat: AnySeat) -> None:
        super().__init__(kit, seat)
        table = kit.table()
        assert isinstance(table, TurnTable)
        self.table: TurnTable[Any, Any, Any] = table
        table.send, table.can_focus = self.send, True
        self.curtain = Curtain(self.send)
        self.help_text = table.help_text
        self._was_waiting = False

    def body(self) -> ComposeResult:
        yield self.table
        yield self.curtain

    def explain(self) -> str:
        return f"{self.table.with_keys(self.help_text)}\n\n{self.kit.rules_text()}"

    def show(self) -> None:
        frame = self.frame
        self.table.show(frame)
        self.curtain.show(frame)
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
        if self.frame.legal and self._is_ready:
            return self.table.hints() | {
                "ask('hint')": "hint",
                "ask('undo')": "undo",
                "back": "back",
            }
        skip = "see the result" if self.frame.is_over else "skip ahead"
        return {"ask('skip')": skip, "back": "leave"}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "ask" or not self.frame.curtain

    def action_ask(self, request: Request) -> None:
        if self.shell.press != "held":
            self.table.remark = None
            self.table.skip_animation()
            self.send(request)
            self.table.redraw()

    def action_back(self) -> None:
        is_thinking = self.frame.notice and self.frame.notice.kind == "thinking"
        if not self.frame.curtain and (self.table.cancel() or is_thinking):
            self.table.act()
        elif self.shell.press != "held":
            self.ask_to_leave()
