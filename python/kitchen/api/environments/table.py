"""The code that the environments share: starting games, spaces, observations and actions."""

import random
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces

from kitchen import games
from kitchen.core import LONGEST, Action, IllegalActionError, KitchenError
from kitchen.core.session import Session
from kitchen.host.results.saved_games import rules_of

RENDER_MODES = ("ansi",)
# In a game with turns, no count is higher than the highest turn limit.
_HIGHEST = 2000


class Table:
    def __init__(self, session: Session, render_mode: str | None) -> None:
        game_rules = rules_of(games.CATALOGUE, session)
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise KitchenError(f"render_mode must be None or 'ansi', not {render_mode!r}.")
        if render_mode:
            game_rules.plain_words()
        self.session, self.is_timed = session, game_rules.facts.real_time
        self.name = f"{game_rules.name.replace('-', '_')}_v0"
        self.agents = [f"player_{seat}" for seat in range(len(session.facts.players))]
        self.actions = session.mask_columns()
        self._seeds = random.Random()

    def action_space(self) -> "spaces.Discrete[Any]":
        return spaces.Discrete(len(self.actions))

    def observation_space(self) -> spaces.Dict:
        numbers, actions = self.session.native.setup.shapes()
        low, high = (-(2**15), 2**15 - 1) if self.is_timed else (0, _HIGHEST)
        return spaces.Dict(
            {
                "observation": spaces.Box(low, high, (numbers,), np.int16),
                "action_mask": spaces.Box(0, 1, (actions,), np.int8),
            }
        )

    def deal(self, players: Sequence[str], seed: int | None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        setup = self.session.native.setup
        self.session = Session.start(setup, players, self._seeds.getrandbits(64))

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

    @property
    def is_cut_short(self) -> bool:
        native = self.session.native
        return self.is_timed and native.position >= LONGEST and not native.is_over

    def render(self) -> str:
        game_rules = rules_of(games.CATALOGUE, self.session)
        return "\n".join(
            game_rules.plain_words().describe(
                game_rules.codec.view(self.session, "public"), self.agents
            )
        )
