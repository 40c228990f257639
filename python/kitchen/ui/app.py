"""The Textual app: it leads from screen to screen, and keeps each host out of the screens' reach."""

import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from rich.text import Text
from textual.app import SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen

from kitchen.core import KitchenError
from kitchen.core.session import Session
from kitchen.core.text import printable
from kitchen.storage import saves
from kitchen.storage.packs import Pack
from kitchen.ui.home import Home
from kitchen.ui.kit import AnyKit
from kitchen.ui.party.attendee import Attendee, page_for
from kitchen.ui.screens.menu import MenuPage
from kitchen.ui.screens.page import Hinted, Page
from kitchen.ui.shell import AnySeat

if TYPE_CHECKING:
    from kitchen.host.campaign import Campaign, Campaigns
    from kitchen.host.opening import AnyHost, Opener
    from kitchen.host.plans import Plan
    from kitchen.ui.party.gathering import Gathering
    from kitchen.ui.runner import Runner


class KitchenApp(Attendee, Home):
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
        self.gathering: Gathering | None = None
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

    async def on_unmount(self) -> None:
        for seat in [*self.runners]:
            self.leave(seat)
        self.speaker.close()
        if self.gathering:
            streams = sys.stdout, sys.stderr
            await self.gathering.close()
            # As each guest's app ends, it puts back the streams that it found.
            sys.stdout, sys.stderr = streams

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
        detail += " Your guests will be sent home." * bool(self.link)
        detail = f"{problem} Quitting loses what is not saved." if problem else detail
        self.open(Question("Quit Kitchen?", detail, self.exit).add_class("quit"))

    def show_menu(self) -> None:
        # At once, so that the menu finds the game saved and free to be continued.
        if self.link and self.gathering:
            self.link = None
            self.gathering.end()
        self.clear()

    def clear(self) -> None:
        for seat in [*self.runners]:
            self.leave(seat)
        super().clear()

    def host(
        self,
        plan: "Plan",
        address: str | None = None,
        port: int | None = None,
        *,
        is_all: bool = False,
    ) -> None:
        """Opens a table for guests. If that `is_all` the app is for, failing to ends it."""

        async def open_door() -> None:
            from kitchen.host.party import Party
            from kitchen.ssh.door import LOOPBACK
            from kitchen.ui.party.gathering import Gathering

            try:
                party = Party(self.opener, plan)
                gathering = Gathering(self.kits, party, self._handle_exception, self.clock)
                await gathering.door.listen(address or LOOPBACK, port)
            except KitchenError as error:
                self.warn(str(error))
                if is_all:
                    self.exit(return_code=1, message=Text(printable(f"kitchen-tui: {error}")))
                return
            self.show_menu()
            self.gathering = gathering
            self.attend(gathering.link)

        self.call_later(open_door)

    def open_to_network(self, is_open: bool) -> None:
        async def listen() -> None:
            from kitchen.ssh.door import EVERYWHERE, LOOPBACK

            if self.link and (gathering := self.gathering):
                try:
                    await gathering.door.listen(
                        EVERYWHERE if is_open else LOOPBACK, gathering.door.port
                    )
                except KitchenError as error:
                    self.warn(str(error))
                if isinstance(self.screen, Page):
                    self.screen.show_roster()

        self.call_later(listen)

    def part(self, farewell: str) -> None:
        self.show_menu()
        self.warn(farewell)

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
        from kitchen.host.opening import Opener, tempo_of

        return Opener(self.kits, tempo_of(self.settings))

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

    def _show_frame(self, seat: AnySeat) -> None:
        for page in self.pages_of(seat):
            page.take_frame()

    def serve(self, seat: AnySeat) -> None:
        if runner := self.runners.get(seat):
            runner.step()
        else:
            super().serve(seat)

    def leave(self, seat: AnySeat) -> None:
        if runner := self.runners.pop(seat, None):
            runner.stop()

    def play(self, host: "AnyHost") -> None:
        self._sit(host, page_for)

    def replay(self, session: Session) -> None:
        from kitchen.ui.screens.replay import ReplayPage

        self._sit(self.opener.replay(session), ReplayPage, alone=False)

    def start(
        self,
        kit: AnyKit,
        players: Sequence[str | None],
        rules: Mapping[str, str],
        pack: Pack | None = None,
        *,
        is_open: bool = False,
    ) -> None:
        from kitchen.host import plans

        self._begin(kit.start(plans.stand_ins(players), rules, pack, self._seed), players, is_open)
        self._pack = self._seed = None

    def start_campaign(
        self,
        start: "Callable[[Sequence[str]], Campaign]",
        players: Sequence[str | None],
        *,
        is_open: bool = False,
    ) -> None:
        from kitchen.host import plans

        self._begin(start(plans.stand_ins(players)), players, is_open)

    def _begin(
        self, game: "Session | Campaign", players: Sequence[str | None], is_open: bool
    ) -> None:
        from kitchen.host import plans

        if guests := [at for at, name in enumerate(players) if name is None]:
            from kitchen.ssh.door import EVERYWHERE

            self.host(plans.new(self.opener, game, guests), EVERYWHERE if is_open else None)
        else:
            self.play(
                self.opener.new(game) if isinstance(game, Session) else self.opener.campaign(game)
            )

    def start_guide(self, kit: AnyKit) -> None:
        self.play(self.opener.guided(kit))

    def attempt(self, go: Callable[[], None]) -> None:
        """Stays where it is, and says why, if a game can't be opened."""
        try:
            go()
        except KitchenError as error:
            self.warn(str(error))

    def resume_save(self, path: Path) -> None:
        from kitchen.host import plans

        self._resume(
            path, lambda: self.opener.resumed(path), lambda: plans.resumed(self.opener, path)
        )

    def resume_campaign(self, campaigns: "Campaigns", path: Path) -> None:
        from kitchen.host import plans

        self._resume(
            path,
            lambda: self.opener.campaign(campaigns.resume(path)),
            lambda: plans.resumed_campaign(self.opener, campaigns, path),
        )

    def _resume(
        self, path: Path, opened: "Callable[[], AnyHost]", planned: "Callable[[], Plan]"
    ) -> None:
        from kitchen.host import plans
        from kitchen.ui.screens.question import Question

        def here() -> None:
            self.attempt(lambda: self.play(opened()))

        def with_guests() -> None:
            self.attempt(lambda: self.host(planned()))

        if plans.guests_of(path):
            detail = "This game had guests. No plays all their seats at this keyboard."
            self.open(Question("Open the table for them again?", detail, with_guests, here))
        else:
            here()

    def replay_shift(self, campaigns: "Campaigns", path: Path, number: int) -> None:
        def replay() -> None:
            for session in campaigns.shifts(path)[number : number + 1]:
                self.replay(session)

        self.attempt(replay)

    def replay_save(self, path: Path) -> None:
        self.attempt(lambda: self.replay(saves.read(path)))

    def move_on(self, seat: AnySeat) -> None:
        if runner := self.runners.get(seat):
            self.play(runner.host)
        else:
            super().move_on(seat)

    def show_replay(self, seat: AnySeat) -> None:
        party = self.gathering.party if self.gathering and self.is_at_party(seat) else None
        if host := party.host if party else self.runners[seat].host:
            self.replay(host.session)

    def play_again(self, seat: AnySeat, rules: Mapping[str, str] | None = None) -> None:
        if not (runner := self.runners.get(seat)):
            super().play_again(seat, rules)
        elif rules is None:
            self.play(self.opener.rematch(runner.host.session))
        else:
            self.play(self.opener.retry(runner.host.session, rules))

    def take_over(self, seat: AnySeat) -> None:
        from kitchen.host.replay import ReplayHost

        if isinstance(host := self.runners[seat].host, ReplayHost):
            self.attempt(lambda: self.play(self.opener.new(host.take_over())))
