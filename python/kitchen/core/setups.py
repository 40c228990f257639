"""What the core knows of a game before it is played: its name, its rules and its packs."""

import functools
from collections.abc import Iterable, Mapping

import msgspec

from kitchen.core import Setup, _native
from kitchen.core.text import encodable
from kitchen.core.types import GameFacts, Preview


def encodable_rules(rules: Mapping[str, str]) -> dict[str, str]:
    return {encodable(key): encodable(value) for key, value in rules.items()}


def proper_name(typed: str, games: Iterable[str]) -> str:
    """The one of `games` that is meant, or an error with the likely one."""
    return _native.proper_name(encodable(typed), [*games])


@functools.cache
def game_facts(game: str) -> GameFacts:
    return msgspec.json.decode(_native.facts(game), type=GameFacts)


def game_of_pack(text: str) -> str:
    return _native.game_of_pack(text)


def preview_pack(game: str, text: str) -> Preview:
    return msgspec.json.decode(_native.preview(game, text), type=Preview)


@functools.lru_cache(maxsize=32)
def _prepare(game: str, pack: str, rules: tuple[tuple[str, str], ...], seats: int) -> Setup:
    return Setup(game, pack, encodable_rules(dict(rules)), seats)


def prepare(game: str, pack: str, rules: Mapping[str, str], seats: int) -> Setup:
    """A game ready to play. Recent ones are kept, since reading a pack costs more than a game."""
    return _prepare(game, pack, tuple(rules.items()), seats)
