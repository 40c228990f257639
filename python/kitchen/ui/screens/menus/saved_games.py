"""Unfinished games to continue, and finished ones to replay."""

import itertools
import time
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from kitchen.core import SaveError
from kitchen.host.results import saved_games
from kitchen.host.results.saved_games import Listing
from kitchen.text.lines import pad
from kitchen.ui.bindings import Hints
from kitchen.ui.screens.listing import Entry, ListPage
from kitchen.ui.screens.question import Question

PAGE_SIZE = 100


def _date(seconds: float) -> str:
    try:
        return time.strftime("%d %b %H:%M", time.localtime(seconds))
    except (OverflowError, OSError):
        # A file system can hold a date that the calendar can't.
        return "no date".ljust(12)


class SavedGamesPage(ListPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("delete", "delete", "Delete the chosen game", priority=True)
    ]
    heading = "Saved games"
    help_text = """# Saved games
Enter continues an unfinished game, or replays a finished one. Del deletes a game, and its score.
"""

    def __init__(self) -> None:
        super().__init__()
        self._shown = PAGE_SIZE
        self._listings: list[Listing] = []

    def list_entries(self) -> list[Entry]:
        games = self.navigator.catalogue
        folders = saved_games.listings(games, "saves"), saved_games.listings(games, "finished")
        self._listings = [*itertools.islice(itertools.chain(*folders), self._shown)]
        entries = [*map(self._entry, self._listings)]
        if len(entries) == self._shown:
            entries.append(Entry("Older games…", self._show_more))
        note = "Every game that you play saves itself, and is listed here."
        return entries or [Entry("No games yet", self.action_back, note)]

    def _show_more(self) -> None:
        self._shown += PAGE_SIZE
        self.on_screen_resume()

    def _entry(self, listing: Listing) -> Entry:
        path, date, outcome, problem = listing
        when, shell = _date(date), self.shell
        if outcome is None:
            return Entry(f"Damaged   {when}  {path.name}", partial(shell.warn, problem), problem)
        game, players = self.navigator.games[outcome.game], ", ".join(outcome.titles)
        label, note = f"{when}  {pad(game.rules.title, 12)} ", f"With {players}."
        if outcome.is_over:
            headline = game.headline(outcome)
            return Entry(f"Replay    {label}{headline}", partial(self.home.replay_save, path), note)
        return Entry(f"Continue  {label}{players}", partial(self.home.resume_save, path), note)

    def _delete(self, listing: Listing) -> None:
        try:
            saved_games.delete(listing.path)
        except SaveError as error:
            self.shell.warn(str(error))

    def hints(self) -> Hints:
        return super().hints() | ({"delete": "delete"} if self._listings else {})

    def action_delete(self) -> None:
        if (at := self.options.highlighted or 0) < len(self._listings):
            delete = partial(self._delete, self._listings[at])
            self.shell.open(Question("Delete this game for good?", self.entries[at].label, delete))
