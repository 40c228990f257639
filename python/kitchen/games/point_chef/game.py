"""Point Chef's `GameRules`: what hosts, the API and the lab need to run the game."""

import functools
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from kitchen.core.session import Session
from kitchen.core.types import BOTS, Told
from kitchen.host.game_rules import Deed, GameRules, PlainWords

if TYPE_CHECKING:
    from kitchen.core.codec import Codec
    from kitchen.games.point_chef.types.events import Event
    from kitchen.games.point_chef.types.moves import Move
    from kitchen.games.point_chef.types.view import View
    from kitchen.host.guide import Guide


class PointChef(GameRules["View", "Event", "Move"]):
    name = "point-chef"
    title = "Point Chef"
    designer = "Bryson Coleman"
    default_pack = "bistro"
    bot_ratings: ClassVar[Mapping[str, int]] = dict(
        zip(BOTS, (200, 1000, 1175, 1250, 1310), strict=True)
    )

    @functools.cached_property
    def codec(self) -> "Codec[View, Event, Move]":
        from kitchen.games.point_chef.types import CODEC

        return CODEC

    def guides(self) -> "dict[str, Guide[Event]]":
        from kitchen.games.point_chef.guide import GUIDE

        return {self.title: GUIDE}

    def plain_words(self) -> "PlainWords[View, Move]":
        from kitchen.games.point_chef.text import plain

        return plain

    def patience(self, view: "View", news: "Sequence[Told[Event]]") -> float:
        from kitchen.games.point_chef.types.events import Roll

        rolled = any(isinstance(told.event, Roll) for told in news)
        return 2.0 if rolled else 0.25 if view.is_moving else 1.0

    def deeds(self, session: Session) -> Counter[tuple[int, Deed]]:
        from kitchen.games.point_chef import deeds

        return deeds.count(self.codec.events(session, "public"))


RULES = PointChef()
