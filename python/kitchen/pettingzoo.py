"""The games as PettingZoo and Gymnasium environments. They need the `pettingzoo` extra."""

from collections.abc import Sequence
from typing import Any

from kitchen import games
from kitchen.api import arguments
from kitchen.api.bots import level_name

try:
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from kitchen.api.environments.shift import Shift
    from kitchen.api.environments.solo import Solo
    from kitchen.api.environments.table import Table
    from kitchen.api.environments.turns import Turns
except ImportError as error:
    raise ImportError(
        'kitchen.pettingzoo needs its extra: pip install ".[pettingzoo]" in a clone.'
    ) from error

__all__ = ["env", "gym_env", "parallel_env"]


def env(
    game: str,
    players: int = 2,
    *,
    pack: arguments.Pack = None,
    rules: arguments.Rules = None,
    render_mode: str | None = None,
) -> Any:
    """An AEC environment with action masks. A win earns 1, a loss -1 and a draw 0."""
    table = Table(arguments.start(game, players, 0, pack, rules), render_mode)
    return OrderEnforcingWrapper(Turns(table, render_mode))


def parallel_env(
    game: str, players: int = 4, *, pack: arguments.Pack = None, rules: arguments.Rules = None
) -> Any:
    """Dinner Rush in steps of 100 ms. Every agent is rewarded with the dollars that all earn."""
    return Shift(Table(arguments.start(game, players, 0, pack, rules), None))


def gym_env(
    game: str,
    bots: str | Sequence[str] = "easy",
    *,
    seat: int = 0,
    pack: arguments.Pack = None,
    rules: arguments.Rules = None,
    render_mode: str | None = None,
) -> Any:
    """One learner in `seat`. `bots` has a level for each other seat, or one for a usual table."""
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        bots = [bots] * (len(games.find(str(game)).default_players) - 1)
    players, seat = [*map(level_name, bots)], arguments.whole("seat", seat, len(bots))
    players.insert(seat, "Learner")
    table = Table(arguments.start(game, players, 0, pack, rules), render_mode)
    return Solo(table, seat, render_mode)
