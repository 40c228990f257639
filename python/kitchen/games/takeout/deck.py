"""What a pack of cards holds."""

from typing import NamedTuple

import msgspec

from kitchen.games.takeout.types.view import Card
from kitchen.storage.packs import Pack


class Entry(NamedTuple):
    """One kind of card in a pack. If it has no copies, its card number means nothing."""

    face: Card
    copies: int


def entries(pack: Pack) -> list[Entry]:
    """The kinds of card in a pack, in the pack's order."""
    return msgspec.json.decode(pack.contents, type=list[Entry])
