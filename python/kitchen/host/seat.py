"""The only link between a screen and a running game."""

from typing import TYPE_CHECKING, Generic

from kitchen.core.types import E, M, V

if TYPE_CHECKING:
    from kitchen.host.frames import Frame
    from kitchen.host.intents import Intent


class Seat(Generic[V, E, M]):
    """One screen's outgoing intents and latest frame. It holds no reference to the host."""

    frame: "Frame[V, E, M]"

    def __init__(self, players: tuple[int, ...]) -> None:
        self.players = players
        self.intents: list[Intent] = []

    def send(self, intent: "Intent") -> None:
        self.intents.append(intent)
