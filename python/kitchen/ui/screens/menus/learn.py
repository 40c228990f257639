"""The guided games, the puzzles, and each game's own exercises."""

from functools import partial

from kitchen.host.results import saved_games
from kitchen.storage import lobby_state
from kitchen.ui.screens.listing import Entry, ListPage

_DAILY = "Pick the best of three moves. Everyone gets the same position, and a new one each day."
_OWN = "The coach looks through your finished games, and gives you another try at each bad move."


class LearnPage(ListPage):
    heading = "Learn"
    help_text = """# Learn
A lesson runs on the real rules, and waits for you at each step.

A drill feeds one role with no game to lose. Its score is your longest run of good taps.

A puzzle asks for the best move in a position, and then the coach says why.
"""

    def list_entries(self) -> list[Entry]:
        games, bests = (
            self.navigator.games.values(),
            saved_games.drill_bests(self.navigator.catalogue),
        )
        rows = [
            (
                "Lesson",
                title,
                partial(self.home.start_guide, game, title),
                game.roles().get(title, game.pitch),
            )
            for game in games
            for title in game.rules.guides()
        ]
        for game in games:
            edition = game.rules.facts.edition
            for kind, label, note, players, rules in game.exercises():
                if drill := game.rules.drill_of(rules):
                    label = f"{label:<13} your best: {bests.get((drill, edition), 0)} in a row"
                    earlier = (old for old in range(1, edition) if (drill, old) in bests)
                    note += "".join(
                        f" In edition {old} your best was {bests[drill, old]}." for old in earlier
                    )
                rows.append(
                    (
                        kind,
                        label,
                        partial(self.home.start, game, lobby_state.load().named(players), rules),
                        note,
                    )
                )
        for game in (game for game in games if game.rules.facts.has_coach):
            title, start = game.rules.title, partial(self.home.start_puzzle, game)
            rows += [
                ("Puzzle", f"{title}: today's", partial(start, True), _DAILY),
                ("Puzzle", f"{title}: your own blunders", partial(start, False), _OWN),
            ]
        following = [kind for kind, *_ in [*rows[1:], rows[-1]]]
        return [
            Entry(f"{kind:<14}{label}", start, note, ends_group=kind != after)
            for (kind, label, start, note), after in zip(rows, following, strict=True)
        ]
