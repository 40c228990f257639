from msgspec.json import Decoder

from kitchen.core.codec import Codec
from kitchen.core.types import BaseEvent, BaseMove, Frozen, Told
from kitchen.host.game_rules import GameRules


class View(Frozen, frozen=True):
    banked: tuple[int, int]
    pot: int
    mover: int


class Roll(BaseMove, frozen=True): ...


class Hold(BaseMove, frozen=True): ...


class Rolled(BaseEvent, frozen=True):
    seat: int
    face: int


class Held(BaseEvent, frozen=True):
    seat: int


class Pig(GameRules):
    name, title, designer = "pig", "Pig", "tradition"
    codec = Codec(Decoder(View), Decoder(list[Told[Rolled | Held]]), Decoder(Roll | Hold))


RULES = Pig()
