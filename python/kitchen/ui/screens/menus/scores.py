"""The scores page. Scores are worked out from the finished games, and not stored."""

from collections.abc import Mapping, Sequence

from textual import work
from textual.worker import get_current_worker

from kitchen.core.outcome import Outcome
from kitchen.host.results import saved_games
from kitchen.host.results.ratings import standings
from kitchen.text.lines import Line, clip
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.screens.reading import ReadingPage
from kitchen.ui.screens.results import rating_lines
from kitchen.ui.widgets.picture import Sheet


def score_lines(games: Mapping[str, AnyGameUI], outcomes: Sequence[Outcome]) -> list[Line]:
    """Builds the score tables from `outcomes`, which must be oldest first."""
    lines: list[Line] = []
    for game in games.values():
        played = [
            outcome
            for outcome in outcomes
            if outcome.game == game.rules.name and outcome.is_over and outcome.people
        ]
        rows = game.scores(played[::-1]) or [[("No finished games yet.", "muted")]]
        lines += [[(game.rules.title, "accent bold")], [("─" * 74, "faint")], *rows, []]
        if played and (bots := game.rules.bot_ratings):
            rated = rating_lines.table(standings(played, bots), bots)
            lines += [[("Ratings, and games won, lost and drawn", "accent")], *rated, []]
        if (campaigns := game.campaigns()) and (groups := campaigns.scores()):
            lines += [[(campaigns.title, "accent bold")], [("─" * 74, "faint")]]
            for title, best in groups:
                lines += [[(clip(title, 74), "bold")], *([(clip(row, 74), "")] for row in best)]
            lines.append([])
    return lines


class ScoresPage(ReadingPage):
    heading = "Scores"
    help_text = """# Scores
They come from the finished games that had a person in them. Bots, assists, hints and undo are marked.

Each name has an Elo rating for each game with turns, which starts at 1000. The bots' ratings never move. A game with a hint, free undo, a replayed move, a handicap or an altered `bot_budget` is not rated.
"""

    def __init__(self) -> None:
        self._sheet = Sheet([[("Counting…", "muted")]])
        super().__init__(self._sheet, "poster")

    def on_mount(self) -> None:
        self._count()

    @work(thread=True)
    def _count(self) -> None:
        navigator, listings, worker = self.navigator, [], get_current_worker()
        for listing in saved_games.listings(navigator.catalogue, "finished"):
            if worker.is_cancelled:
                return
            listings.append(listing)
        self.call_later(
            self._sheet.show, score_lines(navigator.games, saved_games.in_order(listings))
        )
