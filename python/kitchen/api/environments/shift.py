"""The PettingZoo parallel environment for Dinner Rush, where all agents act at once."""

from collections.abc import Mapping
from typing import Any

from pettingzoo import ParallelEnv

from kitchen.api.environments.table import RENDER_MODES, Table
from kitchen.core import BEAT, KitchenError

ByAgent = dict[str, Any]


class Shift(ParallelEnv):  # type: ignore[misc]
    def __init__(self, table: Table) -> None:
        if not table.is_timed:
            raise KitchenError(f"{table.session.facts.game} is played in turns, so use env.")
        self._table, self.render_mode, self.actions = table, table.render_mode, table.actions
        self.parts, self.state_space = table.parts, table.state_space()
        self.metadata = {
            "name": table.name,
            "render_modes": [*RENDER_MODES],
            "is_parallelizable": True,
        }
        self.possible_agents = table.agents
        self.agents: list[str] = []
        self.action_spaces = {agent: table.action_space() for agent in table.agents}
        self.observation_spaces = {agent: table.observation_space() for agent in table.agents}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def _observations(self) -> ByAgent:
        return {agent: self._table.observe(seat) for seat, agent in enumerate(self.agents)}

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[ByAgent, ByAgent]:
        self._table.deal(self.possible_agents, seed)
        self.agents = list(self.possible_agents)
        self._table.show()
        return self._observations(), {agent: {} for agent in self.agents}

    def step(self, actions: ByAgent) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        """Advances by one beat. An agent that is missing from `actions` waits."""
        table, native, agents = self._table, self._table.session.native, self.agents
        if not agents:
            raise KitchenError("No shift is under way. Call reset().")
        if strangers := [agent for agent in actions if agent not in agents]:
            raise KitchenError(f"There is no agent {strangers[0]!r}.")
        taps = [table.action(actions[agent]) if agent in actions else None for agent in agents]
        before = native.rewards()[0]
        for seat, tap in enumerate(taps):
            table.tap(tap, seat)
        native.advance(BEAT)
        table.show()
        observations = self._observations()
        if native.is_over or native.is_cut_short:
            self.agents = []
        return (
            observations,
            dict.fromkeys(agents, native.rewards()[0] - before),
            dict.fromkeys(agents, native.is_over),
            dict.fromkeys(agents, native.is_cut_short),
            {agent: {} for agent in agents},
        )

    def state(self) -> Any:
        return self._table.state()

    def render(self) -> str | None:
        return self._table.render()
