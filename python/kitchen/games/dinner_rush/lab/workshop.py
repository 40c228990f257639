"""Measures the strength of a menu's recipes, and lists the qualities that `tune` may change."""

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


def _by_content(recipe: Recipe) -> tuple[object, ...]:
    """A sort key that ignores a recipe's name and its position in the pack."""
    return recipe.quality, [(die.colour, die.numbers) for die in recipe.stack]


class MenuWorkshop(Workshop):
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
                1,
                sum(max(die.numbers, default=6) for die in recipe.stack),
            )
            for recipe in recipes
        ]
        count = len(parameters)
        thirds = [range(count * part // 3, count * (part + 1) // 3) for part in range(3)]
        return Parameters(
            parameters, [range(count), *thirds], (1, 3, 6, 12, 24, 48, 96), games=400, effort=50_000
        )
