"""What the program knows of a game before it loads that game's screens."""

import importlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Literal

from kitchen import engine, packs
from kitchen.engine import GameFacts, Session


@dataclass(frozen=True)
class Preset:
    """What the command line has settled before the lobby opens."""

    pack: packs.Pack | None = None
    rules: Mapping[str, str] | None = None
    seed: int | None = None


@dataclass(frozen=True)
class GameInfo:
    name: str
    title: str
    designer: str
    tagline: str
    pitch: str
    # A small picture for the menu: rows of text and ink.
    cover: Sequence[Sequence[tuple[str, str]]]
    default_pack: str
    # Who sits down when nobody says otherwise.
    default_players: tuple[str, ...]
    # A seat's name in the lobby, from its number and the number of seats.
    seat_title: Callable[[int, int], str] = lambda seat, _: f"Player {seat + 1}"
    has_secrets: bool = False
    # House rules whose keys make poor labels in the lobby.
    rule_titles: Mapping[str, str] = field(default_factory=dict)

    @property
    def facts(self) -> GameFacts:
        return engine.game_facts(self.name)

    def part(
        self,
        name: Literal["view", "table", "screen", "guide", "summary", "report", "plain", "observe"],
    ) -> ModuleType:
        """One of the game's modules. They load late, so that the menu and `simulate` start fast."""
        return importlib.import_module(f"kitchen.games.{self.name.replace('-', '_')}.{name}")

    def rules_text(self) -> str:
        """The rules and the house rules, as Markdown."""
        folder = Path(__file__).parent / "games" / self.name.replace("-", "_")
        lines = [(folder / "rules.md").read_text(encoding="utf-8"), "## House rules\n"]
        lines.append(
            "Choose them in the lobby, or with `--rule KEY=VALUE`. The defaults are the printed game.\n"
        )
        for rule in self.facts.house_rules:
            values = ", ".join(rule.choices) or f"{rule.least} to {rule.most}"
            lines.append(f"- `{rule.key}={rule.default_text}` ({values}). {rule.help}")
        return "\n".join(lines) + "\n"

    def pack(self, choice: str | Path | None = None) -> packs.Pack:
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
        setup = engine.prepare(self.name, (pack or self.pack()).text, rules, len(players))
        return Session(engine.start(setup, players, engine.new_seed() if seed is None else seed))
