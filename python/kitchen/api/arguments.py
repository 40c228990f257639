"""Checks on what a program hands to the API, so that each mistake gets a clear error."""

import operator
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from kitchen import games
from kitchen.core import KitchenError
from kitchen.core.session import Session, new_seed
from kitchen.core.types import MAX_SEED

Players = int | Sequence[str] | None
Pack = str | os.PathLike[str] | None
Rules = Mapping[str, object] | None


def whole(name: str, value: Any, most: int, least: int = 0) -> int:
    if not hasattr(value, "__index__") or not least <= operator.index(value) <= most:
        raise KitchenError(f"{name} must be a whole number from {least} to {most}, not {value!r}.")
    return operator.index(value)


def seed_or_new(seed: int | None) -> int:
    return new_seed() if seed is None else whole("seed", seed, MAX_SEED)


def path(value: object) -> Path:
    if not isinstance(value, str | os.PathLike) or "\0" in str(value):
        raise KitchenError(f"{value!r} is not a path.")
    return Path(value)


def start(game: str, players: Players, seed: int | None, pack: Pack, rules: Rules) -> Session:
    game_rules = games.find(str(game))
    if isinstance(players, Sequence) and not isinstance(players, str):
        names = [str(name) for name in players]
    else:
        seats = (
            len(game_rules.default_players) if players is None else whole("players", players, 99)
        )
        names = [f"Player {seat + 1}" for seat in range(seats)]
    if rules is not None and not isinstance(rules, Mapping):
        raise KitchenError(f"rules must be a mapping, such as {{'undo': 'free'}}, not {rules!r}.")
    spelled = {str(key): str(value) for key, value in rules.items()} if rules else {}
    chosen = None if pack is None else game_rules.pack(path(pack))
    return game_rules.start(names, spelled, chosen, seed_or_new(seed))
