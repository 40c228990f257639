"""Dinner Rush, by John du Bois."""

import functools
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from kitchen.games.dinner_rush.keys import KEYS
from kitchen.games.kit import Kit
from kitchen.host.outcome import Score
from kitchen.ui.kit import Exercise, Summary

if TYPE_CHECKING:
    from kitchen.core.codec import Codec
    from kitchen.games.dinner_rush.codec import GameFrame
    from kitchen.games.dinner_rush.events import Event
    from kitchen.games.dinner_rush.moves import Move
    from kitchen.games.dinner_rush.table import GameTable
    from kitchen.games.dinner_rush.view import View
    from kitchen.host.guide import Guide
    from kitchen.lab.study import Study
    from kitchen.ui.canvas import Line

_SEAT_TITLES = {
    2: ("Chef + Sous", "Cook + Server"),
    3: ("Chef + Server", "Line Cook", "Sous-Chef"),
    4: ("Head Chef", "Line Cook", "Sous-Chef", "Server"),
}
_RULE_TITLES = {
    "head_chef": "Head Chef level",
    "line_cook": "Line Cook level",
    "sous_chef": "Sous-Chef level",
    "server": "Server level",
    "timer": "Timer, seconds",
    "speed": "Speed, %",
    "wide": "Wider windows",
    "auto_flip": "Automatic flips",
    "practice": None,
}


class DinnerRush(Kit["View", "Event", "Move"]):
    name = "dinner-rush"
    title = "Dinner Rush"
    designer = "John du Bois"
    tagline = "real time · cooperative · 1 to 4 · 7 min"
    pitch = (
        "Four cooks, one keyboard and a sand timer. Throw dice on the grill, stack them with "
        "tongs and get them to the table before they topple."
    )
    cover = (
        [("B6 ", "brown solid")],
        [(" Y4 ", "yellow solid"), (" ", "")],
        [("  G5 ", "green solid")],
        [("╲_________╱", "muted")],
        [("█████████████▌", "accent"), ("░░░░░░░░", "faint")],
    )
    default_pack = "house-menu"
    default_players = ("bot:medium", "You", "bot:medium", "bot:medium")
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

    def study(self) -> "Study":
        from kitchen.games.dinner_rush.report import STUDY

        return STUDY

    def timeline(self, frame: "GameFrame", width: int) -> "list[Line]":
        from kitchen.games.dinner_rush.timeline import timeline

        return timeline(frame, width)

    def exercises(self) -> Sequence[Exercise]:
        from kitchen.games.dinner_rush.drills import DRILLS

        note = (
            "You are the Line Cook, and bots do the rest. The lobby has a short shift for any crew."
        )
        label = f"{self.title}, two minutes"
        return [
            *DRILLS,
            Exercise("Short shift", label, note, self.default_players, {"shift": "short"}),
        ]

    def drill_of(self, rules: Mapping[str, str]) -> str | None:
        practice = rules.get("practice")
        return None if practice in ("off", "kitchen") else practice

    def score(self, view: "View") -> Score:
        drilled = (station.best_streak for station in view.stations if station.role == view.drill)
        return Score(next(drilled, view.cents), view.stars)

    def seat_title(self, seat: int, seats: int) -> str:
        return _SEAT_TITLES[seats][seat]

    def rule_title(self, key: str) -> str | None:
        return _RULE_TITLES.get(key, super().rule_title(key))
