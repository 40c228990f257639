"""The second edition: the Head Chef reads the cards aloud, and the others have to remember."""

import functools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from kitchen.games.dinner_rush.edition import Edition
from kitchen.games.dinner_rush.first import FirstEdition
from kitchen.games.dinner_rush.second import levels
from kitchen.games.dinner_rush.second.keys import KEYS
from kitchen.ui.game_ui import Exercise, Level, Summary

if TYPE_CHECKING:
    from kitchen.core.codec import Codec
    from kitchen.games.dinner_rush.second.codec import GameFrame
    from kitchen.games.dinner_rush.second.events import Event
    from kitchen.games.dinner_rush.second.moves import Move
    from kitchen.games.dinner_rush.second.table import GameTable
    from kitchen.games.dinner_rush.second.view import View
    from kitchen.host.campaign import Campaigns
    from kitchen.host.guide import Guide
    from kitchen.text.lines import Line


class SecondEdition(Edition["View", "Event", "Move"]):
    edition, earlier = 2, FirstEdition()
    default_pack = "second-sitting"
    keys = KEYS
    campaign_title = "Restaurant Week"

    @functools.cached_property
    def codec(self) -> "Codec[View, Event, Move]":
        from kitchen.games.dinner_rush.second.codec import CODEC

        return CODEC

    def guide(self) -> "Guide[Event]":
        from kitchen.games.dinner_rush.second.guide import GUIDE

        return GUIDE

    def table(self) -> "GameTable":
        from kitchen.games.dinner_rush.second.table import GameTable

        return GameTable()

    def summary(self) -> "Summary[View, Event, Move]":
        from kitchen.games.dinner_rush.second import summary

        return summary

    def timeline(self, frame: "GameFrame", width: int) -> "list[Line]":
        from kitchen.games.dinner_rush.second.summary import stations
        from kitchen.games.dinner_rush.timeline import timeline

        return [*stations(frame), *timeline(frame, width)]

    def campaigns(self) -> "Campaigns":
        from kitchen.games.dinner_rush.week.campaign import Weeks

        return Weeks()

    def exercises(self) -> Sequence[Exercise]:
        from kitchen.games.dinner_rush.second.drills import DRILLS

        note = (
            "You are the Line Cook, and bots do the rest. The lobby has a short shift for any crew."
        )
        label = f"{self.title}, two minutes"
        return [
            *DRILLS,
            Exercise("Short shift", label, note, self.default_players, {"shift": "short"}),
        ]

    def waits_for_the_start(self, move: "Move") -> bool:
        from kitchen.games.dinner_rush.moves import Flip

        return isinstance(move, Flip)

    def levels(self) -> Sequence[Level]:
        return levels.LEVELS

    def roles(self) -> Mapping[str, str]:
        return levels.ROLES

    def harder(self, rules: Mapping[str, str]) -> Level | None:
        return levels.harder(rules)

    def rules_file(self) -> Path:
        return Path(__file__).with_name("rules.md")
