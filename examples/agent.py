"""The agent that `train.py` trains, as a bot. It reads its weights from the current folder.

kitchen-tui play takeout --players Ana,py:examples/agent.py:agent
"""

import functools
from pathlib import Path
from typing import Any

import numpy as np

import kitchen
from kitchen.batch import Batch

WEIGHTS = Path("takeout-agent.npz")
# Only so many legal actions are weighed. The rest are swaps that a late Ganbei could make.
CHOICES = 40

_layout = Batch("takeout", 1, players=2)
MINE, THEIRS = _layout.parts["tastes_0"], _layout.parts["tastes_1"]
# An action scores the sum of its terms' scores, so a lesson about a dish carries between actions.
terms: dict[object, int] = {}
TERMS = np.array(
    [
        [
            terms.setdefault((action.kind, key, action.fields.get(key)), len(terms))
            for key in ("card", "dish", "give")
        ]
        for action in filter(None, _layout.actions)
    ]
)


def listed(masks: Any) -> Any:
    """Each row's legal actions, padded with -1."""
    rows, columns = np.divmod(np.flatnonzero(masks), masks.shape[1])
    places = np.arange(len(rows)) - np.searchsorted(rows, rows)
    legal, fits = np.full((len(masks), CHOICES), -1), places < CHOICES
    legal[rows[fits], places[fits]] = columns[fits]
    return legal


def think(weights: Any, seen: Any, legal: Any, xp: Any = np) -> tuple[Any, Any]:
    """Each legal action's score, and the position's worth to the mover. `xp` is NumPy, or JAX's."""
    layer = xp.log1p(seen.astype(xp.float32))
    for matrix, bias in zip(weights[:-2:2], weights[1:-2:2], strict=True):
        layer = xp.maximum(layer @ matrix + bias, 0)
    outputs = layer @ weights[-2] + weights[-1]
    scores = outputs[xp.arange(len(seen))[:, None, None], xp.asarray(TERMS)[legal]].sum(-1)
    # A lead in tastes is a first guess at the worth, which the network then corrects.
    guess = 0.2 * (seen[:, MINE].sum(1) - seen[:, THEIRS].sum(1))
    return xp.where(legal < 0, -1e9, scores), outputs[:, -1] + guess


def best_action(weights: Any, seat: kitchen.Seat[Any]) -> Any:
    observation, mask = seat.observation()
    legal = listed(mask[None])
    scores, _ = think(weights, observation[None], legal)
    return seat.action_at(legal[0, scores.argmax()])


@functools.cache
def _trained() -> list[Any]:
    with np.load(WEIGHTS) as arrays:
        return [*arrays.values()]


def agent(seat: kitchen.Seat[Any]) -> Any:
    return best_action(_trained(), seat)
