"""The Textual app: it leads from screen to screen, and holds no rule."""

import asyncio
import signal
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.screen import Screen

from kitchen.engine import Session
from kitchen.games import CATALOGUE
from kitchen.info import GameInfo, Preset
from kitchen.screens.menu import MenuPage
from kitchen.ui.page import Question
from kitchen.ui.picture import Picture
from kitchen.ui.shell import Shell


class KitchenApp(Shell):
    """Screens past the menu are imported when they open, which keeps the start quick."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q,ctrl+c", "ask_to_quit", priority=True)]

    def __init__(self, opening: Callable[[Shell], None] | None = None, **options: Any) -> None:
        super().__init__(**options)
        self._opening = opening

    def get_default_screen(self) -> Screen[None]:
        return MenuPage()

    def on_mount(self) -> None:
        for problem in self.settings.problems[:3]:
            self.warn(problem)
        if not self.is_headless:
            # Leaving by the front door puts the terminal back as it was.
            loop = asyncio.get_running_loop()
            signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(self.exit))
        if self._opening:
            self._opening(self)

    def on_picture_pressed(self, event: Picture.Pressed) -> None:
        if event.key == "ctrl+q":
            self.action_ask_to_quit()

    def action_ask_to_quit(self) -> None:
        # A second press is a yes, and a terminal that is too small can't show the question.
        if self.is_cramped or self.screen.has_class("quit"):
            self.exit()
        else:
            self.push_screen(
                Question(
                    "Quit Kitchen?", "The menu will offer to continue any saved game.", self.exit
                ).add_class("quit")
            )

    def show_menu(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def _replace_all(self, screen: Screen[None]) -> None:
        with self.batch_update():
            self.show_menu()
            self.push_screen(screen)

    def play(self, session: Session, *, resumed: Path | None = None, guided: bool = False) -> None:
        from kitchen.ui.turns import TurnPage

        info = CATALOGUE[session.facts.game]
        page = info.part("screen").ShiftPage if info.facts.real_time else TurnPage
        self._replace_all(page(info, session, resumed, guided))

    def show_result(self, session: Session, *, guided: bool = False) -> None:
        from kitchen.screens.result import ResultPage

        self._replace_all(ResultPage(CATALOGUE[session.facts.game], session, guided))

    def show_replay(self, session: Session) -> None:
        from kitchen.screens.replay import ReplayPage

        self.push_screen(ReplayPage(CATALOGUE[session.facts.game], session))

    def show_lobby(self, info: GameInfo, preset: Preset | None = None) -> None:
        from kitchen.screens.lobby import LobbyPage

        self.push_screen(LobbyPage(info, preset or Preset()))
