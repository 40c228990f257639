"""The Textual app: it leads from screen to screen, and keeps each host out of the screens' reach."""

import os
import signal
import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from rich.text import Text
from textual import events
from textual.app import SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen

from kitchen.core import KitchenError
from kitchen.core.session import Session
from kitchen.core.text import printable
from kitchen.storage import saves
from kitchen.storage.packs import Pack
from kitchen.ui.kit import AnyKit
from kitchen.ui.screens.menu import MenuPage
from kitchen.ui.screens.page import Hinted, Page
from kitchen.ui.shell import AnySeat, Shell

if TYPE_CHECKING:
    from kitchen.host.opening import AnyHost, Opener
    from kitchen.ui.runner import Runner
    from kitchen.ui.screens.seated import SeatedPage

BOT_SECONDS = {"slow": 1.6, "normal": 0.9, "fast": 0.35, "instant": 0.0}
STEP_SECONDS = 0.12


class KitchenApp(Shell):
    """What lies past the menu is imported when it opens, which keeps the start quick."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+q,ctrl+c", "ask_to_quit", "Quit", priority=True),
        Binding("ctrl+s", "mute", "Sound on or off", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(
        self,
        kits: Mapping[str, AnyKit],
        opening: Callable[["KitchenApp"], None] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(kits, **options)
        self._first = opening
        self.runners: dict[AnySeat, Runner] = {}
        # The command line's pack and seed, for the game that its lobby starts.
        self._pack: Pack | None = None
        self._seed: int | None = None

    def get_default_screen(self) -> Screen[None]:
        return MenuPage()

    def on_mount(self) -> None:
        for problem in self.settings.problems[:3]:
            self.warn(problem)
        self.app_resume_signal.subscribe(self, lambda _: self._come_back(), immediate=True)
        self.call_after_refresh(saves.sweep)
        if first := self._first:
            self._first = None
            first(self)

    def on_unmount(self) -> None:
        for seat in [*self.runners]:
            self.leave(seat)
        self.speaker.close()

    def _fatal_error(self) -> None:
        """Textual's own report prints local variables, and so would print hidden cards."""
        self.panic(Text("\n".join(map(printable, traceback.format_exc().splitlines()))))

    def panic(self, *renderables: Any) -> None:
        self._return_code = 1
        super().panic(*renderables)

    def _pause(self) -> None:
        if isinstance(self.screen, Page):
            self.screen.interrupt()

    def action_suspend_process(self) -> None:
        if os.name != "nt" and not self.is_headless:
            self._pause()
            # The whole job, as the terminal would, or a launcher would keep the shell waiting.
            os.killpg(os.getpgrp(), signal.SIGTSTP)

    def _come_back(self) -> None:
        self._pause()
        self.screen.refresh(layout=True)

    def take_key(self, event: events.Key) -> bool:
        return isinstance(self.screen, Hinted) and self.screen.take_key(event)

    def action_command_palette(self) -> None:
        from kitchen.ui.screens.palette import Palette

        if isinstance(self.screen, Page):
            self.open(Palette())

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        return screen.commands() if isinstance(screen, Hinted) else ()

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

        problem = next(filter(None, (seat.frame.save_problem for seat in self.runners)), "")
        # A second press is a yes, and a terminal that is too small can't show the question.
        if self.is_cramped or self.screen.has_class("quit"):
            if self.press == "tap" or (self.press == "maybe" and not problem):
                self.exit()
            return
        detail = "The menu will offer to continue any saved game."
        detail = f"{problem} Quitting loses what is not saved." if problem else detail
        self.open(Question("Quit Kitchen?", detail, self.exit).add_class("quit"))

    def show_menu(self) -> None:
        # At once, so that the menu finds the game saved and free to be continued.
        for seat in [*self.runners]:
            self.leave(seat)
        while len(self.screen_stack) > 1:
            self.close(self.screen)

    def show_lobby(
        self,
        kit: AnyKit,
        pack: Pack | None = None,
        rules: Mapping[str, str] | None = None,
        seed: int | None = None,
    ) -> None:
        from kitchen.ui.screens.levels import LevelsPage

        self._pack, self._seed = pack, seed
        if rules is None and kit.levels():
            self.open(LevelsPage(kit))
        else:
            self.show_form(kit, rules)

    def show_form(self, kit: AnyKit, rules: Mapping[str, str] | None = None) -> None:
        from kitchen.ui.screens.lobby import LobbyPage

        self.open(LobbyPage(kit, self._pack, rules))

    @property
    def opener(self) -> "Opener":
        from kitchen.host.opening import Opener
        from kitchen.host.turns import Tempo

        step = STEP_SECONDS * self.has_motion
        return Opener(self.kits, Tempo(BOT_SECONDS[self.settings["bot_pace"]], step))

    def _sit(
        self, host: "AnyHost", page: Callable[[AnyKit, AnySeat], Screen[None]], alone: bool = True
    ) -> None:
        from kitchen.ui.runner import Runner

        seat = host.seat()
        with self.batch_update():
            if alone:
                self.show_menu()
            self.runners[seat] = Runner(self, host, seat, self._show_frame)
            facts = seat.frame.facts
            self.open(page(self.kits[facts.game].played_with(facts.rules), seat))

    def _pages_of(self, seat: AnySeat) -> "list[SeatedPage]":
        from kitchen.ui.screens.seated import SeatedPage

        return [it for it in self.screen_stack if isinstance(it, SeatedPage) and it.seat is seat]

    def _show_frame(self, seat: AnySeat) -> None:
        for page in self._pages_of(seat):
            page.take_frame()

    def serve(self, seat: AnySeat) -> None:
        if runner := self.runners.get(seat):
            runner.step()

    def leave(self, seat: AnySeat) -> None:
        if runner := self.runners.pop(seat, None):
            runner.stop()

    def play(self, host: "AnyHost") -> None:
        from kitchen.ui.screens.shift import ShiftPage
        from kitchen.ui.screens.turns import TurnPage

        self._sit(host, ShiftPage if host.book.facts.real_time else TurnPage)

    def replay(self, session: Session) -> None:
        from kitchen.ui.screens.replay import ReplayPage

        self._sit(self.opener.replay(session), ReplayPage, alone=False)

    def start(
        self,
        kit: AnyKit,
        players: Sequence[str],
        rules: Mapping[str, str],
        pack: Pack | None = None,
    ) -> None:
        self.play(self.opener.new(kit.start(players, rules, pack, self._seed)))
        self._pack = self._seed = None

    def start_guide(self, kit: AnyKit) -> None:
        self.play(self.opener.guided(kit))

    def attempt(self, go: Callable[[], None]) -> None:
        """Stays where it is, and says why, if a game can't be opened."""
        try:
            go()
        except KitchenError as error:
            self.warn(str(error))

    def resume_save(self, path: Path) -> None:
        self.attempt(lambda: self.play(self.opener.resumed(path)))

    def replay_save(self, path: Path) -> None:
        self.attempt(lambda: self.replay(saves.read(path)))

    def show_result(self, seat: AnySeat) -> None:
        from kitchen.ui.screens.result import ResultPage

        if runner := self.runners.get(seat):
            self._sit(runner.host, ResultPage)

    def show_replay(self, seat: AnySeat) -> None:
        self.replay(self.runners[seat].host.session)

    def rematch(self, seat: AnySeat) -> None:
        self.play(self.opener.rematch(self.runners[seat].host.session))

    def retry(self, seat: AnySeat, rules: Mapping[str, str]) -> None:
        self.play(self.opener.retry(self.runners[seat].host.session, rules))

    def take_over(self, seat: AnySeat) -> None:
        from kitchen.host.replay import ReplayHost

        if isinstance(host := self.runners[seat].host, ReplayHost):
            self.attempt(lambda: self.play(self.opener.new(host.take_over())))
