"""What a screen can ask only of the app on this machine, and never of a guest's."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from kitchen.storage.packs import Pack
from kitchen.ui.app.shell import AnySeat, Shell
from kitchen.ui.game_ui import AnyKit

if TYPE_CHECKING:
    from kitchen.host.campaign import Campaign, Campaigns


class Home(Shell):
    @abstractmethod
    def show_lobby(self, kit: AnyKit) -> None:
        """By way of the game's levels, if it has any."""

    @abstractmethod
    def show_form(self, kit: AnyKit, rules: Mapping[str, str] | None = None) -> None: ...

    @abstractmethod
    def start(
        self,
        kit: AnyKit,
        players: Sequence[str | None],
        rules: Mapping[str, str],
        pack: Pack | None = None,
        *,
        is_open: bool = False,
    ) -> None:
        """`None` is a guest's seat, and `is_open` lets guests come from the network.

        Raises `KitchenError` if such a game can't be played."""

    @abstractmethod
    def start_campaign(
        self,
        start: "Callable[[Sequence[str]], Campaign]",
        players: Sequence[str | None],
        *,
        is_open: bool = False,
    ) -> None: ...

    @abstractmethod
    def resume_campaign(self, campaigns: "Campaigns", path: Path) -> None: ...

    @abstractmethod
    def replay_shift(self, campaigns: "Campaigns", path: Path, number: int) -> None: ...

    @abstractmethod
    def start_guide(self, kit: AnyKit) -> None: ...

    @abstractmethod
    def resume_save(self, path: Path) -> None: ...

    @abstractmethod
    def replay_save(self, path: Path) -> None: ...

    @abstractmethod
    def leave(self, seat: AnySeat) -> None: ...

    @abstractmethod
    def show_replay(self, seat: AnySeat) -> None: ...

    @abstractmethod
    def take_over(self, seat: AnySeat) -> None: ...

    @abstractmethod
    def challenge(self, seat: AnySeat, bot: str) -> None:
        """A rematch with this bot in every bot's seat."""

    @abstractmethod
    def open_to_network(self, is_open: bool) -> None: ...
