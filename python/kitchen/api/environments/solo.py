"""The Gymnasium environment, in which one agent plays with bots."""

from collections.abc import Callable, Mapping
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from kitchen.api.environments.table import RENDER_MODES, Table
from kitchen.api.game import Seat
from kitchen.core import BEAT, Action, IllegalActionError, KitchenError
from kitchen.host.bots.user_bots import play_turns

# Under a tight turn limit the bots can end a game before the learner has had a turn.
_MOST_DEALS = 1000
Seen = dict[str, Any]


class Solo(gymnasium.Env[Seen, Any]):
    def __init__(
        self, table: Table, seat: int, callables: Mapping[int, Callable[..., Any]]
    ) -> None:
        """`callables` has the bots that are not built in, by seat."""
        self._table, self._seat, self._players = table, seat, table.session.facts.players
        self._callables, self.parts = callables, table.parts
        self.render_mode, self.actions = table.render_mode, table.actions
        self.metadata = {"render_modes": [*RENDER_MODES], "render_fps": 1}
        self.action_space, self.observation_space = table.action_space(), table.observation_space()
        self._is_live = False

    def _ask(self, seat: int) -> Any:
        answer = self._callables[seat](Seat(self._table.session.known_to(seat), seat, 0))
        if not isinstance(answer, Action) and not (answer is None and self._table.is_timed):
            raise KitchenError(f"The bot in seat {seat} returned {answer!r:.200}, not an Action.")
        return answer

    def _let_others_move(self) -> None:
        session = self._table.session
        play_turns(session, {})
        while (mover := session.native.to_move) is not None and mover in self._callables:
            if (answer := self._ask(mover)) not in session.native.legal_actions(mover):
                raise IllegalActionError(f'The bot in seat {mover} may not play "{answer}" now.')
            session.native.apply(answer, mover)
            play_turns(session, {})

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Seen, dict[str, Any]]:
        super().reset(seed=seed)
        for tries in range(_MOST_DEALS):
            is_given = seed is not None and not tries
            self._table.deal(
                self._players, seed if is_given else int(self.np_random.integers(2**63))
            )
            self._let_others_move()
            if not self._table.session.native.is_over:
                self._is_live = True
                self._table.show()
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
        # If another bot fails, the episode is over.
        self._is_live = False
        if table.is_timed:
            taps = {seat: self._ask(seat) for seat in self._callables} | {self._seat: chosen}
            for seat in sorted(taps):
                table.tap(taps[seat], seat)
            native.run(BEAT)
        elif chosen:
            try:
                native.apply(chosen, self._seat)
            except IllegalActionError as refusal:
                # Gymnasium's tools try any action, so an illegal one forfeits rather than raises.
                return table.observe(self._seat), -1.0, True, False, {"illegal": str(refusal)}
            self._let_others_move()
        table.show()
        self._is_live = not (native.is_over or native.is_cut_short)
        reward = native.rewards()[self._seat] - before
        return table.observe(self._seat), reward, native.is_over, native.is_cut_short, {}

    def state(self) -> NDArray[np.int16]:
        return self._table.state()

    def render(self) -> Any:
        return self._table.render()
