"""The animation between two positions, with its timing and sounds."""

from collections.abc import Iterator

from kitchen.games.point_chef.pixels import history
from kitchen.games.point_chef.pixels.pieces import Fall, Walk
from kitchen.games.point_chef.pixels.scene import Action
from kitchen.games.point_chef.types import GameFrame
from kitchen.games.point_chef.types.events import (
    Attacked,
    Delivered,
    Destroyed,
    Placed,
    Roll,
    Spilled,
    Stepped,
)
from kitchen.ui.sound import Sound

STEP_SECONDS, ROLL_SECONDS, FALL_SECONDS = 0.12, 0.4, 0.5
# More new events than this means a jump in a replay, which is not animated.
MOST_NEWS = 12


class Motion:
    """Animates a step, any roll, then any fall. The old board shows until the dice settle."""

    def __init__(self, before: GameFrame, after: GameFrame) -> None:
        self.before, self.after = before, after
        news = [told.event for told in after.events[len(before.events) :]]
        self._news = news if len(news) <= MOST_NEWS else []
        self._roll = ROLL_SECONDS * any(isinstance(event, Roll) for event in self._news)
        self._loser = next((event for event in self._news if isinstance(event, Destroyed)), None)
        self._step = next(
            (event for event in reversed(self._news) if isinstance(event, Stepped)), None
        )
        self._start = (
            history.left_behind(before.view, after.view, self._step.seat) if self._step else None
        )
        dice_and_fall = self._roll + FALL_SECONDS * bool(self._loser)
        self.seconds = dice_and_fall or STEP_SECONDS * bool(self._step)

    def rolling(self, age: float) -> float:
        """The share of the roll that is still to come."""
        return max(1 - age / self._roll, 0) if self._roll else 0

    def action(self, age: float) -> Action:
        step, start, is_rolling = self._step, self._start, bool(self.rolling(age))
        if age >= self.seconds:
            return Action()
        if self._loser and not is_rolling:
            # If no spill was left, the loser stood on a diamond, which can only be its own.
            diamond = self.after.view.board.diamonds[self._loser.seat]
            space = next(
                (event.space for event in self._news if isinstance(event, Spilled)), diamond
            )
            done = (age - self._roll) / FALL_SECONDS
            return Action(fall=Fall(self._loser.seat, self._loser.worker, space, done))
        if not step or start is None:
            return Action()
        walk = Walk(
            start if is_rolling else step.space, start, step.space, min(age / STEP_SECONDS, 1)
        )
        foe = next((event.space for event in self._news if isinstance(event, Attacked)), None)
        return Action(walk, clash=(step.space, foe) if foe is not None and walk.done == 1 else None)

    def sounds(self, has_motion: bool) -> Iterator[Sound]:
        for event in self._news:
            if isinstance(event, Placed | Stepped):
                yield Sound("clack", event.seat)
            elif isinstance(event, Delivered):
                yield Sound("bell", event.seat)
            elif isinstance(event, Destroyed):
                yield Sound("crash", event.seat, self._roll * has_motion)
        if self._roll:
            yield Sound("rattle")
