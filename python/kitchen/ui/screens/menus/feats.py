"""The page of a campaign's feats: what comes next, what is earned, and what each opens."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kitchen.text.canvas import Canvas
from kitchen.text.lines import pad
from kitchen.ui.bindings import Hints
from kitchen.ui.screens.listing import Entry, ListPage

if TYPE_CHECKING:
    from kitchen.host.campaign import Goal


def tally(goals: "Sequence[Goal]") -> str:
    return f"Feats: {sum(goal.is_earned for goal in goals)} of {len(goals)} earned"


class FeatsPage(ListPage):
    help_text = """# Feats
Each feat adds cards or a venue to the weeks that you start after it. The nearest come first.

They are worked out from your stored weeks, won or lost, that had a person in the crew. Today's week has every card, whatever you have earned.
"""

    def __init__(self, goals: "Sequence[Goal]") -> None:
        super().__init__()
        self._goals, self.heading = goals, tally(goals)
        self.aside.styles.height = 5

    def list_entries(self) -> list[Entry]:
        def entry(goal: "Goal") -> Entry:
            mark = "✓" if goal.is_earned else f"{goal.best}/{goal.least}"
            verb = "Opened" if goal.is_earned else "Opens"
            note = "\n".join(f"{verb} {name}. {words}" for name, words in goal.opens.items())
            return Entry(f"{pad(goal.name, 19)} {mark:>7}  {goal.task}", lambda: None, note)

        return [*map(entry, self._goals)]

    def _paint_note(self, canvas: Canvas) -> None:
        y, canvas = 0, canvas.centred(78, canvas.height)
        for text in self.chosen.note.splitlines() if self.chosen else ():
            y = canvas.paragraph(y, text, "accent", centre=True)

    def hints(self) -> Hints:
        return {action: words for action, words in super().hints().items() if action != "open"}
