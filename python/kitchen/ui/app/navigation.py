"""Where a screen can lead. Screens see only these interfaces, so none can reach a host."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, cast

from textual.dom import DOMNode

from kitchen.host.game_rules import Catalogue
from kitchen.host.seat import Seat
from kitchen.storage.packs import Pack
from kitchen.ui.game_ui import AnyGameUI

if TYPE_CHECKING:
    from kitchen.host.campaign import Campaign, Campaigns
    from kitchen.ui.app.room_link import RoomLink

AnySeat = Seat[Any, Any, Any]


class Home(Protocol):
    """What only the app on this machine can do: start games, and open its owner's saves."""

    def show_lobby(self, game: AnyGameUI) -> None:
        """By way of the game's levels, if it has any."""

    def show_form(self, game: AnyGameUI, rules: Mapping[str, str] | None = None) -> None: ...

    def start(
        self,
        game: AnyGameUI,
        players: Sequence[str | None],
        rules: Mapping[str, str],
        pack: Pack | None = None,
        *,
        is_open: bool = False,
    ) -> None:
        """`None` is a guest's seat, and `is_open` lets guests come from the network.

        Raises `KitchenError` if such a game can't be played."""

    def start_campaign(
        self,
        start: "Callable[[Sequence[str]], Campaign]",
        players: Sequence[str | None],
        *,
        is_open: bool = False,
    ) -> None: ...

    def resume_campaign(self, campaigns: "Campaigns", path: Path) -> None: ...

    def replay_shift(self, campaigns: "Campaigns", path: Path, number: int) -> None: ...

    def start_guide(self, game: AnyGameUI) -> None: ...

    def resume_save(self, path: Path) -> None: ...

    def replay_save(self, path: Path) -> None: ...

    def leave(self, seat: AnySeat) -> None: ...

    def show_replay(self, seat: AnySeat) -> None: ...

    def take_over(self, seat: AnySeat) -> None: ...

    def challenge(self, seat: AnySeat, bot: str) -> None:
        """A rematch with this bot in every bot's seat."""

    def open_to_network(self, is_open: bool) -> None: ...


class Navigator(Protocol):
    """What any app can do, a guest's too."""

    games: Mapping[str, AnyGameUI]
    catalogue: Catalogue

    @property
    def home(self) -> Home | None:
        """A guest's app has none."""

    @property
    def link(self) -> "RoomLink | None":
        """The room with guests that this app is in, if it is in one."""

    def show_help(self, markdown: str) -> None: ...

    def ask_to_leave_room(self, **others: Callable[[], object]) -> None: ...

    def show_menu(self) -> None:
        """Leaves any table. A guest has no menu, and goes back to their own terminal."""

    def serve(self, seat: AnySeat) -> None:
        """Has the seat's host answer its intents, and the seat's screens show the new frame."""

    def move_on(self, seat: AnySeat) -> None:
        """To the page that the seat's frame now calls for, such as the result."""

    def play_again(self, seat: AnySeat, rules: Mapping[str, str] | None = None) -> None:
        """A rematch or, with `rules`, the same seats with those house rules changed."""


def navigator_of(node: DOMNode) -> Navigator:
    return cast(Navigator, node.app)
