"""Takeout's `GameRules`: what hosts, the API and the lab need to run the game."""

import functools
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from kitchen.core.session import Session
from kitchen.core.types import BOTS, Told
from kitchen.host.game_rules import Deed, GameRules, PlainWords

if TYPE_CHECKING:
    from kitchen.core.codec import Codec
    from kitchen.games.takeout.types.events import Event
    from kitchen.games.takeout.types.moves import Move
    from kitchen.games.takeout.types.view import View
    from kitchen.host.guide import Guide
    from kitchen.storage.packs import Pack


class Takeout(GameRules["View", "Event", "Move"]):
    name = "takeout"
    title = "Takeout"
    designer = "Meg Stivison"
    default_pack = "night-market"
    has_secrets = True
    bot_ratings: ClassVar[Mapping[str, int]] = dict(
        zip(BOTS, (630, 1000, 1075, 1260, 1295), strict=True)
    )

    @functools.cached_property
    def codec(self) -> "Codec[View, Event, Move]":
        from kitchen.games.takeout.types import CODEC

        return CODEC

    def guides(self) -> "dict[str, Guide[Event]]":
        from kitchen.games.takeout.guide import GUIDE

        return {self.title: GUIDE}

    def plain_words(self) -> "PlainWords[View, Move]":
        from kitchen.games.takeout.text import plain

        return plain

    def rules_for(self, rules: str, pack: "Pack") -> str:
        from kitchen.games.takeout.text import rules_text

        return rules_text.rename(rules, pack)

    def patience(self, view: "View", news: "Sequence[Told[Event]]") -> float:
        return 1.0 if view.has_drawn else 0.7

    def recap(self, events: "Sequence[Told[Event]]", seat: int) -> list[str]:
        from kitchen.games.takeout.text.summary import recap

        return recap(events, seat)

    def deeds(self, session: Session) -> Counter[tuple[int, Deed]]:
        from kitchen.games.takeout import deeds

        return deeds.count(self.codec.events(session, "public"))


RULES = Takeout()
