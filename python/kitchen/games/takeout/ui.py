"""Takeout's `GameUI`: what the shared screens need to show the game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kitchen.core.outcome import Outcome
from kitchen.games.takeout.game import RULES
from kitchen.games.takeout.keys import KEYS
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Line
from kitchen.ui.game_ui import GameUI

if TYPE_CHECKING:
    from kitchen.games.takeout.table import GameTable
    from kitchen.games.takeout.types import GameFrame
    from kitchen.games.takeout.types.events import Event
    from kitchen.games.takeout.types.moves import Move
    from kitchen.games.takeout.types.view import View
    from kitchen.storage.packs import Pack
    from kitchen.ui.pixels.scene import Scene


class TakeoutUI(GameUI["View", "Event", "Move"]):
    rules = RULES
    keys = KEYS
    pack_title = "deck"
    tagline = "cards · hidden hands · 1 to 4 · 5 min"
    summary = "A card game of stealing dishes. 2 to 4 play."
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

    def table(self) -> "GameTable":
        from kitchen.games.takeout.table import GameTable

        return GameTable()

    def paint_cover(self, scene: "Scene") -> None:
        from kitchen.games.takeout.pixels import cover

        cover.paint(scene)

    def draw_pack(self, pack: "Pack", canvas: Canvas) -> None:
        from kitchen.games.takeout import deck_picture

        deck_picture.draw(canvas, pack)

    def story(
        self, frame: "GameFrame", earlier: Sequence[Outcome] | None, width: int
    ) -> list[Line]:
        from kitchen.games.takeout.text import summary

        return summary.story(frame, width)


UI = TakeoutUI()
