"""The base classes of the screens that show a game from one seat."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from kitchen.host.frames import Frame
from kitchen.host.intents import Intent, Pause
from kitchen.host.multiplayer.messages import Join, Reply, Shout
from kitchen.ui.app.navigation import AnySeat
from kitchen.ui.buttons import Button
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.screens.page import Page
from kitchen.ui.screens.room.bar import SHOUT_KEYS, TABLE_KEY, RoomBar

if TYPE_CHECKING:
    from kitchen.ui.widgets.table import Table


class SeatedPage(Page):
    AUTO_FOCUS = ""
    # Without priority, so that a player's own keys for the game come first.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(TABLE_KEY, "show_table"),
        *(Binding(key, f"shout({at})") for at, key in enumerate(SHOUT_KEYS)),
        Binding("y", "reply(True)"),
        Binding("n", "reply(False)"),
    ]
    _is_ready = False

    def __init__(self, game: AnyGameUI, seat: AnySeat) -> None:
        super().__init__()
        self.game, self.seat = game, seat
        link = self.navigator.link
        self.link = link if link and link.member.seat is seat else None
        self._bar, self._act = RoomBar(), seat.frame.act

    def below(self) -> ComposeResult:
        if self.link:
            yield self._bar

    def show_roster(self) -> None:
        if self.link and self._is_ready and not self.shell.is_quitting:
            self._bar.redraw()

    def action_show_table(self) -> None:
        from kitchen.ui.screens.room.waiting_room import WaitingRoomPage

        if self.link and self.navigator.link:
            self.shell.open(WaitingRoomPage())

    def action_onward(self) -> None:
        if self.link:
            self.link.send("onward")

    def action_shout(self, number: int) -> None:
        if self.link:
            self.link.send(Shout(number))

    def action_reply(self, agrees: bool) -> None:
        if self.link:
            self.link.send(Reply(agrees))

    def room_buttons(self) -> list[Button]:
        """What the room asks of this screen just now, which comes before the game's buttons."""
        from kitchen.ui.screens.room.choices import bots_for_the_absent

        if not self.link:
            return []
        roster = self.link.member.roster
        if roster.must_answer:
            return [
                Button("Allow the undo", partial(self.action_reply, True), "good"),
                Button("Refuse it", partial(self.action_reply, False), "bad"),
            ]
        absent = (
            ()
            if self.frame.is_over and not self.frame.interlude
            else bots_for_the_absent(roster, self.link.send)
        )
        buttons = [Button(entry.label, entry.choose) for entry in absent]
        if roster.kept is not None and not roster.own and not self.frame.outcome:
            buttons.append(
                Button(
                    "Take your seat back",
                    partial(self.link.send, Join(roster.name, roster.kept)),
                    "main",
                )
            )
        return buttons

    def menu_buttons(self) -> list[Button]:
        return [
            Button("Rules", self.action_help, "quiet"),
            Button("Menu", self.action_show_table, "quiet"),
        ]

    @property
    def frame(self) -> Frame[Any, Any, Any]:
        return self.seat.frame

    def send(self, intent: Intent) -> None:
        self.seat.send(intent)
        self.navigator.serve(self.seat)
        self.refresh_hints()

    def show(self) -> None:
        """Shows the seat's frame."""

    def take_frame(self) -> None:
        if self._is_ready and self.frame.act == self._act and not self.shell.is_quitting:
            self.show()
            self.refresh_hints()

    def on_mount(self) -> None:
        self._is_ready = True
        self.take_frame()
        self.shell.call_later(self.navigator.serve, self.seat)


class TablePage(SeatedPage):
    """A page with a game's table widget, and keys for its history."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pageup", "turn_page(-1)"),
        Binding("pagedown", "turn_page(1)"),
        Binding("l", "history"),
    ]
    table: "Table[Any, Any, Any]"

    def action_turn_page(self, pages: int) -> None:
        if not self.game.rules.facts.real_time:
            self.table.history.scroll(pages=pages)
            self.table.redraw()
        elif pages < 0:
            self.action_history()

    def action_history(self) -> None:
        from kitchen.ui.screens.play.history import HistoryPage

        frame = self.frame
        if not (frame.curtain or frame.interlude or (frame.clock and frame.clock.is_running)):
            self.shell.open(HistoryPage(self.table.dated_history(), self.app.size.width))


class PlayPage(TablePage):
    """A page for live play, which handles pausing, failed saves and leaving."""

    _warned = ""

    def explain_with_rules(self) -> str:
        rules = self.game.rules.rules_text(self.frame.pack)
        # Without a keyboard, neither the keys nor the house rules' flags are of any use.
        if self.shell.has_buttons:
            return rules.partition("## House rules")[0]
        return f"{self.table.with_keys(self.help_text)}\n\n{rules}"

    def take_frame(self) -> None:
        super().take_frame()
        if self.frame.save_problem not in ("", self._warned) and not self.is_guest:
            self.shell.warn(f"{self.frame.save_problem} Play goes on.")
        self._warned = self.frame.save_problem
        if self.frame.outcome or self.frame.act != self._act:
            self.shell.call_later(self.navigator.move_on, self.seat)

    def on_screen_suspend(self) -> None:
        self.send(Pause())

    def on_resize(self) -> None:
        if self.shell.is_cramped:
            self.send(Pause())

    def ask_to_leave(self, **others: Callable[[], object]) -> None:
        from kitchen.ui.screens.question import Question

        frame = self.frame
        if self.link and (self.is_guest or not frame.save_problem):
            self.navigator.ask_to_leave_room(**others)
            return
        if frame.save_problem:
            detail = f"{frame.save_problem} Leaving loses what is not saved."
        elif frame.is_kept:
            detail = "It is saved, and the menu will offer to continue it."
        else:
            detail = "There is nothing to save. You can start it again from the menu."
        leave, quit = self.navigator.show_menu, self.shell.exit
        self.shell.open(Question("Leave this game?", detail, leave, quit=quit, **others))
