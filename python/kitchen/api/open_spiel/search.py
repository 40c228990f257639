"""OpenSpiel's own searches, as a bot that sits at our table."""

from collections.abc import Callable
from typing import Any

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

from kitchen.api import arguments
from kitchen.api.game import Seat
from kitchen.api.open_spiel.game import GAMES, Position, SpielState, payoffs
from kitchen.core import Action, KitchenError

# The constant of exploration in OpenSpiel's own example.
_EXPLORATION = 2
_MOST_SIMULATIONS = 10**7


class Rollouts(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """OpenSpiel's one random game for each leaf, played in the core for speed."""

    def evaluate(self, state: SpielState) -> Any:
        session = state.position.session
        assert session
        winners = session.native.random_winners(int(self._random_state.randint(2**31)))
        return np.array(payoffs(winners, state.num_players()))


def search_bot(simulations: int = 1000, seed: int | None = None) -> Callable[[Seat[Any]], Action]:
    """OpenSpiel's MCTS or, where hands are hidden, its ISMCTS. A seed makes it repeatable."""
    simulations = arguments.whole("simulations", simulations, _MOST_SIMULATIONS, 2)
    whim = np.random.RandomState(arguments.seed_or_new(seed) % 2**32)

    def choose(seat: Seat[Any]) -> Action:
        known, legal = seat._known, seat.legal_actions()
        if known.facts.game not in GAMES or not legal:
            raise KitchenError("OpenSpiel's search needs the seat to move in a game with turns.")
        if len(legal) == 1:
            return legal[0]
        game, rollouts = GAMES[known.facts.game](setup=known.native.setup), Rollouts(1, whim)
        if game.has_secrets:
            search = ismcts.ISMCTSBot(game, rollouts, _EXPLORATION, simulations, random_state=whim)
            search.set_resampler(lambda state, at: state.resample_from_infostate(at, whim.rand))
        else:
            search = mcts.MCTSBot(game, _EXPLORATION, simulations, rollouts, random_state=whim)
        return game.actions[int(search.step(SpielState(game, Position(known))))]

    return choose
