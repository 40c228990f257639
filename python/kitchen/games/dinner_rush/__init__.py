"""Dinner Rush, by John du Bois. `second` has today's edition. The first is here, with all that the
two share."""

from kitchen.games.dinner_rush.second import SecondEdition as DinnerRush

__all__ = ["DinnerRush"]
