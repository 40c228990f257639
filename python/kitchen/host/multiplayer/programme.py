"""The games that a room can vote for, and the count of its votes."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from kitchen.core.session import Session
from kitchen.host.campaign import Campaign
from kitchen.host.game_rules import AnyGameRules
from kitchen.host.multiplayer.messages import Candidate


class Variant(NamedTuple):
    """A level, a deck, a board or a grade."""

    name: str
    note: str
    start: Callable[[Sequence[str]], Session | Campaign]


class Attraction(NamedTuple):
    title: str
    summary: str
    game: AnyGameRules
    # What its variants are called, such as "level". The first is the usual one.
    kind: str
    variants: Sequence[Variant]


class Ballot:
    def __init__(self, programme: Sequence[Attraction]) -> None:
        self._programme = {attraction.title: attraction for attraction in programme}
        # Each voter's name and choice, the earliest first.
        self.votes: dict[str, str] = {}

    def vote(self, voter: str, title: str) -> None:
        if title in self._programme:
            self.votes.pop(voter, None)
            self.votes[voter] = title

    def winner(self, needed: Collection[str] = ()) -> Attraction | None:
        """The game with most votes, once all of `needed` have voted. A tie goes to the first."""
        if not self.votes or not all(voter in self.votes for voter in needed):
            return None
        return self._programme[Counter(self.votes.values()).most_common(1)[0][0]]

    def candidates(self) -> list[Candidate]:
        return [
            Candidate(
                title, one.summary, [voter for voter, own in self.votes.items() if own == title]
            )
            for title, one in self._programme.items()
        ]
