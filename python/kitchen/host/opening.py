"""The ways to a table: a new game, a guide, a save or a rematch."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from kitchen.core import setups
from kitchen.core.session import Session
from kitchen.core.types import SCRIPT, STAND_IN, is_bot
from kitchen.host.autosave import Autosave, PersonalBest, Saver
from kitchen.host.base import Host
from kitchen.host.bots.user_bots import UserBots
from kitchen.host.campaign import Campaign, CampaignHost
from kitchen.host.game_rules import GameRules
from kitchen.host.guide import Guide
from kitchen.host.replay import ReplayHost
from kitchen.host.results import saved_games
from kitchen.host.shift import ShiftHost
from kitchen.host.turns import Tempo, TurnHost
from kitchen.storage import saves
from kitchen.storage.settings import Settings

AnyHost = Host[Any, Any, Any]
T = TypeVar("T")
BOT_SECONDS = {"slow": 1.6, "normal": 0.9, "fast": 0.35, "instant": 0.0}
STEP_SECONDS = 0.12


def moved_round(seats: Sequence[T]) -> list[T]:
    return [seats[-1], *seats[:-1]]


def tempo_of(settings: Settings) -> Tempo:
    step = 0 if settings.is_on("reduced_motion") else STEP_SECONDS
    return Tempo(BOT_SECONDS[settings["bot_pace"]], step)


@dataclass(frozen=True)
class Opener:
    books: saved_games.Books
    tempo: Tempo = field(default_factory=Tempo)
    # The users' own bots that the command line named.
    scripts: UserBots = field(default_factory=dict)

    def _host(self, session: Session, saver: Saver, guide: Guide[Any] | None = None) -> AnyHost:
        book = saved_games.book_of(self.books, session)
        players = session.facts.players
        absent = {it for it in players if it.startswith(SCRIPT) and it not in self.scripts}
        if absent:
            # A save never runs a user's code. The change of player also leaves the game unrated.
            session.take_over([STAND_IN if it in absent else it for it in players])
        host: AnyHost = (
            ShiftHost(book, session, saver, guide)
            if book.facts.real_time
            else TurnHost(book, session, saver, guide, self.tempo)
        )
        host.scripts = self.scripts
        return host

    def new(self, session: Session) -> AnyHost:
        book = saved_games.book_of(self.books, session)
        if drill := book.drill_of(session.facts.rules):
            best = saved_games.drill_bests(self.books).get(drill, 0)
            return self._host(session, PersonalBest(book, drill, best))
        return self._host(session, Autosave(saves.fresh_path("saves", book.name)))

    def campaign(self, campaign: Campaign) -> AnyHost:
        return CampaignHost(saved_games.book_of(self.books, campaign.session), campaign)

    def guided(self, book: GameRules[Any, Any, Any]) -> AnyHost:
        guide = book.guide()
        return self._host(book.start(guide.players, guide.rules, seed=guide.seed), Saver(), guide)

    def resumed(self, path: Path) -> AnyHost:
        """A save from anywhere but our own shelf is left as it is, and goes on as a copy."""
        if not saves.is_on("saves", path):
            return self.new(saves.read(path))
        # Claimed before it is read, so that no other copy moves it on in between.
        autosave = Autosave(Path(os.path.realpath(path)))
        try:
            return self._host(saves.read(path), autosave)
        except BaseException:
            autosave.close()
            raise

    def rematch(self, session: Session, bot: str = "") -> AnyHost:
        """Everyone moves round a seat. A `bot` takes the place of each bot."""
        players = [bot if bot and is_bot(it) else it for it in session.facts.players]
        return self.new(Session.start(session.native.setup, moved_round(players)))

    def retry(self, session: Session, rules: Mapping[str, str]) -> AnyHost:
        """The same seats and pack, with these house rules changed."""
        facts, pack = session.facts, session.native.setup.pack
        setup = setups.prepare(facts.game, pack, facts.rules | dict(rules), len(facts.players))
        return self.new(Session.start(setup, facts.players))

    def replay(self, session: Session) -> ReplayHost[Any, Any, Any]:
        return ReplayHost(saved_games.book_of(self.books, session), session)
