"""The PettingZoo AEC environment for the turn-based games, Takeout and Point Chef."""

from collections.abc import Mapping
from typing import Any

from pettingzoo import AECEnv

from kitchen.api.environments.table import RENDER_MODES, Table
from kitchen.core import KitchenError


class Turns(AECEnv):  # type: ignore[misc]
    def __init__(self, table: Table) -> None:
        super().__init__()
        if table.is_timed:
            raise KitchenError(
                f"{table.session.facts.game} is played in real time, so use parallel_env."
            )
        self._table, self.render_mode, self.actions = table, table.render_mode, table.actions
        self.parts, self.state_space = table.parts, table.state_space()
        self.metadata = {
            "name": table.name,
            "render_modes": [*RENDER_MODES],
            "is_parallelizable": False,
        }
        self.possible_agents = table.agents
        self.action_spaces = {agent: table.action_space() for agent in table.agents}
        self.observation_spaces = {agent: table.observation_space() for agent in table.agents}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> dict[str, Any]:
        return self._table.observe(self.possible_agents.index(agent))

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        self._table.deal(self.possible_agents, seed)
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
        self.agent_selection = self.agents[self._table.session.native.to_move or 0]
        self._table.show()

    def step(self, action: int | None) -> None:
        core = self._table.session.native
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if chosen := self._table.action(action):
            core.apply(chosen, None)
            self._table.show()
        if (mover := core.to_move) is not None:
            self.agent_selection = self.agents[mover]
            return
        self.rewards = dict(zip(self.agents, core.rewards(), strict=True))
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()

    def state(self) -> Any:
        return self._table.state()

    def render(self) -> str | None:
        return self._table.render()

    def close(self) -> None:
        """There is nothing to release."""
