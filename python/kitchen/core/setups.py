"""Looks up a game's name, rules and packs in the core, and prepares a `Setup` to play it."""

import functools
from collections.abc import Iterable, Mapping

import msgspec

from kitchen.core import Setup, _native
from kitchen.core.text import encodable
from kitchen.core.types import GameFacts, Preview


def encodable_rules(rules: Mapping[str, str]) -> dict[str, str]:
    return {encodable(key): encodable(value) for key, value in rules.items()}


def proper_name(typed: str, games: Iterable[str]) -> str:
    """The game name that was meant by `typed`. If none matches, the error suggests one."""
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
    """Builds a `Setup`. Recent ones are cached, as reading a pack is slower than a whole game."""
    return _prepare(game, pack, tuple(rules.items()), seats)
