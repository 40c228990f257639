"""The interface through which hosts, the API and the lab use a game's rules."""

import inspect
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from kitchen.core import KitchenError, setups
from kitchen.core.session import Session
from kitchen.core.text import as_markdown
from kitchen.core.types import BOTS, NAMELESS, REAL_TIME_BOTS, BaseMove, E, GameFacts, M, Told, V

if TYPE_CHECKING:
    from kitchen.core.codec import Codec
    from kitchen.host.guide import Guide
    from kitchen.storage.packs import Pack
    from kitchen.storage.profiles import Profile

_SOURCES = {
    "printed": "printed",
    "reading": "reading",
    "ours": "ours",
    "extra": "an extra of ours, left off",
}
_View = TypeVar("_View", contravariant=True)
_Move = TypeVar("_Move", contravariant=True)


class Deed(NamedTuple):
    """Something that a player can do in a game. Whoever does it most in a night gets its award."""

    award: str
    once: str
    # It has a place for the count.
    often: str


class PlainWords(Protocol[_View, _Move]):
    """A game's plain text mode: it describes positions and parses typed commands."""

    def describe(self, view: _View, titles: Sequence[str], /) -> list[str]: ...

    def annotate(self, view: _View, move: _Move, /) -> str:
        """What a player would want to know about a choice, beyond its name."""

    def shortcuts(self, view: _View, /) -> list[str]:
        """Help text for the commands that make a whole move at once."""

    def command(self, view: _View, text: str, /) -> Sequence[BaseMove] | str:
        """The moves that a typed command means, or why it is refused. Empty for other text."""


class GameRules(ABC, Generic[V, E, M]):
    """One game's rules and metadata. Each game's `game.py` has a subclass.

    Methods import what they need lazily, so that the menu starts fast.
    """

    name: str
    title: str
    designer: str
    # The name of a file in its `packs` folder. A game with no cards or board has none.
    default_pack = ""
    # The players to use when none are given.
    default_players: tuple[str, ...] = (NAMELESS, "bot:medium")
    # Whether a shared screen must be hidden between people's turns (see `Curtain`).
    has_secrets = False
    # Each bot's fixed Elo rating. Empty for a cooperative game.
    bot_ratings: ClassVar[Mapping[str, int]] = {}

    @property
    @abstractmethod
    def codec(self) -> "Codec[V, E, M]": ...

    @property
    def package(self) -> str:
        """The name of the package that has the game's other parts."""
        return type(self).__module__.rpartition(".")[0]

    def guides(self) -> "Mapping[str, Guide[E]]":
        """Its guided games, by title. A newcomer is offered the first."""
        return {}

    def plain_words(self) -> PlainWords[V, M]:
        cause = " is played in real time, so it" if self.facts.real_time else ""
        raise KitchenError(f"{self.title}{cause} has no plain mode.")

    def drill_of(self, rules: Mapping[str, str]) -> str | None:
        """The name of the drill that these house rules select. Drills save only a best score."""
        return None

    def waits_for_the_start(self, move: M) -> bool:
        """Whether a tap in the countdown is kept, and played when time starts."""
        return False

    def objection(self, move: M, session: Session) -> str:
        """Why a screen may not send a move that the rules would allow, if it may not."""
        return ""

    def assist(self, view: V, seat: int, profile: "Profile") -> M | None:
        """The move that gives a seat these assists, unless it has them already."""
        return None

    def patience(self, view: V, news: Sequence[Told[E]]) -> float:
        """A multiplier for the pause before a bot's next move, given the latest events."""
        return 1.0

    def deeds(self, session: Session) -> Counter[tuple[int, Deed]]:
        """How often each seat has done each deed so far, from what is public."""
        return Counter()

    def seat_title(self, seat: int, seats: int) -> str:
        return f"Player {seat + 1}"

    def recap(self, events: Sequence[Told[E]], seat: int) -> list[str]:
        """A summary of the public events since a seat's last turn, shown on the curtain."""
        return []

    @property
    def bots(self) -> Sequence[str]:
        """The built-in bots, weakest first."""
        return REAL_TIME_BOTS if self.facts.real_time else BOTS

    @property
    def facts(self) -> GameFacts:
        return setups.game_facts(self.name)

    def pack(self, choice: str | Path | None = None) -> "Pack":
        from kitchen.storage import packs

        if choice is None and not self.default_pack:
            return packs.parse(f'game = "{self.name}"', self.name)
        if choice is None:
            return packs.built_in(self.name, self.default_pack)
        return packs.find(self.name, choice)

    def start(
        self,
        players: Sequence[str],
        rules: Mapping[str, str],
        pack: "Pack | None" = None,
        seed: int | None = None,
    ) -> Session:
        text = (pack or self.pack()).text
        setup = setups.prepare(self.name, text, rules, len(players))
        return Session.start(setup, players, seed)

    def rules_for(self, rules: str, pack: "Pack") -> str:
        """Adapts the text of the rules to a pack's own names and numbers."""
        return rules

    def rules_text(self, pack_text: str = "") -> str:
        """The rules and the house rules, as Markdown."""
        from kitchen.storage import packs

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
# The games, by name.
Catalogue = Mapping[str, AnyGameRules]
