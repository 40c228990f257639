"""What the screens need of a game. `games/kit.py` has the whole of what a game provides."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from kitchen.core.outcome import Outcome
from kitchen.core.text import as_markdown
from kitchen.core.types import E, M, V
from kitchen.host.game_rules import GameRules
from kitchen.storage import packs
from kitchen.storage.keys import KeySet

if TYPE_CHECKING:
    from kitchen.host.campaign import Campaigns
    from kitchen.host.frames import Frame
    from kitchen.text.lines import Line
    from kitchen.ui.pixels.scene import Scene
    from kitchen.ui.widgets.table import Table


_SOURCES = {
    "printed": "printed",
    "reading": "reading",
    "ours": "ours",
    "extra": "an extra of ours, left off",
}


class Summary(Protocol[V, E, M]):
    """A finished game in words."""

    def headline(self, outcome: Outcome, /) -> str: ...

    def story(self, frame: "Frame[V, E, M]", earlier: Sequence[Outcome], /) -> "list[Line]":
        """`earlier` has the other finished games of its edition."""

    def scores(self, outcomes: Iterable[Outcome], /) -> "list[Line]": ...


class Exercise(NamedTuple):
    """A game set up for practice, listed under Learn."""

    kind: str
    label: str
    note: str
    players: Sequence[str]
    rules: Mapping[str, str]


class Level(NamedTuple):
    """House rules with a name."""

    name: str
    note: str
    rules: Mapping[str, str]


class Prize(NamedTuple):
    """What the result shows in large. A game without stars has a cup."""

    stars: int = 0
    most_stars: int = 0
    figure: str = ""


class Playable(GameRules[V, E, M]):
    designer: str
    tagline: str
    pitch: str
    # A small picture for the menu, where there is no pixel art.
    cover: "Sequence[Line]"
    keys: KeySet

    @abstractmethod
    def table(self) -> "Table[V, E, M]": ...

    @abstractmethod
    def paint_cover(self, scene: "Scene") -> None: ...

    def prize(self, outcome: Outcome) -> Prize:
        return Prize()

    @abstractmethod
    def summary(self) -> Summary[V, E, M]: ...

    def timeline(self, frame: "Frame[V, E, M]", width: int) -> "list[Line]":
        """The review of a game that has no moves to weigh, from its last frame."""
        return []

    # In the menu. It is empty for a game with no campaign.
    campaign_title = ""

    def campaigns(self) -> "Campaigns | None":
        return None

    def exercises(self) -> Sequence[Exercise]:
        return ()

    def levels(self) -> Sequence[Level]:
        """Offered before the lobby's form."""
        return ()

    def roles(self) -> Mapping[str, str]:
        """By title, a few words on each role, to go with the levels."""
        return {}

    def harder(self, rules: Mapping[str, str]) -> Level | None:
        """The change that makes a game with these rules a notch harder."""
        return None

    def rules_file(self) -> Path:
        return packs.folder_of(self.name) / "rules.md"

    def rule_title(self, key: str) -> str | None:
        """A house rule's label in the lobby, or `None` if it is not usually offered there."""
        return key.replace("_", " ").capitalize()

    def rules_for(self, rules: str, pack: packs.Pack) -> str:
        """The rules in a pack's own names and numbers."""
        return rules

    def rules_text(self, pack_text: str = "") -> str:
        """The rules and the house rules, as Markdown."""
        pack = packs.parse(pack_text) if pack_text else self.pack()
        rules = self.rules_for(self.rules_file().read_text(encoding="utf-8"), pack)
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


AnyKit = Playable[Any, Any, Any]
