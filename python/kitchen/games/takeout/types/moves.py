"""A player's choices. `card` is from the hand, `dish` from the meal of `seat` or from the Table,
and `give` from the player's own meal."""

from kitchen.core.types import BaseMove


class DrawKitchen(BaseMove, frozen=True):
    pass


class DrawTable(BaseMove, frozen=True):
    pass


class Serve(BaseMove, frozen=True):
    card: int


class Fuwuyuan(BaseMove, frozen=True):
    card: int


class Chopsticks(BaseMove, frozen=True):
    card: int
    seat: int
    dish: int


class Dabao(BaseMove, frozen=True):
    card: int
    seat: int
    dish: int


class Ganbei(BaseMove, frozen=True):
    card: int
    seat: int
    dish: int
    give: int


class Phrasebook(BaseMove, frozen=True):
    card: int
    dish: int


class Use(BaseMove, frozen=True):
    """Plays an invented card, against `seat` if it names a rival."""

    card: int
    seat: int | None = None


class Pick(BaseMove, frozen=True):
    """Answers the question that such a card asks. Its `card` may be anywhere."""

    card: int


class Waste(BaseMove, frozen=True):
    card: int


class Discard(BaseMove, frozen=True):
    card: int


Move = (
    DrawKitchen
    | DrawTable
    | Serve
    | Fuwuyuan
    | Chopsticks
    | Dabao
    | Ganbei
    | Phrasebook
    | Use
    | Pick
    | Waste
    | Discard
)
