"""The two sides: each one's name, its meals, and the workers that it has yet to place."""

from kitchen.games.point_chef.types import GameFrame
from kitchen.games.point_chef.types.view import WORKER_TITLES, WORKERS
from kitchen.text.canvas import UPRIGHT_BELOW, Canvas
from kitchen.text.lines import SEAT_INKS, clip

# The least width, in columns, at which the two sides share a row.
_SIDE_BY_SIDE = 120


def rows_for(width: int) -> int:
    return 1 if width >= _SIDE_BY_SIDE else 2


def draw_sides(canvas: Canvas, frame: GameFrame) -> None:
    view, is_stacked = frame.view, rows_for(canvas.width) > 1
    width = canvas.width if is_stacked else canvas.width // 2
    for seat, side in enumerate(view.sides):
        row = canvas.region(*((0, seat) if is_stacked else (seat * width, 0)), width, 1)
        supply = ", ".join(
            f"{count} {WORKER_TITLES[worker]}{'' if count == 1 else 's'}"
            for worker, count in zip(WORKERS, side.supply, strict=True)
        ) + (" left" if width >= 80 else "")
        supply = f"{sum(side.supply)} workers left" if width < UPRIGHT_BELOW else supply
        meals, ink = "●" * side.meals + "○" * (view.meals_to_win - side.meals), SEAT_INKS[seat]
        title = clip(frame.facts.titles[seat], width - len(supply) - len(meals) - 9)
        line = [
            ("▸" if seat == view.to_move else " ", "accent bold"),
            (f" {seat + 1} ", f"{ink} solid bold"),
            (f" {title} ", f"{ink} bold"),
            (meals, "accent"),
        ]
        row.write(0, 0, line)
        row.right(0, [(f"{supply}  ", "muted")])
