"""Point Chef's sprites, and what the screen and the printer both need to draw a board."""

from pathlib import Path

from kitchen.art.colours import BLACK, mix
from kitchen.art.sprites import Sheet, Size, mirrored, recoloured
from kitchen.core import Sprite
from kitchen.games.point_chef.types.view import Board

SPRITES = Sheet(Path(__file__).with_name("sprites.toml"))
_TEAM, _TEAM_SHADE = 0x5B9BE0, 0x3B4F8C


def in_colours(name: str, size: Size, seat: int, colour: int, shade: float = 0.45) -> Sprite:
    """A sprite in a side's colour. The second side's is mirrored to face the other way."""
    swaps = (_TEAM, colour), (_TEAM_SHADE, mix(colour, BLACK, shade))
    sprite = recoloured(SPRITES(name, size), swaps)
    return mirrored(sprite) if seat else sprite


def covered(board: Board) -> set[tuple[int, int]]:
    """The columns and rows where a space lies or a path runs."""
    spaces = board.spaces
    taken = {(space.column, space.row) for space in spaces}
    for one, other in ((spaces[a], spaces[b]) for a, b in board.paths):
        steps = max(abs(other.column - one.column), abs(other.row - one.row))
        taken |= {
            (
                one.column + (other.column - one.column) * step // steps,
                one.row + (other.row - one.row) * step // steps,
            )
            for step in range(steps)
        }
    return taken
