"""The main menu."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from kitchen.host.results import saved_games
from kitchen.storage import files, lobby_state, locks
from kitchen.ui.bindings import Hints
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.screens.listing import Entry, ListPage
from kitchen.ui.screens.menus.front import Blurb, Front


class MenuPage(ListPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "again", "Play the last game again", priority=True),
        Binding("q", "app.ask_to_quit", priority=True),
    ]
    help_text = """# The menu
Choose with ↑ and ↓ or the mouse, and open with Enter.

- A game opens its lobby, which remembers who played last. Enter again starts it.
- A opens the lobby of the last game played.
- **Learn** has lessons for each game, and drills.
- Games save themselves. **Saved games** lists the unfinished ones, and replays.
- On every screen `?` explains it, Esc goes back, Ctrl+P lists what can be done, Ctrl+S mutes the sound, and Ctrl+C or Ctrl+Q quits.
"""

    def __init__(self) -> None:
        super().__init__()
        self.aside = Blurb(
            lambda: (self.chosen, self._games.get(self.chosen.label if self.chosen else ""))
        )
        self._last: AnyGameUI | None = None
        self._games = {game.rules.title: game for game in self.navigator.games.values()}

    def body(self) -> ComposeResult:
        yield Front(self.options, self.aside)

    def list_entries(self) -> list[Entry]:
        games = self.navigator.games
        self._last = games.get(lobby_state.load().last_game)
        entries = [*filter(None, [self._continue_entry()])]
        entries += [
            Entry(game.rules.title, partial(self._open, game), game.pitch)
            for game in games.values()
        ]
        note = "Our own campaign for {}: five short shifts, a rising rent, and trouble of your own choosing."
        entries += [
            Entry(
                game.campaign_title,
                partial(self._list_campaigns, game),
                note.format(game.rules.title),
            )
            for game in games.values()
            if game.campaign_title
        ]
        return [
            *entries,
            Entry(
                "Play with friends",
                self._open_room,
                "A room for the evening. Friends scan a code, and their phones are their seats. This screen is the table.",
                True,
            ),
            Entry("Learn", self._learn, "Short lessons for each game and role, and drills."),
            Entry(
                "Saved games",
                self._list_saves,
                "Unfinished games to continue, and finished ones to replay and review.",
            ),
            Entry("Scores", self._list_scores, "Wins by name, and the best shifts."),
            Entry("Settings", self._set_up, "Theme, art, keys, the bots' pace, motion and sound."),
            Entry("Quit", self.app.exit, "Until next time."),
        ]

    def _continue_entry(self) -> Entry | None:
        """The entry for the unfinished game or campaign that was played last."""
        games, latest = self.navigator.games, saved_games.latest(self.navigator.catalogue)
        played = files.modified(latest[0]) if latest else -1
        # Campaigns are slow to import, so they are looked at only if one has been played since.
        if saved_games.last_campaign_played() > played:
            for campaigns in filter(None, (game.campaigns() for game in games.values())):
                for one in campaigns.stored():
                    if (
                        one.can_go_on
                        and files.modified(one.path) > played
                        and not locks.is_locked(one.path)
                    ):
                        resume = partial(self.home.resume_campaign, campaigns, one.path)
                        return Entry("Continue", resume, f"{campaigns.title}: {one.label}.", True)
        if not latest:
            return None
        note = f"{games[latest[1].game].rules.title}, with {', '.join(latest[1].titles)}."
        return Entry("Continue", partial(self.home.resume_save, latest[0]), note, True)

    def first_choice(self) -> int:
        if self.options.highlighted is not None and self.options.option_count == len(self.entries):
            return self.options.highlighted
        labels = [entry.label for entry in self.entries]
        return labels.index(self._last.rules.title) if self._last and labels[0] != "Continue" else 0

    def _list_campaigns(self, game: AnyGameUI) -> None:
        from kitchen.ui.screens.menus.campaigns import CampaignsPage

        if campaigns := game.campaigns():
            self.shell.open(CampaignsPage(game, campaigns))

    def _open_room(self) -> None:
        self.home.open_room()

    def _learn(self) -> None:
        from kitchen.ui.screens.menus.learn import LearnPage

        self.shell.open(LearnPage())

    def _list_saves(self) -> None:
        from kitchen.ui.screens.menus.saved_games import SavedGamesPage

        self.shell.open(SavedGamesPage())

    def _list_scores(self) -> None:
        from kitchen.ui.screens.menus.scores import ScoresPage

        self.shell.open(ScoresPage())

    def _set_up(self) -> None:
        from kitchen.ui.screens.menus.settings import SettingsPage

        self.shell.open(SettingsPage())

    def _open(self, game: AnyGameUI) -> None:
        from kitchen.ui.screens.question import Question

        remembered, shell = lobby_state.load(), self.shell
        if game.rules.name in remembered.offered or not game.rules.guides():
            self.home.show_lobby(game)
            return
        remembered.offered.append(game.rules.name)
        lobby_state.save(remembered)
        detail = "A short lesson teaches it as you play. It stays under Learn in the menu."
        guide, lobby = partial(self.home.start_guide, game), partial(self.home.show_lobby, game)
        shell.open(Question(f"New to {game.rules.title}?", detail, guide, lobby))

    def hints(self) -> Hints:
        again = {"again": f"{self._last.rules.title} again"} if self._last else {}
        return super().hints() | again | {"app.ask_to_quit": "quit"}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back" and (action != "again" or self._last is not None)

    def action_again(self) -> None:
        if self._last:
            self.home.show_lobby(self._last)
