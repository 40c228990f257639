"""The local app, with its menu and global key bindings."""

import os
import signal
import sys
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from textual.binding import Binding, BindingType
from textual.screen import Screen

from kitchen.storage import saves, settings
from kitchen.ui.app.game_app import GameApp
from kitchen.ui.app.local_games import Hosting, LocalGames
from kitchen.ui.app.navigation import AnySeat
from kitchen.ui.app.room_client import RoomClient
from kitchen.ui.game_ui import AnyGameUI, key_sets
from kitchen.ui.screens.menus.menu import MenuPage
from kitchen.ui.screens.page import Page

if TYPE_CHECKING:
    from kitchen.ui.app.room_link import RoomLink


class KitchenApp(GameApp):
    """The local app. `home` runs local games, and `room` follows a game that has guests."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+q,ctrl+c", "ask_to_quit", "Quit", priority=True),
        Binding("ctrl+s", "mute", "Sound on or off", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(
        self,
        games: Mapping[str, AnyGameUI],
        make_hosting: Callable[[GameApp, RoomClient], Hosting],
        opening: Callable[[LocalGames], None] | None = None,
        **options: Any,
    ) -> None:
        """`opening` is called once the app has started, to go on from the menu."""
        super().__init__(games, settings.load(key_sets(games)), **options)
        self.room = RoomClient(self, self._part)
        self.home = LocalGames(self, make_hosting(self, self.room))
        self._opening = opening

    def get_default_screen(self) -> Screen[None]:
        return MenuPage()

    def on_mount(self) -> None:
        self.app_resume_signal.subscribe(self, lambda _: self._come_back(), immediate=True)
        for problem in self.settings.problems[:3]:
            self.warn(problem)
        self.call_after_refresh(saves.sweep)
        if self._opening:
            self._opening(self.home)

    async def on_unmount(self) -> None:
        self.home.leave_all()
        self.speaker.close()
        await self.home.hosting.wait_for_guests_to_leave()

    @property
    def link(self) -> "RoomLink | None":
        return self.room.link

    def _part(self, farewell: str) -> None:
        self.show_menu()
        self.warn(farewell)

    def clear(self) -> None:
        self.home.leave_all()
        super().clear()

    def show_menu(self) -> None:
        # End it now, so that the menu finds the game saved and unlocked.
        self.home.hosting.end()
        self.clear()

    def serve(self, seat: AnySeat) -> None:
        if runner := self.home.runners.get(seat):
            runner.step()
        else:
            self.room.serve(seat)

    def move_on(self, seat: AnySeat) -> None:
        if runner := self.home.runners.get(seat):
            self.home.play(runner.host)
        else:
            self.room.move_on(seat)

    def play_again(self, seat: AnySeat, rules: Mapping[str, str] | None = None) -> None:
        (self.home if seat in self.home.runners else self.room).play_again(seat, rules)

    def _save_problem(self) -> str:
        """Why the game in play is not saved, if it isn't."""
        seats = [*self.home.runners, *([self.link.member.seat] if self.link else [])]
        return next(filter(None, (seat.frame.save_problem for seat in seats if seat)), "")

    def _pause(self) -> None:
        if isinstance(self.screen, Page):
            self.screen.interrupt()

    def action_suspend_process(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            self._pause()
            # Stop the whole process group, or a launcher would keep the shell waiting.
            os.killpg(os.getpgrp(), signal.SIGTSTP)

    def _come_back(self) -> None:
        self._pause()
        self.screen.refresh(layout=True)

    def action_command_palette(self) -> None:
        from kitchen.ui.screens.palette import Palette

        if isinstance(self.screen, Page) and not isinstance(self.screen, Palette):
            self.open(Palette([*self.screen.commands()]))

    def action_mute(self) -> None:
        from kitchen.storage import settings_edit

        if self.press == "held":
            return
        value = "off" if self.settings.is_on("sound") else "on"
        problem = settings_edit.choose(self.settings, "sound", value)
        self.apply_settings()
        if isinstance(self.screen, Page):
            self.screen.show_settings()
        self.notify(f"Sound {value}. Ctrl+S switches it.", timeout=2)
        if problem:
            self.warn(problem)

    def action_ask_to_quit(self) -> None:
        from kitchen.ui.screens.question import Question

        problem = self._save_problem()
        # Quit on a second press, or if the terminal is too small to show the question.
        if self.is_cramped or self.screen.has_class("quit"):
            if self.press == "tap" or (self.press == "maybe" and not problem):
                self.exit()
            return
        detail = "The menu will offer to continue any saved game."
        if self.link:
            detail += " Your guests will be sent home."
        detail = f"{problem} Quitting loses what is not saved." if problem else detail
        self.open(Question("Quit Kitchen?", detail, self.exit).add_class("quit"))
