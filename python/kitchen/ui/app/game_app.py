"""The base class of the local app and of each guest's app."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from textual import events

from kitchen.storage.settings import Settings
from kitchen.ui.app.navigation import AnySeat
from kitchen.ui.app.shell import Shell
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.screens.page import Hinted

if TYPE_CHECKING:
    from kitchen.ui.app.room_link import RoomLink
    from kitchen.ui.screens.play.seated import SeatedPage


class GameApp(Shell):
    """Implements the shared part of `Navigator`. Pages are imported lazily, for a quick start."""

    def __init__(self, games: Mapping[str, AnyGameUI], settings: Settings, **options: Any) -> None:
        super().__init__(settings, **options)
        self.games, self.catalogue = games, {name: game.rules for name, game in games.items()}

    @property
    @abstractmethod
    def link(self) -> "RoomLink | None": ...

    @abstractmethod
    def show_menu(self) -> None: ...

    def take_key(self, event: events.Key) -> bool:
        return isinstance(self.screen, Hinted) and self.screen.take_key(event)

    def clear(self) -> None:
        while len(self.screen_stack) > 1:
            self.close(self.screen)

    def pages_of(self, seat: AnySeat) -> "list[SeatedPage]":
        from kitchen.ui.screens.play.seated import SeatedPage

        return [
            screen
            for screen in self.screen_stack
            if isinstance(screen, SeatedPage) and screen.seat is seat
        ]

    def page_for(self, seat: AnySeat) -> "SeatedPage":
        """The page that suits the seat's current frame."""
        from kitchen.ui.screens.play.interlude import InterludePage
        from kitchen.ui.screens.play.shift import ShiftPage
        from kitchen.ui.screens.play.turns import TurnPage
        from kitchen.ui.screens.results.result import ResultPage

        game = self.games[seat.frame.facts.game]
        if seat.frame.interlude:
            return InterludePage(game, seat)
        if seat.frame.outcome:
            return ResultPage(game, seat)
        return ShiftPage(game, seat) if game.rules.facts.real_time else TurnPage(game, seat)

    def show_help(self, markdown: str) -> None:
        from kitchen.ui.screens.reading import HelpPage

        self.open(HelpPage(markdown))

    def ask_to_leave_room(self, **others: Callable[[], object]) -> None:
        from kitchen.ui.screens.question import Question

        roster = self.link.member.roster if self.link else None
        if self.link and self.link.member.is_host:
            words = (
                "Close the table?",
                "Your guests will be sent home. A game that has begun is saved.",
            )
        elif roster and roster.own and roster.stage == "playing":
            words = "Leave the table?", "Your seat is kept, and the game waits for you."
        else:
            words = "Leave the table?", "You can join again with the same code."
        title, detail = words
        self.open(Question(title, detail, self.show_menu, **others))
