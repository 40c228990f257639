"""What happens in a shift: all that does in the first edition, and more."""

from kitchen.core.types import BaseEvent
from kitchen.games.dinner_rush import events


class Read(BaseEvent, frozen=True):
    card: int


class Asked(BaseEvent, frozen=True):
    card: int


class SentBack(BaseEvent, frozen=True):
    card: int


class Binned(BaseEvent, frozen=True):
    card: int


class Refunded(BaseEvent, frozen=True):
    card: int


class Cleared(BaseEvent, frozen=True):
    card: int


Event = events.Event | Read | Asked | SentBack | Binned | Refunded | Cleared
