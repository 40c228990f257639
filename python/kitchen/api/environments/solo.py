"""The Gymnasium environment, in which one agent plays with the built-in bots."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from kitchen.api.environments.table import RENDER_MODES, Table
from kitchen.core import BEAT, IllegalActionError, KitchenError
from kitchen.host.bots.user_bots import play_turns

# Under a tight turn limit the bots can end a game before the learner has had a turn.
_MOST_DEALS = 1000
Seen = dict[str, Any]


class Solo(gymnasium.Env[Seen, Any]):
    def __init__(self, table: Table, seat: int, render_mode: str | None) -> None:
        self._table, self._seat, self._players = table, seat, table.session.facts.players
        self.render_mode, self.actions = render_mode, table.actions
        self.metadata = {"render_modes": [] if table.is_timed else [*RENDER_MODES], "render_fps": 1}
        self.action_space, self.observation_space = table.action_space(), table.observation_space()
        self._is_live = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Seen, dict[str, Any]]:
        super().reset(seed=seed)
        for _ in range(_MOST_DEALS):
            self._table.deal(self._players, int(self.np_random.integers(2**63)))
            play_turns(self._table.session, {})
            if not self._table.session.native.is_over:
                self._is_live = True
                return self._table.observe(self._seat), {}
        raise KitchenError("With these rules the game ends before the learner's first turn.")

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that Stable-Baselines3's masked learners look for."""
        return np.array(self._table.observe(self._seat)["action_mask"], np.bool_)

    def step(self, action: Any) -> tuple[Seen, float, bool, bool, dict[str, Any]]:
        if not self._is_live:
            raise KitchenError("No game is under way. Call reset().")
        table, native = self._table, self._table.session.native
        chosen, before = table.action(action), native.rewards()[self._seat]
        if table.is_timed:
            table.tap(chosen, self._seat)
            native.run(BEAT)
        elif chosen:
            try:
                native.apply(chosen, self._seat)
            except IllegalActionError as refusal:
                # Gymnasium's tools try any action, so an illegal one forfeits rather than raises.
                self._is_live = False
                return table.observe(self._seat), -1.0, True, False, {"illegal": str(refusal)}
            play_turns(table.session, {})
        self._is_live = not (native.is_over or table.is_cut_short)
        reward = native.rewards()[self._seat] - before
        return table.observe(self._seat), reward, native.is_over, table.is_cut_short, {}

    def render(self) -> Any:
        return self.render_mode and self._table.render()
