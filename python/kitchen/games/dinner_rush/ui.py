"""Dinner Rush's `GameUI`: what the shared screens need to show the game."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from kitchen.core.outcome import Outcome
from kitchen.games.dinner_rush import levels
from kitchen.games.dinner_rush.game import RULES
from kitchen.games.dinner_rush.keys import KEYS
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Line
from kitchen.ui.game_ui import Exercise, GameUI, Habits, Level, NextSteps, Prize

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
    "shift": "Length of shift",
    "tips": "Dice kept as tips",
    "diners": "Impatient diners",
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
    tagline = "real time · cooperative · 1 to 4 · 3 to 7 min"
    summary = "Run a kitchen together against the clock. 1 to 4 play, for about 5 minutes."
    pitch = (
        "Call the order, grill the dice, stack them with tongs and reach the table before the "
        "sand runs out. Whoever has a hand free helps the others."
    )
    cover = (
        [(" 6 ", "brown solid")],
        [("  4 ", "yellow solid"), (" ", "")],
        [("  5  ", "green solid")],
        [("╲_________╱", "muted")],
        [("█████████████▌", "accent"), ("░░░░░░░░", "faint")],
    )
    campaign_title = "Restaurant Week"
    pack_title = "menu"

    def table(self) -> "GameTable":
        from kitchen.games.dinner_rush.table import GameTable

        return GameTable()

    def paint_cover(self, scene: "Scene") -> None:
        from kitchen.games.dinner_rush.pixels import cover

        cover.paint(scene)

    def story(
        self, frame: "GameFrame", earlier: Sequence[Outcome] | None, width: int
    ) -> list[Line]:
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
        from kitchen.games.dinner_rush.week.weeks import Weeks

        return Weeks()

    def habits(self, frame: "GameFrame", seat: int) -> Habits | None:
        found = frame.view.players[seat].habits
        return Habits(found.late, found.tries, found.misses, found.is_missing) if found else None

    def exercises(self) -> Sequence[Exercise]:
        from kitchen.games.dinner_rush.drills import DRILLS

        return DRILLS

    def levels(self) -> Sequence[Level]:
        return [*levels.LEVELS.values()]

    def roles(self) -> Mapping[str, str]:
        return levels.ROLES

    def figure(self, seat: int) -> str:
        from kitchen.ui.pixels.people import STAFF

        return STAFF[seat]

    def draw_level(self, at: int, canvas: Canvas) -> None:
        from kitchen.games.dinner_rush.pixels import level_pictures
        from kitchen.ui.pixels.scene import Scene

        if isinstance(canvas, Scene):
            level_pictures.paint(canvas, levels.KEYS[at])
        else:
            is_ours = at < len(levels.LADDER)
            canvas.centre(canvas.height // 2, "▲" * (at + 1) if is_ours else "printed", "accent")

    def next_steps(self, frame: "GameFrame") -> NextSteps:
        return levels.next_steps(frame)

    def rule_words(self, key: str, value: str) -> str:
        from kitchen.games.dinner_rush.text import rule_words

        return levels.LEVELS[value].name if key == "level" else rule_words.say(key, value)

    def rule_title(self, key: str) -> str | None:
        return _RULE_TITLES.get(key, super().rule_title(key))


UI = DinnerRushUI()
