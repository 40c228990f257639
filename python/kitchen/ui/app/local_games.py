"""Starts, continues and replays local games. It owns their hosts, so screens need not."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from textual.screen import Screen

from kitchen.core import KitchenError
from kitchen.core.session import Session
from kitchen.storage import saves
from kitchen.ui.app.game_app import GameApp
from kitchen.ui.app.navigation import AnySeat
from kitchen.ui.game_ui import AnyGameUI

if TYPE_CHECKING:
    from kitchen.host.bots.user_bots import UserBots
    from kitchen.host.campaign import Campaign, Campaigns
    from kitchen.host.multiplayer.plans import Plan
    from kitchen.host.opening import AnyHost, Opener
    from kitchen.net.addresses import Listening
    from kitchen.storage.packs import Pack
    from kitchen.ui.app.runner import Runner


class Hosting(Protocol):
    """Runs a room for guests. `kitchen.server` provides it."""

    @property
    def host(self) -> "AnyHost | None":
        """The host of the room's game, once the game has begun."""

    def open(self, plan: "Plan | None", where: "Listening | None" = None) -> None:
        """Opens a room, on a game or on a vote.

        `where` comes from the command line, and failing to listen there ends the app. Without
        it, the host is asked whether to open the room to the network.
        """

    def open_to_network(self, is_open: bool) -> None: ...

    def end(self) -> None:
        """Saves the game and closes the room, if there is one."""

    async def wait_for_guests_to_leave(self) -> None: ...


class LocalGames:
    """Implements `Home` for the screens of the local app."""

    def __init__(self, app: GameApp, hosting: Hosting) -> None:
        self._app, self.hosting = app, hosting
        self.games = app.games
        self.runners: dict[AnySeat, Runner] = {}
        # The users' own bots that the command line named.
        self.scripts: UserBots = {}
        # The command line's seed, for the game that its lobby starts.
        self._seed: int | None = None

    @property
    def opener(self) -> "Opener":
        from kitchen.host.opening import Opener, tempo_of

        return Opener(self._app.catalogue, tempo_of(self._app.settings), self.scripts)

    def show_lobby(
        self,
        game: AnyGameUI,
        pack: "Pack | None" = None,
        rules: Mapping[str, str] | None = None,
        seed: int | None = None,
    ) -> None:
        from kitchen.ui.screens.menus.lobby import LobbyPage

        self._seed = seed
        self._app.open(LobbyPage(game, pack, rules))

    def _sit(
        self, host: "AnyHost", page: Callable[[AnySeat], Screen[None]], alone: bool = True
    ) -> None:
        from kitchen.ui.app.runner import Runner

        seat = host.seat()
        with self._app.batch_update():
            if alone:
                self._app.show_menu()
            self.runners[seat] = Runner(self._app, host, seat, self._show_frame)
            self._app.open(page(seat))

    def _show_frame(self, seat: AnySeat) -> None:
        for page in self._app.pages_of(seat):
            page.take_frame()

    def leave(self, seat: AnySeat) -> None:
        if runner := self.runners.pop(seat, None):
            runner.stop()

    def play(self, host: "AnyHost") -> None:
        self._sit(host, self._app.page_for)
        outcome = host.session.outcome
        if not outcome.is_over and outcome.edition < host.game_rules.facts.edition:
            self._app.warn("This old game will carry on under today's rules. Press ? to read them.")

    def replay(self, session: Session) -> None:
        from kitchen.ui.screens.play.replay import ReplayPage

        host = self.opener.replay(session)
        self._sit(host, partial(ReplayPage, self._app.games[session.facts.game]), alone=False)

    def start(
        self,
        game: AnyGameUI,
        players: Sequence[str | None],
        rules: Mapping[str, str],
        pack: "Pack | None" = None,
    ) -> None:
        from kitchen.host.multiplayer import plans

        self._begin(game.rules.start(plans.stand_ins(players), rules, pack, self._seed), players)
        self._seed = None

    def start_campaign(
        self,
        start: "Callable[[Sequence[str]], Campaign]",
        players: Sequence[str | None],
    ) -> None:
        from kitchen.host.multiplayer import plans

        self._begin(start(plans.stand_ins(players)), players)

    def _begin(self, game: "Session | Campaign", players: Sequence[str | None]) -> None:
        from kitchen.host.multiplayer import plans

        if guests := [at for at, name in enumerate(players) if name is None]:
            self.hosting.open(plans.new(self.opener, game, guests))
        else:
            self.play(plans.host_of(self.opener, game))

    def open_room(self) -> None:
        self.hosting.open(None)

    def start_guide(self, game: AnyGameUI, title: str = "") -> None:
        """Starts the guided game with this title, or else the first."""
        guides = game.rules.guides()
        self.play(self.opener.guided(game.rules, guides[title or next(iter(guides))]))

    def start_puzzle(self, game: AnyGameUI, is_daily: bool) -> None:
        from kitchen.host.puzzles import finding
        from kitchen.host.puzzles.host import PuzzleHost
        from kitchen.ui.screens.play.puzzle import PuzzlePage

        daily, own = (
            partial(finding.daily, game.rules, finding.today()),
            partial(finding.own, game.rules),
        )
        go_on = None if is_daily else partial(self.start_puzzle, game, is_daily)
        host = PuzzleHost(game.rules, daily if is_daily else own)
        self._sit(host, partial(PuzzlePage, game, go_on), alone=False)

    def attempt(self, go: Callable[[], None]) -> None:
        """Calls `go`, and shows a warning if it raises a `KitchenError`."""
        try:
            go()
        except KitchenError as error:
            self._app.warn(str(error))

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
            self.attempt(lambda: self.hosting.open(planned()))

        if plans.guests_of(path):
            detail = "This game had guests. No plays all their seats at this keyboard."
            self._app.open(Question("Open the table for them again?", detail, with_guests, here))
        else:
            here()

    def replay_shift(self, campaigns: "Campaigns", path: Path, number: int) -> None:
        def replay() -> None:
            for session in campaigns.shifts(path)[number : number + 1]:
                self.replay(session)

        self.attempt(replay)

    def replay_save(self, path: Path) -> None:
        self.attempt(lambda: self.replay(saves.read(path)))

    def show_replay(self, seat: AnySeat) -> None:
        if host := self.runners[seat].host if seat in self.runners else self.hosting.host:
            self.replay(host.session)

    def challenge(self, seat: AnySeat, bot: str) -> None:
        self.play(self.opener.rematch(self.runners[seat].host.session, bot))

    def take_over(self, seat: AnySeat) -> None:
        from kitchen.host.replay import ReplayHost

        if isinstance(host := self.runners[seat].host, ReplayHost):
            self.attempt(lambda: self.play(self.opener.new(host.take_over())))

    def open(self, page: Screen[None]) -> None:
        self._app.open(page)

    def leave_all(self) -> None:
        for seat in [*self.runners]:
            self.leave(seat)

    def play_again(self, seat: AnySeat, rules: Mapping[str, str] | None) -> None:
        last = self.runners[seat].host.session
        self.play(self.opener.rematch(last) if rules is None else self.opener.retry(last, rules))

    def open_to_network(self, is_open: bool) -> None:
        self.hosting.open_to_network(is_open)
