"""Before a lobby's form: what each role does, and a few named levels."""

from functools import partial

from textual.app import ComposeResult

from kitchen.storage import lobby_state
from kitchen.ui.game_ui import AnyKit
from kitchen.ui.screens.listing import Entry, ListPage
from kitchen.ui.widgets.roles import Roles


class LevelsPage(ListPage):
    help_text = """# Levels
A level is a set of house rules. The form comes next, where you choose who plays and can change any of them.
"""

    def __init__(self, kit: AnyKit) -> None:
        super().__init__()
        self.kit, self.heading = kit, kit.title
        self.add_class("levels")

    def body(self) -> ComposeResult:
        yield Roles(self.kit.roles())
        yield from super().body()

    def explain(self) -> str:
        return f"{self.help_text}\n{self.kit.rules_text()}"

    def list_entries(self) -> list[Entry]:
        show, kit = self.home.show_form, self.kit
        entries = [
            Entry(name, partial(show, kit, rules), note) for name, note, rules in kit.levels()
        ]
        if kit.name in lobby_state.load().lobbies:
            entries.insert(0, Entry("As last time", partial(show, kit), "The same house rules."))
        if kit.earlier:
            note = "The game as it was first released, with scores of its own."
            entries.append(Entry("First edition", partial(show, kit.earlier, {}), note))
        return entries
