"""Draws the kitchen's pieces with lines and letters. `PixelBrush` draws the same ones in pixel art.

The stations lay themselves out in cells, and leave the look of each piece to a brush. So both
drawings have the same layouts.
"""

from collections.abc import Collection, Sequence

from kitchen.games.dinner_rush.types.pieces import Colour, Die
from kitchen.games.dinner_rush.types.view import View
from kitchen.text import dice
from kitchen.text.canvas import Canvas
from kitchen.ui.pixels.people import Mood

_SMILES = {"happy": ":)", "calm": ":|", "talking": ":o", "sad": ":("}
_MOOD_INKS = {"happy": "good", "calm": "yellow", "talking": "pink", "sad": "bad"}


class Brush:
    """Each method draws one piece. A `middle` is a column, and a `bottom` is the piece's last row."""

    # Whether there are pictures, which the stations leave room for.
    has_pictures = False
    # The character that fills a target. With no colour it must differ from a marker's block.
    target = "▒"

    def wall(self, canvas: Canvas, look: str) -> None:
        """Fills the background of a station, in a venue's colour if it has a `look`."""

    def shelf(
        self, canvas: Canvas, width: int, look: str, owned: Sequence[str], lit: Collection[str]
    ) -> Canvas:
        """Draws a venue and its upgrades in `width` columns, and returns the rest to write on."""
        return canvas

    def card(self, canvas: Canvas, is_lit: bool = True) -> Canvas:
        """Draws a paper card, and returns the part of it to write on."""
        canvas.put(
            0,
            0,
            "│" + " " * (canvas.width - 2) + "│",
            "accent" if is_lit else "muted",
            canvas.height,
        )
        return canvas.padded()

    def well(self, canvas: Canvas) -> Canvas:
        """Darkens the part of a card that its dice lie on, and returns it."""
        return canvas

    def tile(self, canvas: Canvas, colour: Colour | None) -> str:
        """Fills the canvas as a die that a card asks for, and returns the ink for words on it."""
        ink = f"{colour} solid bold" if colour else "muted raised"
        canvas.put(0, 0, " " * canvas.width, ink, canvas.height)
        return ink

    def die_width(self, rows: int) -> int:
        return (3, 5, 7, 7, 9, 9, 11)[rows - 1]

    def die(
        self, canvas: Canvas, middle: float, bottom: int, die: Die, rows: int, is_dim: bool = False
    ) -> None:
        """Draws a die that is `rows` tall. A face of 0 is a die that has yet to be rolled."""
        width, letter = self.die_width(rows), die.colour[0].upper()
        x, top = round(middle - width / 2), bottom - rows + 1
        ink = f"{die.colour} raised" if is_dim else f"{die.colour} solid bold"
        canvas.put(x, top, " " * width, ink, rows)
        if rows >= dice.HEIGHT and die.face and not is_dim:
            dice.draw_die(
                canvas, x, top + (rows - dice.HEIGHT) // 2, die.face, die.colour, width, letter
            )
        else:
            canvas.put(
                x,
                top + (rows - 1) // 2,
                f"{letter} {die.face}".center(width) if die.face else letter.center(width),
                ink,
            )

    def plate(self, canvas: Canvas, middle: float, row: int, width: int) -> None:
        canvas.put(round(middle - width / 2), row, "╲" + "▔" * (width - 2) + "╱", "text")

    def grill(self, canvas: Canvas, ink: str, is_cold: bool, beat: int) -> None:
        """Fills the canvas with one grill. `beat` moves its flames."""
        canvas.put(0, 0, ("×" if is_cold else "≡") * canvas.width, ink)

    def tongs(self, canvas: Canvas, middle: float, top: int, rows: int) -> None:
        """Draws the tongs round a die that is `rows` tall, and whose first row is `top`."""
        width = self.die_width(rows)
        x = round(middle - width / 2)
        canvas.put(x - 1, top, "╲", "text")
        canvas.put(x + width, top, "╱", "text")

    def dish(self, canvas: Canvas, name: str, pack: str) -> None:
        """Fills the canvas with the picture of a dish."""

    def person(self, canvas: Canvas, middle: float, name: str, mood: Mood) -> None:
        """Draws one of the staff, as large as the canvas allows, standing on its last row."""

    def face(self, canvas: Canvas, name: str, mood: Mood) -> None:
        """Fills a small canvas with the face of one of the staff."""

    def diner(self, canvas: Canvas, middle: float, number: int, mood: Mood) -> None:
        canvas.put(
            round(middle - 2),
            canvas.height - 1,
            f" {_SMILES[mood]} ",
            f"{_MOOD_INKS[mood]} solid bold",
        )

    def walker(self, canvas: Canvas, middle: float, stride: int) -> None:
        """Draws the Server on foot. `stride` moves their legs."""

    def hourglass(self, canvas: Canvas, view: View, beat: int) -> None:
        """Fills the canvas with the timer."""

    def coins(self, canvas: Canvas, age: int, count: int) -> None:
        """Draws coins that rise through the canvas, `age` ticks after they were paid."""

    def crash(self, canvas: Canvas, age: int) -> None:
        """Draws dice that tumble through the canvas, `age` ticks after a dish was dropped."""
