"""The page before the lobby, which describes the roles and offers named levels."""

from functools import partial

from textual.app import ComposeResult

from kitchen.storage import lobby_state
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.screens.listing import Entry, ListPage
from kitchen.ui.widgets.roles import Roles


class LevelsPage(ListPage):
    help_text = """# Levels
A level is a set of house rules. The form comes next, where you choose who plays and can change any of them.
"""

    def __init__(self, game: AnyGameUI) -> None:
        super().__init__()
        self.game, self.heading = game, game.rules.title
        self.add_class("levels")

    def body(self) -> ComposeResult:
        yield Roles(self.game.roles())
        yield from super().body()

    def explain(self) -> str:
        return f"{self.help_text}\n{self.game.rules.rules_text()}"

    def list_entries(self) -> list[Entry]:
        show, game = self.home.show_form, self.game
        entries = [
            Entry(name, partial(show, game, rules), note) for name, note, rules in game.levels()
        ]
        if game.rules.name in lobby_state.load().lobbies:
            entries.insert(0, Entry("As last time", partial(show, game), "The same house rules."))
        return entries
