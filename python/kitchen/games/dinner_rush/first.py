"""The first edition, which old saves and `new_game` play."""

import functools
from typing import TYPE_CHECKING

from kitchen.games.dinner_rush.edition import Edition
from kitchen.games.dinner_rush.keys import KEYS
from kitchen.ui.game_ui import Summary

if TYPE_CHECKING:
    from kitchen.core.codec import Codec
    from kitchen.games.dinner_rush.codec import GameFrame
    from kitchen.games.dinner_rush.events import Event
    from kitchen.games.dinner_rush.moves import Move
    from kitchen.games.dinner_rush.table import GameTable
    from kitchen.games.dinner_rush.view import View
    from kitchen.host.guide import Guide
    from kitchen.text.lines import Line


class FirstEdition(Edition["View", "Event", "Move"]):
    default_pack = "house-menu"
    keys = KEYS

    @functools.cached_property
    def codec(self) -> "Codec[View, Event, Move]":
        from kitchen.games.dinner_rush.codec import CODEC

        return CODEC

    def guide(self) -> "Guide[Event]":
        from kitchen.games.dinner_rush.guide import GUIDE

        return GUIDE

    def table(self) -> "GameTable":
        from kitchen.games.dinner_rush.table import GameTable

        return GameTable()

    def summary(self) -> "Summary[View, Event, Move]":
        from kitchen.games.dinner_rush import summary

        return summary

    def timeline(self, frame: "GameFrame", width: int) -> "list[Line]":
        from kitchen.games.dinner_rush.summary import stations
        from kitchen.games.dinner_rush.timeline import timeline

        return [*stations(frame), *timeline(frame, width)]
