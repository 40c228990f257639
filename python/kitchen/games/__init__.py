"""The catalogue. Each game's folder has the same modules, and offers them through a `Kit`."""

from typing import Any

from kitchen.core import setups
from kitchen.games.dinner_rush import DinnerRush
from kitchen.games.kit import Kit
from kitchen.games.point_chef import PointChef
from kitchen.games.takeout import Takeout

AnyKit = Kit[Any, Any, Any]
_KITS: tuple[AnyKit, ...] = (DinnerRush(), PointChef(), Takeout())
CATALOGUE = {kit.name: kit for kit in _KITS}


def find(name: str) -> AnyKit:
    return CATALOGUE.get(name) or CATALOGUE[setups.proper_name(name)]
