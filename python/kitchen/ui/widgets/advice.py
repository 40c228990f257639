"""The coach's best moves as a list, each with its chance and its reason."""

from collections.abc import Sequence

from kitchen.host.frames import LETTERS, Option
from kitchen.text.canvas import Canvas
from kitchen.text.lines import clip, width_of

_TITLE = [("Coach", "good bold"), (" chance to win", "muted")]


def draw_advice(canvas: Canvas, options: Sequence[Option], chosen: int) -> None:
    """Draws the options with every reason if there is room, or else only the chosen one's."""
    canvas.put(0, 0, " " * canvas.width, "", canvas.height)
    if canvas.height >= len(options) + 4:
        canvas = canvas.box("good", _TITLE)
    elif width_of(options[0].words) < canvas.width - 44:
        canvas.padded().right(0, _TITLE)
    inside = canvas.padded()
    is_roomy = inside.height >= 2 * len(options) and all(
        width_of(option.reason) <= inside.width - 9 for option in options
    )
    for at, option in enumerate(options):
        row, is_chosen = (
            inside.region(0, at * (1 + is_roomy), inside.width, 1 + is_roomy),
            at == chosen,
        )
        played = " (played)" if option.is_played else ""
        line = [
            ("▸" if is_chosen else " ", "accent bold"),
            (LETTERS[at], "accent solid bold" if is_chosen else "good bold"),
            (f" {option.chance:>4.0%}  ", "bold"),
            (clip(option.words, row.width - 9 - len(played)), "bold" if is_chosen else ""),
            (played, "muted"),
        ]
        row.write(0, 0, line)
        row.put(9, 1, option.reason, "good" if is_chosen else "muted")
        row.on_click(f"click_option({at})")
    if not is_roomy:
        below = inside.region(1, 0, inside.width - 1, inside.height)
        below.paragraph(len(options), options[chosen].reason, "good", inside.height - len(options))
