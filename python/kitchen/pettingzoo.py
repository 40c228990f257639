"""The games as PettingZoo and Gymnasium environments. They need the `pettingzoo` extra."""

from collections.abc import Callable, Sequence
from typing import Any

from kitchen import games
from kitchen.api import arguments
from kitchen.api.bots import Bot, level_name
from kitchen.api.game import Seat

try:
    import gymnasium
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

_Opponent = str | Callable[[Seat[Any]], object]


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
    return OrderEnforcingWrapper(Turns(table))


def parallel_env(
    game: str,
    players: int = 4,
    *,
    pack: arguments.Pack = None,
    rules: arguments.Rules = None,
    render_mode: str | None = None,
) -> Any:
    """Dinner Rush in steps of 100 ms. Every agent is rewarded with the dollars that all earn."""
    return Shift(Table(arguments.start(game, players, 0, pack, rules), render_mode))


def gym_env(
    game: str,
    bots: _Opponent | Sequence[_Opponent] = "easy",
    *,
    seat: int = 0,
    pack: arguments.Pack = None,
    rules: arguments.Rules = None,
    render_mode: str | None = None,
) -> Any:
    """One learner in `seat`. `bots` has a level or a callable for each other seat, or one for all."""
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        bots = [bots] * (len(games.find(str(game)).default_players) - 1)
    seat = arguments.whole("seat", seat, len(bots))
    # A built-in bot is run by the core, so that the environment's seed fixes its play too.
    others = {
        at + (at >= seat): bot._name if isinstance(bot, Bot) else bot for at, bot in enumerate(bots)
    }
    callables = {at: bot for at, bot in others.items() if callable(bot)}
    players = [
        level_name(others[at]) if at in others and at not in callables else f"Player {at + 1}"
        for at in range(len(bots) + 1)
    ]
    table = Table(arguments.start(game, players, 0, pack, rules), render_mode)
    return Solo(table, seat, callables)


for _game in games.CATALOGUE:
    _id = f"kitchen/{_game.title().replace('-', '')}-v0"
    gymnasium.register(_id, f"{__name__}:gym_env", kwargs={"game": _game})
