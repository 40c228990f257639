"""Short sounds, made by arithmetic. Playing them needs the `sound` extra."""

from typing import Literal, NamedTuple

Effect = Literal["tick", "sizzle", "crash", "bell", "coins", "blip", "clack", "rattle", "swish"]


class Sound(NamedTuple):
    effect: Effect
    # A role's or a seat's number. Each has its own pitch and timbre.
    voice: int = 0
    # Seconds from now, to meet a picture that is still on its way.
    delay: float = 0.0
