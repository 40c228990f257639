"""The interfaces that screens navigate through. They give no access to a host."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, cast

from textual.dom import DOMNode

from kitchen.host.game_rules import Catalogue
from kitchen.host.seat import Seat
from kitchen.ui.game_ui import AnyGameUI

if TYPE_CHECKING:
    from kitchen.host.campaign import Campaign, Campaigns
    from kitchen.storage.packs import Pack
    from kitchen.ui.app.room_link import RoomLink

AnySeat = Seat[Any, Any, Any]


class Home(Protocol):
    """What only the local app can do: start games, and open the user's saves."""

    def show_lobby(self, game: AnyGameUI) -> None: ...

    def start(
        self,
        game: AnyGameUI,
        players: Sequence[str | None],
        rules: Mapping[str, str],
        pack: "Pack | None" = None,
    ) -> None:
        """Starts a game, or raises `KitchenError` if it can't be played.

        A player of `None` is a guest's seat.
        """

    def start_campaign(
        self,
        start: "Callable[[Sequence[str]], Campaign]",
        players: Sequence[str | None],
    ) -> None: ...

    def resume_campaign(self, campaigns: "Campaigns", path: Path) -> None: ...

    def replay_shift(self, campaigns: "Campaigns", path: Path, number: int) -> None: ...

    def start_guide(self, game: AnyGameUI, title: str = "") -> None: ...

    def start_puzzle(self, game: AnyGameUI, is_daily: bool) -> None:
        """Opens today's puzzle, or the next of the player's own blunders."""

    def resume_save(self, path: Path) -> None: ...

    def replay_save(self, path: Path) -> None: ...

    def leave(self, seat: AnySeat) -> None: ...

    def show_replay(self, seat: AnySeat) -> None: ...

    def take_over(self, seat: AnySeat) -> None: ...

    def challenge(self, seat: AnySeat, bot: str) -> None:
        """Starts a rematch with this bot in every bot's seat."""

    def open_room(self) -> None:
        """Opens a room for friends, who will vote on a game."""

    def open_to_network(self, is_open: bool) -> None: ...


class Navigator(Protocol):
    """The navigation that both the local app and a guest's app provide."""

    games: Mapping[str, AnyGameUI]
    catalogue: Catalogue

    @property
    def home(self) -> Home | None:
        """The local-only actions, or `None` in a guest's app."""

    @property
    def link(self) -> "RoomLink | None":
        """The room with guests that this app is in, if it is in one."""

    def show_help(self, markdown: str) -> None: ...

    def ask_to_leave_room(self, **others: Callable[[], object]) -> None: ...

    def show_menu(self) -> None:
        """Leaves any game for the menu. A guest has no menu, and is disconnected."""

    def serve(self, seat: AnySeat) -> None:
        """Makes the host process the seat's intents, and shows the new frame."""

    def move_on(self, seat: AnySeat) -> None:
        """Opens the page that suits the seat's current frame, such as the result."""

    def play_again(self, seat: AnySeat, rules: Mapping[str, str] | None = None) -> None:
        """Starts a rematch or, given `rules`, keeps the seats and changes those house rules."""


def navigator_of(node: DOMNode) -> Navigator:
    return cast(Navigator, node.app)
