"""Unfinished games and weeks to continue, and finished ones to replay."""

import itertools
import time
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType

from kitchen.core import SaveError
from kitchen.host.campaign import Campaigns, Stored
from kitchen.host.results import saved_games
from kitchen.host.results.saved_games import Listing
from kitchen.storage import files
from kitchen.text.lines import pad
from kitchen.ui.bindings import Hints
from kitchen.ui.screens.listing import Entry, ListPage
from kitchen.ui.screens.menus.campaigns import ShiftsPage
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
Enter continues an unfinished game or week, or replays a finished one. Del deletes a game, and its score.
"""

    def __init__(self) -> None:
        super().__init__()
        self._shown = PAGE_SIZE
        # The file of each entry.
        self._paths: list[Path] = []

    def list_entries(self) -> list[Entry]:
        games, rows = self.navigator.catalogue, []
        weeks = [
            (
                stored.is_over,
                (
                    files.modified(stored.path) / 1e9,
                    stored.path,
                    self._campaign_entry(campaigns, stored),
                ),
            )
            for campaigns in filter(
                None, (game.campaigns() for game in self.navigator.games.values())
            )
            for stored in campaigns.stored()
        ]
        for are_over in (False, True):
            found = saved_games.listings(games, "finished" if are_over else "saves")
            listings = itertools.islice(found, self._shown)
            own = [(listing.date, listing.path, self._entry(listing)) for listing in listings]
            own += [row for is_over, row in weeks if is_over == are_over]
            rows += sorted(own, key=lambda row: row[0], reverse=True)
        self._paths = [path for _, path, _ in rows[: self._shown]]
        entries = [entry for *_, entry in rows[: self._shown]]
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

    def _campaign_entry(self, campaigns: Campaigns, stored: Stored) -> Entry:
        when, path = _date(files.modified(stored.path) / 1e9), stored.path
        if stored.is_damaged:
            return Entry(
                f"Damaged   {when}  {path.name}", partial(self.shell.warn, stored.note), stored.note
            )
        label, note = (
            f"{when}  {pad('Week', 12)} {stored.label}",
            f"{campaigns.title}. {stored.note}",
        )
        if stored.is_over:
            return Entry(
                f"Replay    {label}", lambda: self.shell.open(ShiftsPage(campaigns, stored)), note
            )
        return Entry(
            f"Continue  {label}", partial(self.home.resume_campaign, campaigns, path), note
        )

    def _delete(self, path: Path) -> None:
        try:
            saved_games.delete(path)
        except SaveError as error:
            self.shell.warn(str(error))

    def hints(self) -> Hints:
        return super().hints() | ({"delete": "delete"} if self._paths else {})

    def action_delete(self) -> None:
        if (at := self.options.highlighted or 0) < len(self._paths):
            delete = partial(self._delete, self._paths[at])
            self.shell.open(Question("Delete this game for good?", self.entries[at].label, delete))
