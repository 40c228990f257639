"""Creates the host for a new game, a guided game, a saved game, a rematch or a replay."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from kitchen.core import setups
from kitchen.core.session import Session
from kitchen.core.types import is_bot
from kitchen.host.autosave import Autosave, PersonalBest, Saver
from kitchen.host.base import Host
from kitchen.host.bots.user_bots import UserBots, replace_absent
from kitchen.host.campaign import Campaign, CampaignHost
from kitchen.host.game_rules import AnyGameRules, Catalogue
from kitchen.host.guide import Guide
from kitchen.host.replay import ReplayHost
from kitchen.host.results import saved_games
from kitchen.host.shift import ShiftHost
from kitchen.host.turns import Tempo, TurnHost
from kitchen.host.writers import Writer
from kitchen.storage import lobby_state, saves
from kitchen.storage.locks import SaveLock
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
    catalogue: Catalogue
    tempo: Tempo = field(default_factory=Tempo)
    # The user-written bots that were named on the command line.
    scripts: UserBots = field(default_factory=dict)
    writer: Writer = field(default_factory=Writer)

    def _host(self, session: Session, saver: Saver, guide: Guide[Any] | None = None) -> AnyHost:
        game_rules = saved_games.rules_of(self.catalogue, session)
        replace_absent(session, self.scripts)
        host: AnyHost = (
            ShiftHost(game_rules, session, saver, guide)
            if game_rules.facts.real_time
            else TurnHost(game_rules, session, saver, guide, self.tempo)
        )
        host.scripts = self.scripts
        return host

    def new(self, session: Session) -> AnyHost:
        game_rules = saved_games.rules_of(self.catalogue, session)
        if drill := game_rules.drill_of(session.facts.rules):
            best = saved_games.drill_bests(self.catalogue).get((drill, session.outcome.edition), 0)
            return self._host(session, PersonalBest(drill, best, self.writer))
        return self._host(
            session, Autosave(saves.fresh_path("saves", game_rules.name), self.writer)
        )

    def campaign(self, campaign: Campaign) -> AnyHost:
        campaign.writer = self.writer
        game_rules = saved_games.rules_of(self.catalogue, campaign.session)
        return CampaignHost(game_rules, campaign, self.scripts)

    def guided(self, game_rules: AnyGameRules, guide: Guide[Any]) -> AnyHost:
        return self._host(
            game_rules.start(lobby_state.load().named(guide.players), guide.rules, seed=guide.seed),
            Saver(),
            guide,
        )

    def resumed(self, path: Path) -> AnyHost:
        """Resumes a save. One from outside the saves folder is continued as a copy."""
        if not saves.is_in("saves", path):
            return self.new(saves.read(path))
        # Lock before reading, so that no other process can change the save in between.
        own = Path(os.path.realpath(path))
        autosave = Autosave(own, self.writer, SaveLock(own))
        try:
            return self._host(saved_games.read_and_migrate(path), autosave)
        except BaseException:
            autosave.close()
            raise

    def rematch(self, session: Session, bot: str = "") -> AnyHost:
        """Starts a new game with the seats rotated. If given, `bot` replaces every bot."""
        players = [bot if bot and is_bot(player) else player for player in session.facts.players]
        return self._again(session, moved_round(players), {})

    def retry(self, session: Session, rules: Mapping[str, str]) -> AnyHost:
        """Starts a new game with the same seats and pack, and these house rules changed."""
        return self._again(session, session.facts.players, rules)

    def _again(self, last: Session, players: Sequence[str], rules: Mapping[str, str]) -> AnyHost:
        """Starts another game. It uses the current tuning, not the last game's."""
        facts, pack = last.facts, last.native.setup.pack
        setup = setups.prepare(
            facts.game,
            pack,
            setups.game_facts(facts.game).with_changes(facts.rules, rules),
            len(players),
        )
        return self.new(Session.start(setup, players))

    def replay(self, session: Session) -> ReplayHost[Any, Any, Any]:
        return ReplayHost(saved_games.rules_of(self.catalogue, session), session)
