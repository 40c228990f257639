"""The ways to a table with guests: a new game, or a save."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kitchen.core import KitchenError, Setup
from kitchen.core.session import Session
from kitchen.core.types import is_bot
from kitchen.host.campaign import Campaign, Campaigns
from kitchen.host.opening import AnyHost, Opener
from kitchen.host.results import saved_games
from kitchen.storage import lobby_state, saves


@dataclass(frozen=True)
class Plan:
    """A game that waits for its guests."""

    game: str
    roles: Sequence[str]
    players: Sequence[str]
    for_guests: Collection[int]
    # Given the names in the end. It may raise `KitchenError`.
    open: Callable[[Sequence[str]], AnyHost]
    setup: Setup
    # In a game that has begun, the words of each guest's seat. They are empty where none are known.
    reserved: Mapping[int, str] = field(default_factory=dict)

    def check_name(self, name: str) -> None:
        """The engine has the last word on a name, and a guest's must never be one that it refuses."""
        if not is_bot(name):
            players = stand_ins([name, *[None] * (len(self.players) - 1)])
            facts = Session.start(self.setup, players).facts
            if facts.players[0] == name and 0 in facts.people:
                return
        raise KitchenError('A name can\'t start with "bot:".')


def stand_ins(players: Sequence[str | None]) -> list[str]:
    """With a name for each guest's `None`, so that the game can be checked before they come."""
    spare = (name for number in range(1, 99) if (name := f"Guest {number}") not in players)
    return [next(spare) if name is None else name for name in players]


def _roles(opener: Opener, session: Session) -> list[str]:
    game_rules, seats = saved_games.rules_of(opener.catalogue, session), len(session.facts.players)
    return [game_rules.seat_title(seat, seats) for seat in range(seats)]


def new(opener: Opener, game: Session | Campaign, for_guests: Collection[int]) -> Plan:
    """`game` is unplayed, and has stand-ins in the guests' seats."""
    session = game if isinstance(game, Session) else game.session

    def open_with(names: Sequence[str]) -> AnyHost:
        session.take_over(names, is_rewind=False)
        return opener.new(game) if isinstance(game, Session) else opener.campaign(game)

    players = [
        "" if at in for_guests else player for at, player in enumerate(session.facts.players)
    ]
    return Plan(
        session.facts.game,
        _roles(opener, session),
        players,
        for_guests,
        open_with,
        session.native.setup,
    )


def guests_of(path: Path) -> list[int]:
    """The seats that guests had in a save, if it was hosted here."""
    return lobby_state.load().hosted.get(path.name, [])


def _reopened(opener: Opener, path: Path, session: Session, open_it: Callable[[], AnyHost]) -> Plan:
    """The guests' seats are kept for them. If it had no guests, every person's seat is for one."""
    facts = session.facts
    seats = [seat for seat in guests_of(path) if seat in facts.people] or facts.people
    words = lobby_state.load().seat_words.get(path.name, {})
    return Plan(
        facts.game,
        _roles(opener, session),
        facts.players,
        seats,
        lambda _: open_it(),
        session.native.setup,
        {seat: words.get(seat, "") for seat in seats},
    )


def resumed(opener: Opener, path: Path) -> Plan:
    return _reopened(opener, path, saves.read(path), lambda: opener.resumed(path))


def resumed_campaign(opener: Opener, campaigns: Campaigns, path: Path) -> Plan:
    (found := campaigns.resume(path)).close()
    return _reopened(opener, path, found.session, lambda: opener.campaign(campaigns.resume(path)))
