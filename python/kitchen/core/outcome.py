"""A game's summary, as used by result screens, lists of saves and score tables."""

import msgspec

from kitchen.core import _native
from kitchen.core.types import Frozen, is_bot


class Outcome(Frozen, frozen=True):
    """A game's result as judged when it was played, whatever the defaults are now."""

    game: str
    id: str
    # When the game ended, in RFC 3339 format, which sorts as text.
    finished: str | None
    players: tuple[str, ...]
    titles: tuple[str, ...]
    edition: int
    pack_name: str
    pack_digest: str
    tuning_digest: str
    # The house rules that differed from the defaults.
    house_rules: dict[str, str]
    rewinds: int
    hints: int
    resigned: tuple[int, ...]
    is_over: bool
    winners: tuple[int, ...]
    # Cents in a shift, and the longest run of good taps in a drill.
    points: int
    stars: int
    # The seats whose people had wide windows of their own.
    assisted: tuple[int, ...]
    # Empty for a game that is rated.
    why_unrated: str

    @property
    def people(self) -> list[str]:
        return [name for name in self.players if not is_bot(name)]

    @property
    def version(self) -> tuple[int, str, str]:
        """Identifies the edition, pack and tuning. Scores compare only within one version."""
        return self.edition, self.pack_digest, self.tuning_digest


DECODER = msgspec.json.Decoder(Outcome)


def of_save(text: str) -> Outcome | None:
    """Reads a save's outcome without replaying it. An old-format save has none until migrated."""
    found = _native.outcome_of_save(text)
    return None if found is None else DECODER.decode(found)
