"""Point Chef, by Bryson Coleman."""

import functools
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from kitchen.core.types import BOTS
from kitchen.games.kit import Kit, Words
from kitchen.games.point_chef.keys import KEYS
from kitchen.ui.game_ui import Summary

if TYPE_CHECKING:
    from kitchen.core.codec import Codec
    from kitchen.core.types import Told
    from kitchen.games.point_chef.table import GameTable
    from kitchen.games.point_chef.types.events import Event
    from kitchen.games.point_chef.types.moves import Move
    from kitchen.games.point_chef.types.view import View
    from kitchen.host.guide import Guide
    from kitchen.lab.printing import Printout
    from kitchen.lab.study import Study
    from kitchen.lab.workshop import Workshop
    from kitchen.storage.packs import Pack
    from kitchen.ui.pixels.scene import Scene

_RULE_TITLES = {"meals": "Meals to win", "head_chef": "Rival Head Chef"}


class PointChef(Kit["View", "Event", "Move"]):
    name = "point-chef"
    title = "Point Chef"
    designer = "Bryson Coleman"
    tagline = "dice race · 1 or 2 · 10 min"
    pitch = (
        "Two restaurants share one floor. Run three meals to your customer, trip up the other "
        "side's staff, and mind the spills."
    )
    cover = (
        [
            ("<1>", "blue"),
            ("───( )───", "faint"),
            ("Wa1", "blue solid"),
            ("───( )───", "faint"),
            ("<2>", "pink"),
        ],
        [("│     │     │", "faint")],
        [("( )───", "faint"), ("≈≈≈", "yellow"), ("───", "faint"), ("HC2", "pink solid")],
        [("│     │     │", "faint")],
        [("♥2♥", "pink"), ("───( )───( )───( )───", "faint"), ("♥1♥", "blue")],
    )
    default_pack = "bistro"
    default_players = ("Guest", "bot:medium")
    keys = KEYS
    bot_ratings: ClassVar[Mapping[str, int]] = dict(
        zip(BOTS, (200, 1000, 1175, 1250, 1310), strict=True)
    )

    @functools.cached_property
    def codec(self) -> "Codec[View, Event, Move]":
        from kitchen.games.point_chef.types import CODEC

        return CODEC

    def guide(self) -> "Guide[Event]":
        from kitchen.games.point_chef.guide import GUIDE

        return GUIDE

    def table(self) -> "GameTable":
        from kitchen.games.point_chef.table import GameTable

        return GameTable()

    def summary(self) -> "Summary[View, Event, Move]":
        from kitchen.games.point_chef.text import summary

        return summary

    def paint_cover(self, scene: "Scene") -> None:
        from kitchen.games.point_chef.pixels import cover

        cover.paint(scene)

    def study(self) -> "Study":
        from kitchen.games.point_chef.lab.report import STUDY

        return STUDY

    def workshop(self, pack: "Pack") -> "Workshop":
        from kitchen.games.point_chef.lab.workshop import BoardShop

        return BoardShop(pack)

    def printout(self, pack: "Pack", credit: str) -> "Printout":
        from kitchen.games.point_chef.lab import printing

        return printing.printout(pack, credit)

    def words(self) -> "Words[View, Move]":
        from kitchen.games.point_chef.text import plain

        return plain

    def patience(self, view: "View", news: "Sequence[Told[Event]]") -> float:
        from kitchen.games.point_chef.types.events import Roll

        rolled = any(isinstance(told.event, Roll) for told in news)
        return 2.0 if rolled else 0.25 if view.is_moving else 1.0

    def rule_title(self, key: str) -> str | None:
        return _RULE_TITLES.get(key) or super().rule_title(key)
