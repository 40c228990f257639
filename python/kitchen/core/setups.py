"""What the core knows of a game before it is played: its name, its rules and its packs."""

import functools
from collections.abc import Mapping

import msgspec

from kitchen.core import Setup, _native
from kitchen.core.text import encodable
from kitchen.core.types import GameFacts, Preview


def _spelled(rules: Mapping[str, str]) -> dict[str, str]:
    return {encodable(key): encodable(value) for key, value in rules.items()}


def proper_name(game: str) -> str:
    """The game's name as the core spells it, or an error with the likely one."""
    return _native.facts(encodable(game), {})[0]


def edition_of(game: str, rules: Mapping[str, str]) -> int:
    return _native.facts(game, _spelled(rules))[1]


@functools.cache
def game_facts(game: str, edition: int = 1) -> GameFacts:
    return msgspec.json.decode(_native.facts(game, {"edition": str(edition)})[2], type=GameFacts)


def house_rules(game: str, rules: Mapping[str, str]) -> dict[str, str]:
    """Those of a game's rules that differ from its edition's."""
    offered = game_facts(game, edition_of(game, rules)).house_rules
    defaults = {rule.key: rule.default_text for rule in offered}
    return {key: value for key, value in rules.items() if value != defaults.get(key, value)}


def preview_pack(text: str) -> tuple[str, Preview]:
    """The game that a pack is for, and what it holds."""
    game, found = _native.preview(text)
    return game, msgspec.json.decode(found, type=Preview)


@functools.lru_cache(maxsize=32)
def _prepare(game: str, pack: str, rules: tuple[tuple[str, str], ...], seats: int) -> Setup:
    return Setup(game, pack, _spelled(dict(rules)), seats)


def prepare(game: str, pack: str, rules: Mapping[str, str], seats: int) -> Setup:
    """A game ready to play. Recent ones are kept, since reading a pack costs more than a game."""
    return _prepare(game, pack, tuple(rules.items()), seats)
