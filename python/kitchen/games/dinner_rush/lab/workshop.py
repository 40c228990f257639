"""Measures the strength of a menu's recipes, and lists the qualities that `tune` may change."""

import itertools
import random
from collections.abc import Mapping, Sequence

from kitchen.games.dinner_rush.lab.report import DOLLARS
from kitchen.games.dinner_rush.menu import Menu
from kitchen.games.dinner_rush.types.pieces import Recipe
from kitchen.lab.parameters import Parameter, Parameters
from kitchen.lab.study import Metric
from kitchen.lab.workshop import Arm, Trials, Workshop
from kitchen.storage.packs.documents import Values, at

# One card's effect is lost in the noise, so a trial fills 1/_PARTS of the menu with it.
_PARTS = 4
# `tune` keeps a quality where over one roll in so many falls short, and one in so many makes it.
_FAILS_ONE_IN, _MADE_ONE_IN = 100, 40


def _by_content(recipe: Recipe) -> tuple[object, ...]:
    """A sort key that ignores a recipe's name and its position in the pack."""
    return recipe.quality, [(die.colour, die.numbers) for die in recipe.stack]


def _sensible_qualities(recipe: Recipe) -> tuple[int, int]:
    """Within half of what it is, and never moved to where a roll hardly ever fails it or makes it."""
    faces = [die.numbers or range(1, 7) for die in recipe.stack]
    sums = sorted(map(sum, itertools.product(*faces)))
    quality, reach = recipe.quality, (recipe.quality + 1) // 2
    least = max(quality - reach, sums[len(sums) // _FAILS_ONE_IN] + 1)
    return min(least, quality), max(
        min(quality + reach, sums[-1 - len(sums) // _MADE_ONE_IN]), quality
    )


class MenuWorkshop(Workshop):
    def warnings(self) -> list[str]:
        menu = Menu.of(self.pack)
        return [
            f"No roll can fail {recipe.name} on {side}: any {len(recipe.stack)} dice make a quality of {recipe.quality}. Raise it to {len(recipe.stack) + 1} or more, or list some faces."
            for side, recipes in (("Easy", menu.easy), ("Hard", menu.hard))
            for recipe in recipes
            if recipe.quality <= len(recipe.stack)
            and all(len(die.numbers) in (0, 6) for die in recipe.stack)
        ]

    def _side(self, rules: Mapping[str, str]) -> list[Recipe]:
        return sorted(getattr(Menu.of(self.pack), rules["recipes"]), key=_by_content)

    def _menu_of(self, cards: Sequence[int]) -> Values:
        return {("recipe",): [at(self.document.data, "recipe", card) for card in cards]}

    def card_names(self) -> list[str]:
        return [recipe.name for recipe in Menu.of(self.pack).easy]

    def with_counts(self, counts: Mapping[str, int]) -> Values:
        names = self.card_names()
        others = [card for card, name in enumerate(names) if name not in counts]
        return self._menu_of(
            sorted(
                others + [names.index(name) for name, count in counts.items() for _ in range(count)]
            )
        )

    def trials(self, rules: Mapping[str, str], rng: random.Random) -> Trials:
        """Tries each recipe in place of every part of the menu in turn, so none is favoured."""
        recipes = self._side(rules)
        victims = rng.sample([recipe.card for recipe in recipes], len(recipes))
        arms: dict[str, list[Arm]] = {}
        kinds = {(recipe.name, repr(_by_content(recipe))): recipe for recipe in recipes}.values()
        for recipe in kinds:
            is_namesake = sum(kind.name == recipe.name for kind in kinds) > 1
            arms[recipe.name + (f" (card {recipe.card + 1})" if is_namesake else "")] = [
                Arm(
                    self._menu_of(
                        [
                            recipe.card if card in victims[part::_PARTS] else card
                            for card in range(len(recipes))
                        ]
                    )
                )
                for part in range(_PARTS)
            ]
        meaning = "Strength is the dollars that a shift gains when this recipe takes the place of a quarter of the menu."
        return Trials(arms, DOLLARS, meaning, games=200)

    def levers(self, rules: Mapping[str, str], metrics: Sequence[Metric]) -> Parameters:
        """The qualities to tune: all on the side in play, or its cheap, middle or dear third."""
        side, recipes = rules["recipes"], self._side(rules)
        parameters = [
            Parameter(
                f"{recipe.name}: {side} quality",
                ("recipe", recipe.card, side, "quality"),
                recipe.quality,
                *_sensible_qualities(recipe),
            )
            for recipe in recipes
        ]
        count = len(parameters)
        thirds = [range(count * part // 3, count * (part + 1) // 3) for part in range(3)]
        groups, strides = [range(count), *thirds], (1, 3, 6, 12, 24, 48, 96)
        return Parameters(parameters, groups, strides, games=400, effort=50_000, power=2)
