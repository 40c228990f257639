"""The Textual app: it leads from screen to screen, and keeps each host out of the screens' reach."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual.screen import Screen

from kitchen.core import KitchenError
from kitchen.core.session import Session
from kitchen.server.hosting import Innkeeper
from kitchen.storage import saves
from kitchen.storage.packs import Pack
from kitchen.ui.app.controls import Controls
from kitchen.ui.app.room_client import page_for
from kitchen.ui.app.shell import AnySeat
from kitchen.ui.game_ui import AnyKit
from kitchen.ui.screens.menus.menu import MenuPage

if TYPE_CHECKING:
    from kitchen.host.campaign import Campaign, Campaigns
    from kitchen.host.multiplayer.plans import Plan
    from kitchen.host.opening import AnyHost
    from kitchen.ui.app.runner import Runner


class KitchenApp(Controls, Innkeeper):
    """What lies past the menu is imported when it opens, which keeps the start quick."""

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
        self.call_after_refresh(saves.sweep)
        if first := self._first:
            self._first = None
            first(self)

    async def on_unmount(self) -> None:
        for seat in [*self.runners]:
            self.leave(seat)
        self.speaker.close()

    def save_problem(self) -> str:
        seats = [*self.runners, *([self.link.member.seat] if self.link else [])]
        return next(filter(None, (seat.frame.save_problem for seat in seats if seat)), "")

    def show_menu(self) -> None:
        # At once, so that the menu finds the game saved and free to be continued.
        self.close_table()
        self.clear()

    def clear(self) -> None:
        for seat in [*self.runners]:
            self.leave(seat)
        super().clear()

    def show_lobby(
        self,
        kit: AnyKit,
        pack: Pack | None = None,
        rules: Mapping[str, str] | None = None,
        seed: int | None = None,
    ) -> None:
        from kitchen.ui.screens.menus.levels import LevelsPage

        self._pack, self._seed = pack, seed
        if rules is None and kit.levels():
            self.open(LevelsPage(kit))
        else:
            self.show_form(kit, rules)

    def show_form(self, kit: AnyKit, rules: Mapping[str, str] | None = None) -> None:
        from kitchen.ui.screens.menus.lobby import LobbyPage

        if self._pack and self._pack.game != kit.name:
            self._pack = None
        self.open(LobbyPage(kit, self._pack, rules))

    def _sit(
        self, host: "AnyHost", page: Callable[[AnyKit, AnySeat], Screen[None]], alone: bool = True
    ) -> None:
        from kitchen.ui.app.runner import Runner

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
        from kitchen.ui.screens.play.replay import ReplayPage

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
        from kitchen.host.multiplayer import plans

        self._begin(kit.start(plans.stand_ins(players), rules, pack, self._seed), players, is_open)
        self._pack = self._seed = None

    def start_campaign(
        self,
        start: "Callable[[Sequence[str]], Campaign]",
        players: Sequence[str | None],
        *,
        is_open: bool = False,
    ) -> None:
        from kitchen.host.multiplayer import plans

        self._begin(start(plans.stand_ins(players)), players, is_open)

    def _begin(
        self, game: "Session | Campaign", players: Sequence[str | None], is_open: bool
    ) -> None:
        from kitchen.host.multiplayer import plans

        if guests := [at for at, name in enumerate(players) if name is None]:
            from kitchen.net.ssh import EVERYWHERE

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
        from kitchen.host.multiplayer import plans

        self._resume(
            path, lambda: self.opener.resumed(path), lambda: plans.resumed(self.opener, path)
        )

    def resume_campaign(self, campaigns: "Campaigns", path: Path) -> None:
        from kitchen.host.multiplayer import plans

        self._resume(
            path,
            lambda: self.opener.campaign(campaigns.resume(path)),
            lambda: plans.resumed_campaign(self.opener, campaigns, path),
        )

    def _resume(
        self, path: Path, opened: "Callable[[], AnyHost]", planned: "Callable[[], Plan]"
    ) -> None:
        from kitchen.host.multiplayer import plans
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
        room = self.server.room if self.server and self.is_in_room(seat) else None
        if host := room.host if room else self.runners[seat].host:
            self.replay(host.session)

    def play_again(self, seat: AnySeat, rules: Mapping[str, str] | None = None) -> None:
        if not (runner := self.runners.get(seat)):
            super().play_again(seat, rules)
        elif rules is None:
            self.play(self.opener.rematch(runner.host.session))
        else:
            self.play(self.opener.retry(runner.host.session, rules))

    def challenge(self, seat: AnySeat, bot: str) -> None:
        self.play(self.opener.rematch(self.runners[seat].host.session, bot))

    def take_over(self, seat: AnySeat) -> None:
        from kitchen.host.replay import ReplayHost

        if isinstance(host := self.runners[seat].host, ReplayHost):
            self.attempt(lambda: self.play(self.opener.new(host.take_over())))
