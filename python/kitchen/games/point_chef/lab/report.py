"""Point Chef's metrics and sections for the lab's report."""

from typing import Any

from kitchen.core.session import Session
from kitchen.games.point_chef.text.board import Layout, draw_paths
from kitchen.games.point_chef.types import CODEC
from kitchen.games.point_chef.types.view import WORKER_TITLES, Board
from kitchen.lab import charts, stats
from kitchen.lab.runs import Variant
from kitchen.lab.study import CONTEST, FIRST_SIDE, Metric, Study, turn_limit
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Line

# A turn has a fight with each of three rivals at most, and each fight or slip leaves a spill.
METRICS = (
    *CONTEST,
    FIRST_SIDE,
    Metric("fights", "fights", most=lambda rules: 3 * turn_limit(rules)),
    Metric("spills", "spills", most=lambda rules: 4 * turn_limit(rules)),
)


def handicap(variant: Variant) -> str:
    worker = WORKER_TITLES.get(variant.rules["handicap"])
    return f"no {worker}" if worker else ""


def as_json(variant: Variant) -> dict[str, Any]:
    return {"median_fights": stats.median(variant.figures["fights"])}


def _heat_map(board: Board, counts: list[int], games: int) -> list[Line]:
    canvas = Canvas(79, 2 * max(space.row for space in board.spaces) + 2)
    layout = Layout(board, canvas.width, canvas.height)
    draw_paths(canvas, board, layout)
    for space, count in enumerate(counts):
        heat = count / max(*counts, 1)
        ink = (
            "bad solid"
            if heat > 0.66
            else "accent solid"
            if heat > 0.33
            else ""
            if count
            else "faint"
        )
        canvas.put(
            *layout.corner(space), f"{round(100 * count / games):^3}" if count else " · ", ink
        )
    return [
        list(zip(chars, inks, strict=True))
        for chars, inks in zip(canvas.chars, canvas.inks, strict=True)
    ]


def sections(variant: Variant) -> list[Line]:
    games = variant.games
    board = CODEC.view(Session.start(variant.setup, ["1", "2"], 0), "public").board
    lines = charts.heading("Workers", "a game, both sides together")
    lines.append(
        [
            (
                f"  {'':<12}{'placed':>8}{'delivered':>11}{'fights won':>12}{'fights lost':>13}",
                "muted",
            )
        ]
    )
    for name, row in variant.tables["workers"].items():
        lines.append(
            [
                (f"  {name:<12}", ""),
                *(
                    (f"{count / games:>{width}.2f}", "")
                    for count, width in zip(row.values(), (8, 11, 12, 13), strict=True)
                ),
            ]
        )
    for column in ("fights", "spills"):
        lines += charts.heading(
            column.capitalize(),
            f"median {stats.median(variant.figures[column]):g} a game; the map counts 100 games",
        )
        lines += _heat_map(board, [row[column] for row in variant.tables["spaces"].values()], games)
    return lines


STUDY = Study(METRICS, sections, as_json, seat="side", handicap=handicap)
