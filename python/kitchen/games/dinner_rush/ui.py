"""Dinner Rush's `GameUI`: what the shared screens need to show the game."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from kitchen.core.outcome import Outcome
from kitchen.games.dinner_rush import levels
from kitchen.games.dinner_rush.game import RULES
from kitchen.games.dinner_rush.keys import KEYS
from kitchen.text.lines import Line
from kitchen.ui.game_ui import Exercise, GameUI, Habits, Level, Prize

if TYPE_CHECKING:
    from kitchen.games.dinner_rush.table import GameTable
    from kitchen.games.dinner_rush.types import GameFrame
    from kitchen.games.dinner_rush.types.events import Event
    from kitchen.games.dinner_rush.types.moves import Move
    from kitchen.games.dinner_rush.types.view import View
    from kitchen.host.campaign import Campaigns
    from kitchen.ui.pixels.scene import Scene

_RULE_TITLES = {
    "head_chef": "Head Chef level",
    "line_cook": "Line Cook level",
    "sous_chef": "Sous-Chef level",
    "server": "Server level",
    "timer": "Timer, seconds",
    "speed": "Speed, %",
    "wide": "Wider windows",
    "auto_flip": "Automatic flips",
    "notes": "Notes",
    "simple": "Simple recipes",
    "requests": "Special requests",
    "level": None,
    "practice": None,
    "habit": None,
}


class DinnerRushUI(GameUI["View", "Event", "Move"]):
    rules = RULES
    keys = KEYS
    tagline = "real time · cooperative · 1 to 4 · 7 min"
    pitch = (
        "One of you reads the order aloud. The rest have to remember it, grill the dice, stack "
        "them with tongs and reach the table before the sand runs out."
    )
    cover = (
        [(" 6 ", "brown solid")],
        [("  4 ", "yellow solid"), (" ", "")],
        [("  5  ", "green solid")],
        [("╲_________╱", "muted")],
        [("█████████████▌", "accent"), ("░░░░░░░░", "faint")],
    )
    campaign_title = "Restaurant Week"

    def table(self) -> "GameTable":
        from kitchen.games.dinner_rush.table import GameTable

        return GameTable()

    def paint_cover(self, scene: "Scene") -> None:
        from kitchen.games.dinner_rush.pixels import cover

        cover.paint(scene)

    def story(self, frame: "GameFrame", earlier: Sequence[Outcome]) -> list[Line]:
        from kitchen.games.dinner_rush.text import summary

        return summary.story(frame, earlier)

    def headline(self, outcome: Outcome) -> str:
        from kitchen.games.dinner_rush.text import summary

        return summary.headline(outcome)

    def scores(self, outcomes: Sequence[Outcome]) -> list[Line]:
        from kitchen.games.dinner_rush.text.scores import scores

        return scores(outcomes)

    def prize(self, outcome: Outcome) -> Prize:
        from kitchen.games.dinner_rush.text.art import MOST_STARS, dollars

        return Prize(outcome.stars, MOST_STARS, dollars(outcome.points))

    def timeline(self, frame: "GameFrame", width: int) -> list[Line]:
        from kitchen.games.dinner_rush.text.summary import stations
        from kitchen.games.dinner_rush.text.timeline import timeline

        return [*stations(frame), *timeline(frame, width)]

    def campaigns(self) -> "Campaigns":
        from kitchen.games.dinner_rush.week.campaign import Weeks

        return Weeks()

    def habits(self, frame: "GameFrame", seat: int) -> Habits | None:
        found = frame.view.players[seat].habits
        return Habits(found.late, found.tries, found.misses, found.is_missing) if found else None

    def exercises(self) -> Sequence[Exercise]:
        from kitchen.games.dinner_rush.drills import DRILLS

        note = (
            "You are the Line Cook, and bots do the rest. The lobby has a short shift for any crew."
        )
        label = f"{RULES.title}, two minutes"
        return [
            *DRILLS,
            Exercise("Short shift", label, note, RULES.default_players, {"shift": "short"}),
        ]

    def levels(self) -> Sequence[Level]:
        return [*levels.LEVELS.values()]

    def roles(self) -> Mapping[str, str]:
        return levels.ROLES

    def harder(self, rules: Mapping[str, str]) -> Level | None:
        return levels.step(rules, 1)

    def rule_words(self, key: str, value: str) -> str:
        from kitchen.games.dinner_rush.text import rule_words

        return levels.LEVELS[value].name if key == "level" else rule_words.say(key, value)

    def rule_title(self, key: str) -> str | None:
        return _RULE_TITLES.get(key, super().rule_title(key))


UI = DinnerRushUI()
