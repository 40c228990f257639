"""Unfinished games to continue, and finished ones to replay."""

import itertools
import time
from functools import partial

from kitchen import files, saves
from kitchen.games import CATALOGUE
from kitchen.ui.canvas import pad
from kitchen.ui.listing import Entry, ListPage
from kitchen.ui.page import KeyHint, Question

PAGE_SIZE = 100


class LibraryPage(ListPage):
    heading = "Saved games"
    help_text = """# Saved games
Enter continues an unfinished game, or replays a finished one. Del deletes a game, and its score.
"""

    def __init__(self) -> None:
        super().__init__()
        self._shown = PAGE_SIZE
        self._saves: list[saves.Saved] = []

    def list_entries(self) -> list[Entry]:
        everything = itertools.chain(saves.shelved("saves"), saves.shelved("finished"))
        self._saves = list(itertools.islice(everything, self._shown))
        entries = [self._entry(saved) for saved in self._saves]
        if len(entries) == self._shown:
            entries.append(Entry("Older games…", self._show_more))
        return entries or [
            Entry(
                "No games yet",
                self.close,
                "Every game that you play saves itself, and is listed here.",
            )
        ]

    def _show_more(self) -> None:
        self._shown += PAGE_SIZE
        self.on_screen_resume()

    def _entry(self, saved: saves.Saved) -> Entry:
        when, session = time.strftime("%d %b %H:%M", time.localtime(saved.modified)), saved.session
        if session is None:
            return Entry(
                f"Damaged   {when}  {saved.path.name}",
                partial(self.shell.warn, saved.problem),
                saved.problem,
            )
        info = CATALOGUE[session.facts.game]
        label = f"{when}  {pad(info.title, 12)} "
        players = f"With {', '.join(session.facts.titles)}."
        if session.core.is_over:
            return Entry(
                f"Replay    {label}{info.part('summary').headline(session)}",
                partial(self.shell.show_replay, session),
                players,
            )
        return Entry(
            f"Continue  {label}{', '.join(session.facts.titles)}",
            partial(self.shell.play, session, resumed=saved.path),
            players,
        )

    def _delete(self, saved: saves.Saved) -> None:
        try:
            saved.path.unlink(missing_ok=True)
        except OSError as error:
            self.shell.warn(f"Not deleted: {files.cause(error)}.")

    def keys(self) -> list[KeyHint]:
        return [*super().keys(), ("delete", "delete")]

    def press(self, key: str, time: float) -> None:
        at = self.options.highlighted or 0
        if key == "delete" and at < len(self._saves):
            self.app.push_screen(
                Question(
                    "Delete this game for good?",
                    self.entries[at].label,
                    partial(self._delete, self._saves[at]),
                )
            )
        else:
            super().press(key, time)
