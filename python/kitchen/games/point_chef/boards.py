"""What a pack's board holds."""

import msgspec

from kitchen.games.point_chef.types.view import Board
from kitchen.storage.packs import Pack


def board_of(pack: Pack) -> tuple[Board, list[str]]:
    """A pack's board, and the rows of its text picture."""
    return msgspec.json.decode(pack.contents, type=tuple[Board, list[str]])
