"""The pages that start, continue and replay a game's campaigns."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.screens.listing import Entry, ListPage
from kitchen.ui.screens.menus import feats
from kitchen.ui.screens.menus.lobby import LobbyPage

if TYPE_CHECKING:
    from kitchen.host.campaign import Campaigns, Stored

MOST_LISTED = 30


class CampaignLobby(LobbyPage):
    has_cards = False

    def __init__(
        self,
        game: AnyGameUI,
        campaigns: "Campaigns",
        grade: int,
        is_daily: bool,
        seed: int | None = None,
    ) -> None:
        self._campaigns, self._grade, self._is_daily, self._seed = campaigns, grade, is_daily, seed
        super().__init__(
            game, remembered_as=f"{game.rules.name} campaign", only_rules=campaigns.assists
        )
        self.heading = (
            f"{campaigns.title}: {'today' if is_daily else campaigns.grades()[grade - 1]}"
        )

    def begin(self, players: Sequence[str | None], rules: Mapping[str, str]) -> None:
        start = partial(
            self._campaigns.start,
            grade=self._grade,
            assists=rules,
            seed=self._seed,
            is_daily=self._is_daily,
        )
        self.home.start_campaign(start, players)


class ShiftsPage(ListPage):
    def __init__(self, campaigns: "Campaigns", stored: "Stored") -> None:
        super().__init__()
        self._campaigns, self._stored, self.heading = campaigns, stored, stored.label

    def list_entries(self) -> list[Entry]:
        replay, stored = (
            partial(self.home.replay_shift, self._campaigns, self._stored.path),
            self._stored,
        )
        go_on = partial(self.home.resume_campaign, self._campaigns, stored.path)
        sequel = [Entry("Go on into overtime", go_on, stored.note)] if stored.has_sequel else []
        return sequel + [
            Entry(f"Replay day {at + 1}", partial(replay, at), stored.note)
            for at in range(max(stored.shifts_played, 1))
        ]


class CampaignsPage(ListPage):
    help_text = """# Restaurant Week
This campaign is ours, and no part of the printed game. A week is five shifts of three minutes, with a choice before each and a shop after.

Winning a week opens the next grade, and feats open new cards and venues. Today's week has them all, and is the same for everyone, by the date in UTC, so friends can compare the line at its end.
"""

    def __init__(self, game: AnyGameUI, campaigns: "Campaigns", seed: int | None = None) -> None:
        super().__init__()
        self._game, self._campaigns, self._seed, self.heading = (
            game,
            campaigns,
            seed,
            campaigns.title,
        )

    def _lobby(self, grade: int, is_daily: bool = False) -> None:
        self.shell.open(CampaignLobby(self._game, self._campaigns, grade, is_daily, self._seed))

    def list_entries(self) -> list[Entry]:
        campaigns, stored = self._campaigns, [*self._campaigns.stored()]
        highest, grades = campaigns.highest_open(), campaigns.grades()
        going = [
            Entry(
                f"Continue: {week.label}",
                partial(self.home.resume_campaign, campaigns, week.path),
                week.note,
            )
            for week in stored
            if not week.is_over
        ]
        fresh = [
            Entry(
                f"New week, grade {at}: {grades[at - 1]}", partial(self._lobby, at), campaigns.pitch
            )
            for at in range(highest, 0, -1)
        ]
        locked = f"Win a week at grade {highest} to open it."
        later = [
            Entry(f"Locked, grade {highest + 1}: {name}", partial(self.shell.warn, locked), locked)
            for name in grades[highest : highest + 1]
        ]
        daily = Entry(
            "Today's week",
            partial(self._lobby, 1, True),
            "The same week for everyone today, at grade 1.",
        )
        past = [
            Entry(f"Replay: {week.label}", partial(self._list_shifts, week), week.note)
            for week in stored
            if week.is_over
        ]
        goals = campaigns.goals()
        note = "Feats open new cards and venues. See what you have earned, and what comes next."
        show_feats = Entry(
            feats.tally(goals), lambda: self.shell.open(feats.FeatsPage(goals)), note
        )
        career = [show_feats] if goals else []
        today = [daily] if campaigns.has_daily and self._seed is None else []
        return [*going[:MOST_LISTED], *fresh, *later, *today, *career, *past[:MOST_LISTED]]

    def _list_shifts(self, stored: "Stored") -> None:
        self.shell.open(ShiftsPage(self._campaigns, stored))
