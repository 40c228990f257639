"""What a pack of cards holds."""

from typing import NamedTuple

import msgspec

from kitchen.games.takeout.types.view import Card
from kitchen.storage.packs import Pack


class Entry(NamedTuple):
    """A line of the pack. One with no copies has no number."""

    face: Card
    copies: int


def entries(pack: Pack) -> list[Entry]:
    """In the pack's order."""
    return msgspec.json.decode(pack.contents, type=list[Entry])
