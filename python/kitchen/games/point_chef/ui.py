"""Point Chef's `GameUI`: what the shared screens need to show the game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kitchen.core.outcome import Outcome
from kitchen.games.point_chef.game import RULES
from kitchen.games.point_chef.keys import KEYS
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Line
from kitchen.ui.game_ui import GameUI

if TYPE_CHECKING:
    from kitchen.games.point_chef.table import GameTable
    from kitchen.games.point_chef.types import GameFrame
    from kitchen.games.point_chef.types.events import Event
    from kitchen.games.point_chef.types.moves import Move
    from kitchen.games.point_chef.types.view import View
    from kitchen.storage.packs import Pack
    from kitchen.ui.pixels.scene import Scene

_RULE_TITLES = {"meals": "Meals to win", "head_chef": "Rival Head Chef"}


class PointChefUI(GameUI["View", "Event", "Move"]):
    rules = RULES
    keys = KEYS
    pack_title = "board"
    tagline = "dice race · 1 or 2 · 10 min"
    summary = "A dice race between two restaurants. 2 play."
    pitch = (
        "Two restaurants share one floor. Run three meals to your customer, trip up the other "
        "side's staff, and mind the spills."
    )
    cover = (
        [("( )───( )───", "faint"), ("Wtr 1", "blue solid"), ("───( )───( )", "faint")],
        [("│     │      │      │     │", "faint")],
        [
            ("( )──", "faint"),
            ("spill", "yellow"),
            ("───( )───", "faint"),
            ("Chef2", "pink solid"),
            ("──( )", "faint"),
        ],
        [("│     │      │      │     │", "faint")],
        [("♥2♥", "pink"), ("───( )────( )────( )───", "faint"), ("♥1♥", "blue")],
    )

    def table(self) -> "GameTable":
        from kitchen.games.point_chef.table import GameTable

        return GameTable()

    def paint_cover(self, scene: "Scene") -> None:
        from kitchen.games.point_chef.pixels import cover

        cover.paint(scene)

    def draw_pack(self, pack: "Pack", canvas: Canvas) -> None:
        from kitchen.games.point_chef import board_picture

        board_picture.draw(canvas, pack)

    def story(
        self, frame: "GameFrame", earlier: Sequence[Outcome] | None, width: int
    ) -> list[Line]:
        from kitchen.games.point_chef.text import summary

        return summary.story(frame, width)

    def rule_title(self, key: str) -> str | None:
        return _RULE_TITLES.get(key) or super().rule_title(key)


UI = PointChefUI()
