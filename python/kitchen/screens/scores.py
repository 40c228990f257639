"""The scores, worked out from the finished games, so that there is no table to overwrite."""

import asyncio

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from kitchen import saves
from kitchen.games import CATALOGUE
from kitchen.ui.canvas import Line
from kitchen.ui.page import KeyHint, Page
from kitchen.ui.picture import Sheet


def _lines() -> list[Line]:
    lines: list[Line] = []
    for info in CATALOGUE.values():
        sessions = (saved.session for saved in saves.shelved("finished", info.name))
        played = (
            session
            for session in sessions
            if session
            and session.core.is_over
            and session.people
            and session.facts.game == info.name
        )
        rows = info.part("summary").scores(played) or [[("No finished games yet.", "muted")]]
        lines += [[(info.title, "accent bold")], [("─" * 74, "faint")], *rows, []]
    return lines


class ScoresPage(Page):
    heading = "Scores"
    help_text = """# Scores
They come from the finished games that had a person in them. Bots, assists and undo are marked.
"""

    def body(self) -> ComposeResult:
        yield VerticalScroll(Sheet([[("Counting…", "muted")]]), classes="poster")

    def on_mount(self) -> None:
        self.start(self._count)

    async def _count(self) -> None:
        self.query_one(Sheet).show(await asyncio.to_thread(_lines))

    def keys(self) -> list[KeyHint]:
        return [("up down", "scroll"), *super().keys()]
