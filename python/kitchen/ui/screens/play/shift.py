"""The page for a real-time game. Its timed keys skip the bindings and go to the host."""

from collections import defaultdict
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType

from kitchen.host.intents import Pause, Tap
from kitchen.storage.keys import label
from kitchen.ui.app.navigation import AnySeat
from kitchen.ui.bindings import Hints, bindings
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.input.repeats import Repeats
from kitchen.ui.keys import SHIFT
from kitchen.ui.screens.play.seated import PlayPage
from kitchen.ui.widgets.table import TimedTable


class ShiftPage(PlayPage):
    BINDINGS: ClassVar[list[BindingType]] = bindings(SHIFT)

    def __init__(self, game: AnyGameUI, seat: AnySeat) -> None:
        super().__init__(game, seat)
        table = game.table()
        assert isinstance(table, TimedTable)
        self.table: TimedTable[Any, Any, Any] = table
        self.help_text = table.help_text
        keys = table.key_set
        self._actions = {
            self.shell.keymap[keys.id_of(key.name)]: (cluster, key.name)
            for cluster, own in keys.groups.items()
            for key in own
        }
        # One for each group of keys, since another player's key doesn't end a hold.
        self._repeats: defaultdict[str, Repeats] = defaultdict(Repeats)
        if self.link:
            self._give_second_keys()

    def body(self) -> ComposeResult:
        yield self.table

    def explain(self) -> str:
        return f"{self.table.with_keys(self.help_text)}\n\n{self.game.rules.rules_text(self.frame.pack)}"

    def _give_second_keys(self) -> None:
        """Also binds the arrows and Space for a player who has a keyboard to themselves.

        If the player has two roles, the later role gets the keys first.
        """
        table, taken = self.table, set[str]()
        table.frame, table.is_apart = self.frame, True
        for cluster, keys in reversed(
            [*table.key_set.groups.items()] if len(self.seat.players) == 1 else []
        ):
            for key in keys:
                if table.tap_of(key.name)[1] in self.seat.players and key.alone not in taken:
                    taken.add(key.alone)
                    self._actions[key.alone] = cluster, key.name
                    table.labels[key.name] = label(key.alone)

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

    def take_key(self, event: events.Key) -> bool:
        if event.key not in self._actions or not self._is_ready:
            return False
        if event.key == self.shell.keymap[SHIFT.id_of("go_on")] and not self._is_time_running:
            return False
        cluster, action = self._actions[event.key]
        guess = self._repeats[cluster].judge(action, event.time)
        press = self.shell.press if self.shell.input.is_press_reported else guess
        move, player = self.table.tap_of(action)
        if self.table.is_key_check and player in self.seat.players:
            self.table.found |= {action}
            self.table.redraw()
        elif press != "held":
            doubt = press == "maybe" and not self.table.is_steering(action)
            self.send(Tap(move, player, event.time, doubt))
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
