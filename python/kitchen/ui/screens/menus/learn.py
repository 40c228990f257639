"""The guided games, and each game's own exercises."""

from functools import partial

from kitchen.host.results import saved_games
from kitchen.ui.screens.listing import Entry, ListPage


class LearnPage(ListPage):
    heading = "Learn"
    help_text = """# Learn
A guided game runs on the real rules, and waits for you at each step.

A drill feeds one role with no game to lose. Its score is your longest run of good taps.
"""

    def list_entries(self) -> list[Entry]:
        shell = self.shell
        bests = saved_games.drill_bests(shell.kits)
        rows = [
            ("Guided game", kit.title, partial(self.home.start_guide, kit), kit.pitch)
            for kit in shell.kits.values()
        ]
        for kit in shell.kits.values():
            for kind, label, note, players, rules in kit.exercises():
                if drill := kit.drill_of(rules):
                    label = f"{label:<13} best run: {bests.get(drill, 0)}"
                rows.append((kind, label, partial(self.home.start, kit, players, rules), note))
        following = [kind for kind, *_ in [*rows[1:], rows[-1]]]
        return [
            Entry(f"{kind:<14}{label}", start, note, ends_group=kind != after)
            for (kind, label, start, note), after in zip(rows, following, strict=True)
        ]
