"""Takeout and Point Chef as PettingZoo AEC environments. It needs the `pettingzoo` extra."""

import os
import random
from collections.abc import Mapping
from typing import Any

from kitchen import games
from kitchen._api import new_game
from kitchen.core import IllegalActionError, KitchenError
from kitchen.core.session import Session, number_of
from kitchen.core.types import Viewer
from kitchen.host.library import book_of

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(
        'kitchen.pettingzoo needs its extra: pip install ".[pettingzoo]" in a clone.'
    ) from error

__all__ = ["env"]

# No count in a view is higher than the highest turn limit.
_HIGHEST = 2000
_RENDER_MODES = ("ansi",)


class _Environment(AECEnv):  # type: ignore[misc]
    def __init__(self, session: Session, render_mode: str | None) -> None:
        super().__init__()
        self._session, self._kit = (
            session,
            book_of(games.CATALOGUE, session),
        )
        self._actions = session.native.setup.every_action()
        self._seeds = random.Random()
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{self._kit.name.replace('-', '_')}_v0",
            "render_modes": [*_RENDER_MODES],
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(len(session.facts.players))]
        self._observer = self._kit.observer([*map(self._kit.codec.move, self._actions)])
        size, count = len(self.observe(self.possible_agents[0])["observation"]), len(self._actions)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                {
                    "observation": spaces.Box(0, _HIGHEST, (size,), np.int16),
                    "action_mask": spaces.Box(0, 1, (count,), np.int8),
                }
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def _view(self, viewer: Viewer) -> Any:
        return self._kit.codec.view(self._session, viewer)

    def observe(self, agent: str) -> dict[str, Any]:
        seat, mask = self.possible_agents.index(agent), np.zeros(len(self._actions), np.int8)
        mask[[number_of(action) for action in self._session.native.legal_actions(seat)]] = 1
        return {
            "observation": np.array(self._observer(self._view(seat), seat), np.int16),
            "action_mask": mask,
        }

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self._session = Session.start(
            self._session.native.setup, self.possible_agents, self._seeds.getrandbits(64)
        )
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = (
            dict.fromkeys(self.agents, 0.0),
            dict.fromkeys(self.agents, 0.0),
        )
        self.terminations, self.truncations = (
            dict.fromkeys(self.agents, False),
            dict.fromkeys(self.agents, False),
        )
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._session.native.to_move or 0]

    def step(self, action: int | None) -> None:
        core = self._session.native
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(self._actions):
            raise IllegalActionError(f"There is no action {action}.")
        core.apply(self._actions[action], None)
        if core.to_move is not None:
            self.agent_selection = self.agents[core.to_move]
            return
        decided = 0 < len(core.winners) < len(self.agents)
        self.rewards = {
            agent: decided * (1.0 if seat in core.winners else -1.0)
            for seat, agent in enumerate(self.agents)
        }
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        return "\n".join(self._kit.words().describe(self._view("public"), self.possible_agents))

    def close(self) -> None:
        """There is nothing to release."""


def env(
    game: str,
    players: int = 2,
    *,
    pack: str | os.PathLike[str] | None = None,
    rules: Mapping[str, object] | None = None,
    render_mode: str | None = None,
) -> Any:
    """An AEC environment with action masks. A win earns 1, a loss -1 and a draw 0."""
    if render_mode is not None and render_mode not in _RENDER_MODES:
        raise KitchenError(f"render_mode must be None or 'ansi', not {render_mode!r}.")
    return OrderEnforcingWrapper(
        _Environment(new_game(game, players, pack=pack, rules=rules)._session, render_mode)
    )
