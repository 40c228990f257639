"""Each game's view, for annotations such as `Seat[views.Takeout]`."""

from kitchen.games.dinner_rush.types.view import View as DinnerRush
from kitchen.games.point_chef.types.view import View as PointChef
from kitchen.games.takeout.types.view import View as Takeout

__all__ = ["DinnerRush", "PointChef", "Takeout"]
