"""What a pack of recipes holds."""

import msgspec

from kitchen.games.dinner_rush.types.pieces import Recipe
from kitchen.storage.packs import Pack


class Menu(msgspec.Struct, frozen=True):
    easy: list[Recipe]
    hard: list[Recipe]
    texts: list[str]
    # The prices of the stars on each side, in a full shift.
    stars: dict[str, list[int]]

    @classmethod
    def of(cls, pack: Pack) -> "Menu":
        return msgspec.json.decode(pack.contents, type=cls)
