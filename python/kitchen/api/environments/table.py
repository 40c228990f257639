"""The code that the environments share: starting games, spaces, observations and actions."""

import random
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from kitchen import games
from kitchen.api import arguments
from kitchen.core import Action, IllegalActionError, KitchenError
from kitchen.core.session import Session
from kitchen.core.types import TICKS_PER_SECOND
from kitchen.host.results.saved_games import rules_of

RENDER_MODES = ("ansi", "human")
# A shift is rendered as this much of its history.
_RECENT_EVENTS = 8
# In a game with turns, no count is higher than the highest turn limit.
_HIGHEST = 2000


class Table:
    def __init__(self, session: Session, render_mode: str | None) -> None:
        game_rules = rules_of(games.CATALOGUE, session)
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise KitchenError(f"render_mode must be None, 'ansi' or 'human', not {render_mode!r}.")
        self.render_mode, self.parts = render_mode, session.observation_parts()
        self.session, self.is_timed = session, game_rules.facts.real_time
        self.name = f"{game_rules.name.replace('-', '_')}_v0"
        self.agents = [f"player_{seat}" for seat in range(len(session.facts.players))]
        self.actions = session.mask_columns()
        self._seeds = random.Random()

    def action_space(self) -> "spaces.Discrete[Any]":
        return spaces.Discrete(len(self.actions))

    def _box(self, count: int) -> spaces.Box:
        low, high = (-(2**15), 2**15 - 1) if self.is_timed else (0, _HIGHEST)
        return spaces.Box(low, high, (count * self.session.native.setup.shapes()[0],), np.int16)

    def observation_space(self) -> spaces.Dict:
        mask = spaces.Box(0, 1, (len(self.actions),), np.int8)
        return spaces.Dict({"observation": self._box(1), "action_mask": mask})

    def state_space(self) -> spaces.Box:
        return self._box(len(self.agents))

    def state(self) -> NDArray[np.int16]:
        """Every seat's observation, end to end. It is for a critic, since it holds secrets."""
        return np.concatenate(
            [self.session.native.observe(at)[0] for at in range(len(self.agents))]
        )

    def deal(self, players: Sequence[str], seed: int | None) -> None:
        """A seed deals as it does in `new_game`, and also fixes the deals that follow."""
        if seed is not None:
            self._seeds.seed(seed := arguments.seed_or_new(seed))
        own = self._seeds.getrandbits(64) if seed is None else seed
        self.session = Session.start(self.session.native.setup, players, own)

    def observe(self, seat: int) -> dict[str, Any]:
        observation, mask = self.session.native.observe(seat)
        return {"observation": observation, "action_mask": mask}

    def action(self, number: Any) -> Action | None:
        if not hasattr(number, "__index__") or not 0 <= number < len(self.actions):
            raise IllegalActionError(f"There is no action {number}.")
        return self.actions[int(number)]

    def tap(self, action: Action | None, seat: int) -> None:
        """Plays a real-time action, or ignores it if it is not legal now, as for a person."""
        if action and action in self.session.native.legal_actions(seat):
            self.session.native.apply(action, seat)

    def _text(self) -> str:
        game_rules = rules_of(games.CATALOGUE, self.session)
        if self.is_timed:
            events = game_rules.codec.events(self.session, "public")[-_RECENT_EVENTS:]
            seconds = self.session.native.position / TICKS_PER_SECOND
            return "\n".join([*(told.text for told in events), f"{seconds:.1f} s have passed."])
        view = game_rules.codec.view(self.session, "public")
        return "\n".join(game_rules.plain_words().describe(view, self.agents))

    def show(self) -> None:
        """In the mode `human`, each reset and step prints what a watcher sees."""
        if self.render_mode == "human":
            print(self._text())

    def render(self) -> str | None:
        self.show()
        return self._text() if self.render_mode == "ansi" else None
