"""Takeout, by Meg Stivison."""

import functools
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from kitchen.core.types import BOTS
from kitchen.games.kit import Kit, Words
from kitchen.games.takeout.keys import KEYS
from kitchen.ui.game_ui import Summary

if TYPE_CHECKING:
    from kitchen.core.codec import Codec
    from kitchen.core.types import Told
    from kitchen.games.takeout.table import GameTable
    from kitchen.games.takeout.types.events import Event
    from kitchen.games.takeout.types.moves import Move
    from kitchen.games.takeout.types.view import View
    from kitchen.host.guide import Guide
    from kitchen.lab.printing import Printout
    from kitchen.lab.study import Study
    from kitchen.lab.workshop import Workshop
    from kitchen.storage.packs import Pack
    from kitchen.ui.pixels.scene import Scene


class Takeout(Kit["View", "Event", "Move"]):
    name = "takeout"
    title = "Takeout"
    designer = "Meg Stivison"
    tagline = "cards · hidden hands · 1 to 4 · 5 min"
    pitch = (
        "Order a Chinese meal with all six tastes before your friends do. Their dishes are "
        "only a pair of chopsticks away."
    )
    cover = (
        [("╭────────╮ ╭────────╮ ╭────────╮", "muted")],
        [("│Egg Tart│ │Hotpot  │ │Iced Tea│", "muted")],
        [("│        │ │        │ │        │", "muted")],
        [
            ("│", "muted"),
            (" sweet  ", "pink solid"),
            ("│ │", "muted"),
            (" spicy  ", "bad solid"),
            ("│ │", "muted"),
            ("  cold  ", "cyan solid"),
            ("│", "muted"),
        ],
        [("╰────────╯ ╰────────╯ ╰────────╯", "muted")],
    )
    default_pack = "night-market"
    default_players = ("Guest", "bot:medium")
    has_secrets = True
    keys = KEYS
    bot_ratings: ClassVar[Mapping[str, int]] = dict(
        zip(BOTS, (630, 1000, 1075, 1260, 1295), strict=True)
    )

    @functools.cached_property
    def codec(self) -> "Codec[View, Event, Move]":
        from kitchen.games.takeout.types import CODEC

        return CODEC

    def guide(self) -> "Guide[Event]":
        from kitchen.games.takeout.guide import GUIDE

        return GUIDE

    def table(self) -> "GameTable":
        from kitchen.games.takeout.table import GameTable

        return GameTable()

    def summary(self) -> "Summary[View, Event, Move]":
        from kitchen.games.takeout.text import summary

        return summary

    def paint_cover(self, scene: "Scene") -> None:
        from kitchen.games.takeout.pixels import cover

        cover.paint(scene)

    def study(self) -> "Study":
        from kitchen.games.takeout.lab.report import STUDY

        return STUDY

    def workshop(self, pack: "Pack") -> "Workshop":
        from kitchen.games.takeout.lab.workshop import DeckShop

        return DeckShop(pack)

    def printout(self, pack: "Pack", credit: str) -> "Printout":
        from kitchen.games.takeout.lab import printing

        return printing.printout(pack, credit)

    def rules_for(self, rules: str, pack: "Pack") -> str:
        from kitchen.games.takeout.text import rules_text

        return rules_text.rename(rules, pack)

    def words(self) -> "Words[View, Move]":
        from kitchen.games.takeout.text import plain

        return plain

    def patience(self, view: "View", news: "Sequence[Told[Event]]") -> float:
        return 1.0 if view.has_drawn else 0.7

    def recap(self, events: "Sequence[Told[Event]]", seat: int) -> list[str]:
        from kitchen.games.takeout.text.summary import recap

        return recap(events, seat)
