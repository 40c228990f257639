"""A game in brief: all that a result, a list of saves or a table of scores needs."""

from kitchen.core.types import Frozen, is_bot


class Score(Frozen, frozen=True):
    points: int = 0
    stars: int = 0


class Outcome(Frozen, frozen=True):
    game: str
    edition: int
    players: tuple[str, ...]
    titles: tuple[str, ...]
    pack_name: str
    # Those that differ from the defaults.
    house_rules: dict[str, str]
    rewinds: int
    is_over: bool
    winners: tuple[int, ...]
    drill: str | None
    score: Score
    hints: int = 0
    resigned: tuple[int, ...] = ()

    @property
    def people(self) -> list[str]:
        return [name for name in self.players if not is_bot(name)]
