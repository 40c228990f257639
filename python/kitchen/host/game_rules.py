"""What a host, the API and the lab need of a game. `GameUI` and `GameLab` have the rest."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeVar

from kitchen.core import KitchenError, setups
from kitchen.core.session import Session
from kitchen.core.text import as_markdown
from kitchen.core.types import BOTS, BaseMove, E, GameFacts, M, Told, V
from kitchen.storage import packs

if TYPE_CHECKING:
    from kitchen.core.codec import Codec
    from kitchen.host.guide import Guide

_SOURCES = {
    "printed": "printed",
    "reading": "reading",
    "ours": "ours",
    "extra": "an extra of ours, left off",
}
_View = TypeVar("_View", contravariant=True)
_Move = TypeVar("_Move", contravariant=True)


class PlainWords(Protocol[_View, _Move]):
    """A position as plain sentences."""

    def describe(self, view: _View, titles: Sequence[str], /) -> list[str]: ...

    def annotate(self, view: _View, move: _Move, /) -> str:
        """What a player would want to know about a choice, beyond its name."""

    def shortcuts(self, view: _View, /) -> list[str]:
        """How to make a whole move with one command, and which are worth knowing."""

    def command(self, view: _View, text: str, /) -> Sequence[BaseMove] | str:
        """The moves that a line asks for, or why it can't have them. Empty if it is no command."""


class GameRules(ABC, Generic[V, E, M]):
    """A game's `game.py` has one. Its methods import what they need, so that the menu starts fast."""

    name: str
    title: str
    designer: str
    # The name of a file in its `packs` folder. A game with no cards or board has none.
    default_pack = ""
    # Who sits down when nobody says otherwise.
    default_players: tuple[str, ...] = ("Guest", "bot:medium")
    # Whether people who share a screen need a curtain between their turns.
    has_secrets = False
    # Each bot's rating, which never moves. A game that no one side wins has none.
    bot_ratings: ClassVar[Mapping[str, int]] = {}

    @property
    @abstractmethod
    def codec(self) -> "Codec[V, E, M]": ...

    @property
    def package(self) -> str:
        """The name of the package that has the game's other parts."""
        return type(self).__module__.rpartition(".")[0]

    def guide(self) -> "Guide[E] | None":
        return None

    def plain_words(self) -> PlainWords[V, M]:
        cause = " is played in real time, so it" if self.facts.real_time else ""
        raise KitchenError(f"{self.title}{cause} has no plain mode.")

    def drill_of(self, rules: Mapping[str, str]) -> str | None:
        """The name of the drill that these rules make, which is kept only as a personal best."""
        return None

    def waits_for_the_start(self, move: M) -> bool:
        """Whether a tap in the countdown is kept, and played when time starts."""
        return False

    def patience(self, view: V, news: Sequence[Told[E]]) -> float:
        """How long a bot leaves a position up after this news, as a share of the usual."""
        return 1.0

    def seat_title(self, seat: int, seats: int) -> str:
        return f"Player {seat + 1}"

    def recap(self, events: Sequence[Told[E]], seat: int) -> list[str]:
        """What the curtain tells a seat of these public events."""
        return []

    @property
    def bots(self) -> Sequence[str]:
        """The weakest first. Only a game with turns has an expert."""
        return BOTS[:-1] if self.facts.real_time else BOTS

    @property
    def facts(self) -> GameFacts:
        return setups.game_facts(self.name)

    def pack(self, choice: str | Path | None = None) -> packs.Pack:
        if choice is None and not self.default_pack:
            return packs.parse(f'game = "{self.name}"', self.name)
        if choice is None:
            return packs.built_in(self.name, self.default_pack)
        return packs.find(self.name, choice)

    def start(
        self,
        players: Sequence[str],
        rules: Mapping[str, str],
        pack: packs.Pack | None = None,
        seed: int | None = None,
    ) -> Session:
        text = (pack or self.pack()).text
        setup = setups.prepare(self.name, text, rules, len(players))
        return Session.start(setup, players, seed)

    def rules_for(self, rules: str, pack: packs.Pack) -> str:
        """The rules in a pack's own names and numbers."""
        return rules

    def rules_text(self, pack_text: str = "") -> str:
        """The rules and the house rules, as Markdown."""
        pack = packs.parse(pack_text, self.name) if pack_text else self.pack()
        file = Path(inspect.getfile(type(self))).with_name("rules.md")
        rules = self.rules_for(file.read_text(encoding="utf-8"), pack)
        if pack.author or pack.version:
            rules += f"\nThis pack is {as_markdown(pack.credit)}.\n"
        lines = [
            rules,
            "## House rules\n",
            "Choose them in the lobby, or with `--rule KEY=VALUE`. Each is shown with its default, and with where that default comes from.\n",
        ]
        for rule in self.facts.house_rules:
            values = ", ".join(rule.choices) or f"{rule.least} to {rule.most}"
            default = pack.rules.get(rule.key, rule.default_text)
            source = _SOURCES[rule.source] if default == rule.default_text else "this pack's"
            lines.append(f"- `{rule.key}={default}` ({source}) {rule.help} Values: {values}.")
        return "\n".join(lines) + "\n"


AnyGameRules = GameRules[Any, Any, Any]
# By name.
Catalogue = Mapping[str, AnyGameRules]
