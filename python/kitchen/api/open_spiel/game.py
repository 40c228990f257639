"""Takeout and Point Chef as OpenSpiel games.

The core rolls its own dice, so a chance node's outcome is a seed for them. A game starts with a few
that make the seed of its deal. Where nothing is hidden, another comes before each roll, so that a
search can't see the dice ahead.
"""

import functools
from typing import Any, NamedTuple, Self, cast

import numpy as np
import pyspiel

from kitchen import games
from kitchen.api import arguments
from kitchen.core import Action, Setup
from kitchen.core.session import Session
from kitchen.core.types import MAX_SEED

OUTCOMES, DEALING_NODES = 36, 8
_EVEN_ODDS = [(outcome, 1 / OUTCOMES) for outcome in range(OUTCOMES)]
# No turn has more actions and chance nodes than this.
_LONGEST_TURN = 100


def short_name(game: str) -> str:
    return f"kitchen_{game.replace('-', '_')}"


def game_type(name: str) -> Any:
    rules, kinds = games.find(name), pyspiel.GameType
    hidden, shown = kinds.Information.IMPERFECT_INFORMATION, kinds.Information.PERFECT_INFORMATION
    return kinds(
        short_name=short_name(name),
        long_name=f"Kitchen's {rules.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=hidden if rules.has_secrets else shown,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=rules.facts.most,
        min_num_players=rules.facts.least,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": 2, "pack": ""},
    )


@functools.lru_cache(maxsize=32)
def _numbers(setup: tuple[str, bytes]) -> tuple[list[Action], dict[Action, int]]:
    actions = Setup.restore(*setup).every_action()
    return actions, {action: number for number, action in enumerate(actions)}


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    name: str

    def __init__(self, params: dict[str, Any] | None = None, setup: Setup | None = None) -> None:
        given = {"players": 2, "pack": "", **(params or {})}
        pack = given["pack"] or None
        self.setup = (
            setup or arguments.start(self.name, given["players"], 0, pack, None).native.setup
        )
        self.actions, self.numbers = _numbers(self.setup.freeze())
        self.has_secrets = games.find(self.name).has_secrets
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.actions),
            max_chance_outcomes=OUTCOMES,
            num_players=self.setup.seats,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=int(self.setup.rules["turn_limit"]) * _LONGEST_TURN,
        )
        super().__init__(game_type(self.name), info, given)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, Position())

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "Observer":
        return Observer(self.setup.shapes()[0])


class Position(NamedTuple):
    """Neither it nor its session ever changes, so clones share them."""

    session: Session | None = None
    # The outcomes that make the deal's seed, so far.
    digits: tuple[int, ...] = ()
    # An action that waits for its roll.
    rolling: Action | None = None

    def __deepcopy__(self, memo: object) -> Self:
        return self


def payoffs(winners: list[int], seats: int) -> list[float]:
    """A lone winner gets 1, and the losers share -1."""
    if len(winners) in (0, seats):
        return [0.0] * seats
    won, lost = 1 / len(winners), -1 / (seats - len(winners))
    return [won if seat in winners else lost for seat in range(seats)]


def _rolls(session: Session, action: Action) -> bool:
    """A checksum covers the dice to come, so it shows whether an action has used any."""
    (after := session.native.imagine(0, 0)).apply(action, None)
    return after.checksum != after.imagine(0, 0).checksum


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame, position: Position) -> None:
        super().__init__(game)
        self.position = position

    def current_player(self) -> int:
        session, _, rolling = self.position
        if session is None or rolling:
            return int(pyspiel.PlayerId.CHANCE)
        mover = session.native.to_move
        return int(pyspiel.PlayerId.TERMINAL) if mover is None else mover

    def is_terminal(self) -> bool:
        return bool(self.position.session and self.position.session.native.is_over)

    def returns(self) -> list[float]:
        session = self.position.session
        return payoffs(session.native.winners if session else [], self.num_players())

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [*_EVEN_ODDS]

    def _legal_actions(self, player: int) -> list[int]:
        assert self.position.session
        numbers = self.get_game().numbers
        return sorted(numbers[it] for it in self.position.session.native.legal_actions(player))

    def _deal(self, digits: tuple[int, ...]) -> Position:
        if len(digits) < DEALING_NODES:
            return Position(digits=digits)
        seed = functools.reduce(lambda total, digit: total * OUTCOMES + digit, digits)
        names = [f"Player {seat}" for seat in range(self.num_players())]
        return Position(Session.start(self.get_game().setup, names, seed))

    def _apply_action(self, number: int) -> None:
        session, digits, rolling = self.position
        if session is None:
            self.position = self._deal((*digits, number))
        elif rolling:
            after = session.native.imagine(0, (session.native.checksum + number) & MAX_SEED)
            after.apply(rolling, None)
            self.position = Position(Session(after))
        else:
            action = self.get_game().actions[number]
            if not self.get_game().has_secrets and _rolls(session, action):
                self.position = Position(session, (), action)
            else:
                (after := session.native.copy()).apply(action, None)
                self.position = Position(Session(after))

    def _action_to_string(self, player: int, number: int) -> str:
        is_chance = player == pyspiel.PlayerId.CHANCE
        return f"Seed {number}" if is_chance else str(self.get_game().actions[number])

    def resample_from_infostate(self, player: int, sampler: Any) -> "SpielState":
        """A game that fits what the player knows, as ISMCTS needs."""
        state, session = self.clone(), self.position.session
        if session:
            imagined = Session(session.native.imagine(player, int(sampler() * 2**53)))
            state.position = self.position._replace(session=imagined)
        return cast(SpielState, state)

    def seen_by(self, viewer: int | str) -> str:
        session, digits, rolling = self.position
        if session is None:
            return f"Dealing, step {len(digits) + 1}"
        return session.native.view(viewer) + (f" before the roll of {rolling}" if rolling else "")

    def __str__(self) -> str:
        return self.seen_by("everything")


class Observer:
    """A view holds all that its seat can use of the past, so it is the information state too."""

    def __init__(self, size: int) -> None:
        self.tensor = np.zeros(size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        session = state.position.session
        self.tensor[:] = session.native.observe(player)[0] if session else 0

    def string_from(self, state: SpielState, player: int) -> str:
        return f"Seat {player}: {state.seen_by(player)}"


class Takeout(SpielGame):
    name = "takeout"


class PointChef(SpielGame):
    name = "point-chef"


GAMES = {game.name: game for game in (Takeout, PointChef)}
