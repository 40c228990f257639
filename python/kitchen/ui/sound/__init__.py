"""Short synthesised sound effects. Playing them needs the `sound` extra."""

from typing import Literal, NamedTuple

Effect = Literal[
    "tick",
    "sizzle",
    "crash",
    "bell",
    "coins",
    "blip",
    "clack",
    "rattle",
    "swish",
    "chime",
    "buzzer",
]


class Sound(NamedTuple):
    effect: Effect
    # A role's or a seat's number. Each has its own pitch and timbre.
    voice: int = 0
    # Seconds to wait before playing, to match an animation.
    delay: float = 0.0
