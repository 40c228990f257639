"""The catalogue. Each game's folder has the same modules, which `GameInfo.part` names."""

from kitchen import engine
from kitchen.games import dinner_rush, point_chef, takeout
from kitchen.info import GameInfo

CATALOGUE = {info.name: info for info in (dinner_rush.INFO, point_chef.INFO, takeout.INFO)}


def find(name: str) -> GameInfo:
    return CATALOGUE.get(name) or CATALOGUE[engine.proper_name(name)]
