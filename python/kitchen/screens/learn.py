"""The guided games and the drills."""

from functools import partial

from kitchen.games import CATALOGUE
from kitchen.games.dinner_rush import drills
from kitchen.games.dinner_rush.view import ROLE_TITLES
from kitchen.screens.menu import start_guide
from kitchen.ui.listing import Entry, ListPage


class LearnPage(ListPage):
    heading = "Learn"
    help_text = """# Learn
A guided game runs on the real rules, and waits for you at each step.

A drill feeds one Dinner Rush role with no shift to lose. Its score is your longest run of good taps.
"""

    def list_entries(self) -> list[Entry]:
        rush, last = CATALOGUE["dinner-rush"], list(CATALOGUE)[-1]
        guides = [
            Entry(
                f"Guided game   {info.title}",
                partial(start_guide, self, info),
                info.pitch,
                info.name == last,
            )
            for info in CATALOGUE.values()
        ]
        practice = [
            Entry(
                f"Drill         {title:<13} best run: {drills.best(role)}",
                partial(self._drill, role),
                drills.AIMS[role],
                role == "server",
            )
            for role, title in ROLE_TITLES.items()
        ]
        short = Entry(
            "Short shift   Dinner Rush, two minutes",
            lambda: self.shell.play(rush.start(rush.default_players, {"shift": "short"})),
            "You are the Line Cook, and bots do the rest. The lobby has a short shift for any crew.",
        )
        return [*guides, *practice, short]

    def _drill(self, role: str) -> None:
        self.shell.play(drills.start(role))
