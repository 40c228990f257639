"""The page for a real-time game. Its timed keys skip the bindings and go to the host."""

from collections import defaultdict
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType

from kitchen.host.intents import Pause, Tap
from kitchen.ui.app.navigation import AnySeat
from kitchen.ui.bindings import Hints, bindings
from kitchen.ui.buttons import Button, Pad
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.input.repeats import Repeats
from kitchen.ui.keys import SHIFT
from kitchen.ui.screens.play.seated import PlayPage
from kitchen.ui.screens.question import Question
from kitchen.ui.widgets.timed_table import TimedTable


class ShiftPage(PlayPage):
    BINDINGS: ClassVar[list[BindingType]] = bindings(SHIFT)
    _has_graduated = False

    def __init__(self, game: AnyGameUI, seat: AnySeat) -> None:
        super().__init__(game, seat)
        table = game.table()
        assert isinstance(table, TimedTable)
        self.table: TimedTable[Any, Any, Any] = table
        self.help_text = table.help_text
        table.own_seats = seat.players
        # One for each player, since another player's key doesn't end a hold.
        self._repeats: defaultdict[int, Repeats] = defaultdict(Repeats)

    def body(self) -> ComposeResult:
        yield self.table

    def explain(self) -> str:
        return self.explain_with_rules()

    def on_mount(self) -> None:
        self.watch(self.app, "app_focus", self._pause_if_unfocused, init=False)

    def _pause_if_unfocused(self, focused: bool) -> None:
        if not focused:
            self.send(Pause("unfocused"))
            # The footer ignores changes while the app is out of focus.
            footer = self.query_one("Footer")
            footer.call_later(footer.recompose)

    def interrupt(self) -> None:
        self.send(Pause())

    def show(self) -> None:
        self.table.show(self.frame)
        done, lessons = self.frame.lessons_done
        if lessons and done == lessons and not self._has_graduated:
            self._has_graduated = True
            self.shell.call_later(self._offer_a_real_game)

    def _offer_a_real_game(self) -> None:
        def play() -> None:
            self.navigator.show_menu()
            self.home.show_lobby(self.game)

        detail = "Play a real shift now? No keeps you practising, and Learn has the other roles."
        self.shell.open(Question(self.frame.lesson, detail, play))

    @property
    def _is_time_running(self) -> bool:
        return bool(self.frame.clock and self.frame.clock.is_running)

    def hints(self) -> Hints:
        if self.link and not self.seat.players:
            return {"back": "leave"}
        if self._is_time_running or not self._is_ready:
            return {"back": "pause"}
        if self.table.is_key_check:
            return {"go_on": "start", "back": "leave"}
        return {"go_on": "go on", "turn_page(-1)": "history", "back": "leave"}

    def _touch(self, player: int, job: str) -> None:
        self.send(Tap(self.table.move_of(player, job), player, self.shell.input.touched_at))

    def pad(self) -> Pad:
        if not self._is_ready or self.frame.is_over:
            return []
        if not self.seat.players:
            return [self.room_buttons(), self.menu_buttons()]
        if not self._is_time_running:
            ready = Button("Ready", self.action_go_on, "main")
            return [self.room_buttons() or [ready], self.menu_buttons()]
        player = self.seat.players[0]
        *rows, last = self.table.pad(player, partial(self._touch, player))
        return [*rows, [Button("Pause", self.interrupt, "quiet", is_timed=True), *last]]

    def take_key(self, event: events.Key) -> bool:
        key = event.character if event.is_printable and event.key != "space" else event.key
        if not self._is_ready or not (owner := self.table.controls.jobs.get(key or "")):
            return False
        if event.key == self.shell.keymap[SHIFT.id_of("go_on")] and not self._is_time_running:
            return False
        player, job = owner
        guess = self._repeats[player].judge(event.key, event.time)
        press = self.shell.press if self.shell.input.is_press_reported else guess
        if self.table.is_key_check:
            self.table.found |= {owner}
            self.table.redraw()
        elif press != "held":
            doubt = press == "maybe" and not self.table.is_repeatable(job)
            self.send(Tap(self.table.move_of(player, job), player, event.time, doubt))
        return True

    def action_help(self) -> None:
        # Opening help would stall the running game, and a spectator can't pause it.
        if self.seat.players or not self.link or not self._is_time_running:
            super().action_help()

    def action_go_on(self) -> None:
        self.send("resume")

    def action_back(self) -> None:
        if self._is_time_running and (self.seat.players or not self.link):
            self.send(Pause())
        elif self.shell.press != "held":
            self.ask_to_leave()
