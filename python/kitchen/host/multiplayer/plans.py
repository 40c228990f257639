"""Prepares a new or saved game to be hosted for guests."""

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
    """A game that is ready to start once its guests have joined."""

    game: str
    roles: Sequence[str]
    players: Sequence[str]
    for_guests: Collection[int]
    # Starts the game with the final player names. It may raise `KitchenError`.
    open: Callable[[Sequence[str]], AnyHost]
    setup: Setup
    # For a resumed game, the password of each guest's seat, or "" if it is not known.
    reserved: Mapping[int, str] = field(default_factory=dict)

    def check_name(self, name: str) -> None:
        """Raises `KitchenError` unless the engine accepts this as a person's name, unchanged."""
        if not is_bot(name):
            players = stand_ins([name, *[None] * (len(self.players) - 1)])
            facts = Session.start(self.setup, players).facts
            if facts.players[0] == name and 0 in facts.people:
                return
        raise KitchenError('A name can\'t start with "bot:".')


def stand_ins(players: Sequence[str | None]) -> list[str]:
    """Replaces each `None` with a placeholder name, to check a game before its guests join."""
    spare = (name for number in range(1, 99) if (name := f"Guest {number}") not in players)
    return [next(spare) if name is None else name for name in players]


def _roles(opener: Opener, session: Session) -> list[str]:
    game_rules, seats = saved_games.rules_of(opener.catalogue, session), len(session.facts.players)
    return [game_rules.seat_title(seat, seats) for seat in range(seats)]


def new(opener: Opener, game: Session | Campaign, for_guests: Collection[int]) -> Plan:
    """Plans a new game. `game` is unplayed, and has placeholder names in the guests' seats."""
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
    """Plans a saved game, reserving its guests' seats or, if it had none, all human seats."""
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
