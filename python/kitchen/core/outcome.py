"""A game in brief: all that a result, a list of saves or a table of scores needs."""

import msgspec

from kitchen.core import _native
from kitchen.core.types import Frozen, is_bot


class Outcome(Frozen, frozen=True):
    """It is as the game was judged when it was played, whatever today's defaults are."""

    game: str
    id: str
    # In RFC 3339, which sorts as text.
    finished: str | None
    players: tuple[str, ...]
    titles: tuple[str, ...]
    edition: int
    pack_name: str
    pack_digest: str
    tuning_digest: str
    # Those that differed from the defaults.
    house_rules: dict[str, str]
    rewinds: int
    hints: int
    resigned: tuple[int, ...]
    is_over: bool
    winners: tuple[int, ...]
    # Cents in a shift, and the longest run of good taps in a drill.
    points: int
    stars: int
    # Empty for a game that is rated.
    why_unrated: str

    @property
    def people(self) -> list[str]:
        return [name for name in self.players if not is_bot(name)]

    @property
    def version(self) -> tuple[int, str, str]:
        """Scores can be compared only within one version of a game."""
        return self.edition, self.pack_digest, self.tuning_digest


DECODER = msgspec.json.Decoder(Outcome)


def of_save(text: str) -> Outcome | None:
    """Reads it with no replay. A save of an earlier format has none until it is migrated."""
    found = _native.outcome_of_save(text)
    return None if found is None else DECODER.decode(found)
