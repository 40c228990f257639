"""Prepares a new or saved game to be hosted for guests."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kitchen.core.session import Session
from kitchen.host.bots.user_bots import UserBots
from kitchen.host.campaign import Campaign, Campaigns
from kitchen.host.game_rules import AnyGameRules
from kitchen.host.opening import AnyHost, Opener
from kitchen.host.results import saved_games
from kitchen.storage import lobby_state, saves


@dataclass(frozen=True)
class Plan:
    """A game that is ready to start once its guests have joined."""

    title: str
    game: AnyGameRules
    players: Sequence[str]
    for_guests: Collection[int]
    # Starts the game with the final player names. It may raise `KitchenError`.
    open: Callable[[Opener, Sequence[str]], AnyHost]
    # For a resumed game, the password of each guest's seat, or "" if it is not known.
    reserved: Mapping[int, str] = field(default_factory=dict)
    # The users' bots that the host's command line named.
    scripts: UserBots = field(default_factory=dict)


def stand_ins(players: Sequence[str | None]) -> list[str]:
    """Replaces each `None` with a placeholder name, to check a game before its guests join."""
    spare = (name for number in range(1, 99) if (name := f"Guest {number}") not in players)
    return [next(spare) if name is None else name for name in players]


def host_of(opener: Opener, game: Session | Campaign) -> AnyHost:
    return opener.new(game) if isinstance(game, Session) else opener.campaign(game)


def new(opener: Opener, game: Session | Campaign, for_guests: Collection[int]) -> Plan:
    """Plans a new game. `game` is unplayed, and has placeholder names in the guests' seats."""
    session = game if isinstance(game, Session) else game.session
    rules = saved_games.rules_of(opener.catalogue, session)

    def open_with(opener: Opener, names: Sequence[str]) -> AnyHost:
        session.take_over(names, is_rewind=False)
        return host_of(opener, game)

    players = [
        "" if at in for_guests else player for at, player in enumerate(session.facts.players)
    ]
    title = rules.title if isinstance(game, Session) else game.title
    return Plan(title, rules, players, for_guests, open_with, scripts=opener.scripts)


def guests_of(path: Path) -> list[int]:
    """The seats that guests had in a save, if it was hosted here."""
    return lobby_state.load().hosted.get(path.name, [])


def _reopened(
    opener: Opener,
    path: Path,
    session: Session,
    open_it: Callable[[Opener], AnyHost],
    title: str = "",
) -> Plan:
    """Plans a saved game, reserving its guests' seats or, if it had none, all human seats."""
    facts, rules = session.facts, saved_games.rules_of(opener.catalogue, session)
    seats = [seat for seat in guests_of(path) if seat in facts.people] or facts.people
    words = lobby_state.load().seat_words.get(path.name, {})
    reserved = {seat: words.get(seat, "") for seat in seats}
    return Plan(
        title or rules.title, rules, facts.players, seats, lambda own, _: open_it(own), reserved
    )


def resumed(opener: Opener, path: Path) -> Plan:
    return _reopened(opener, path, saves.read(path), lambda own: own.resumed(path))


def resumed_campaign(opener: Opener, campaigns: Campaigns, path: Path) -> Plan:
    (found := campaigns.resume(path)).close()
    return _reopened(
        opener, path, found.session, lambda own: own.campaign(campaigns.resume(path)), found.title
    )
