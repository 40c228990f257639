"""Thousands of games in one call, as NumPy arrays. It needs the `batch` extra."""

import functools
from typing import Any, NamedTuple

from kitchen.api import arguments
from kitchen.core import Action, IllegalActionError, KitchenError

try:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
except ImportError as error:
    raise ImportError('kitchen.batch needs NumPy: pip install ".[batch]" in a clone.') from error

__all__ = ["Batch", "Step"]

_MOST_GAMES, _MOST_THREADS, _MOST_BYTES = 1_000_000, 256, 2 << 30


class Step(NamedTuple):
    """A row for each game. The arrays are new, and the caller's to keep."""

    # What the seat to move knows, and the actions that it may take.
    observations: NDArray[np.int16]
    masks: NDArray[np.bool_]
    # What the last action earned each seat, and whether it ended the game. If it did, the other
    # arrays are of the new game that took its place.
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]
    to_move: NDArray[np.int64]


class Batch:
    """`count` games of one kind, in which the caller plays every seat."""

    def __init__(
        self,
        game: str,
        count: int = 1024,
        players: int | None = None,
        seed: int | None = None,
        *,
        threads: int = 1,
        pack: arguments.Pack = None,
        rules: arguments.Rules = None,
    ) -> None:
        self._sample = arguments.start(game, players, 0, pack, rules)
        self._count = arguments.whole("count", count, _MOST_GAMES, 1)
        self._threads = arguments.whole("threads", threads, _MOST_THREADS, 1)
        self._seats, setup = len(self._sample.facts.players), self._sample.native.setup
        self._numbers, self._width = setup.shapes()
        if self._count * (2 * self._numbers + self._width) > _MOST_BYTES:
            raise KitchenError(f"A step of {count:,} games is over the limit of 2 GB. Lower count.")
        # The first reset starts from the seed, and later ones go on from there.
        self._seed: int | None = arguments.seed_or_new(seed)
        self._games = setup.batch(self._count, self._seed, self._threads)

    def __len__(self) -> int:
        return self._count

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_games": self._games.freeze()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._games = self._sample.native.setup.batch(self._count, 0, self._threads)
        self._games.thaw(state["_games"])

    @functools.cached_property
    def actions(self) -> tuple[Action | None, ...]:
        """What each column of a mask stands for. `None` is to wait, in Dinner Rush."""
        return self._sample.mask_columns()

    @functools.cached_property
    def parts(self) -> dict[str, slice]:
        """Where each named part of an observation is."""
        return self._sample.observation_parts()

    def _blank(self) -> Step:
        return Step(
            np.empty((self._count, self._numbers), np.int16),
            np.zeros((self._count, self._width), np.bool_),
            np.empty((self._count, self._seats), np.float32),
            np.zeros(self._count, np.bool_),
            np.empty(self._count, np.int64),
        )

    def reset(self, seed: int | None = None) -> Step:
        """Starts every game afresh."""
        step = self._blank()
        self._games.reset(self._seed if seed is None else arguments.seed_or_new(seed), step)
        self._seed = None
        return step

    def step(self, actions: ArrayLike) -> Step:
        """Plays one action in each game. If any is illegal, it says which, and plays none."""
        if self._seed is not None:
            raise KitchenError("Call reset() before the first step().")
        chosen = np.asarray(actions)
        if chosen.shape != (self._count,) or chosen.dtype.kind not in "iu":
            raise IllegalActionError(
                f"step() needs {self._count} whole numbers, one for each game, "
                f"not {chosen.dtype} in the shape {chosen.shape}."
            )
        step = self._blank()
        self._games.step(np.require(chosen, np.int64, ["C", "A"]), step)
        return step
