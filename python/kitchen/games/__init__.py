"""The games. Each folder has `game.py` for its `GameRules`, `ui.py` for its `GameUI`, and may have
`lab` for its `GameLab`. The last two are found by those names, and imported only when wanted."""

from kitchen.core import setups
from kitchen.games.dinner_rush.game import RULES as DINNER_RUSH
from kitchen.games.point_chef.game import RULES as POINT_CHEF
from kitchen.games.takeout.game import RULES as TAKEOUT
from kitchen.host.game_rules import AnyGameRules

_GAMES: tuple[AnyGameRules, ...] = (DINNER_RUSH, POINT_CHEF, TAKEOUT)
CATALOGUE = {game.name: game for game in _GAMES}


def find(name: str) -> AnyGameRules:
    return CATALOGUE.get(name) or CATALOGUE[setups.proper_name(name, CATALOGUE)]
