"""Draws a role's chore: a marker that runs towards a zone, or the die that the Server must catch."""

from kitchen.games.dinner_rush.jobs import CHORES
from kitchen.games.dinner_rush.text.spot import Spot
from kitchen.games.dinner_rush.types.pieces import COLOURS, Die, Role
from kitchen.games.dinner_rush.types.view import Chore
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Line, bar, width_of

# What each chore is called, and what to do in it.
_WORDS: dict[Role, tuple[str, str]] = {
    "head-chef": ("pour drinks", "stop pouring in the green"),
    "line-cook": ("toss the pan", "catch it in the green"),
    "sous-chef": ("chop", "cut in the green"),
    "server": ("catch dice", ""),
}
_FAVOURS: dict[Role | None, tuple[str, str]] = {
    "line-cook": ("Cook", "adds a pip to the Cook's dice"),
    "sous-chef": ("Sous", "steadies the Sous-Chef's tongs"),
    "server": ("Server", "clears the Server's aisle"),
    None: ("diners", "calms a waiting diner"),
}


def _progress(spot: Spot) -> Line:
    hits, strokes = spot.station.hits, spot.station.strokes
    return [("●" * hits, "good"), ("○" * (strokes - hits), "muted")]


def _draw_track(spot: Spot, track: Canvas, chore: Chore) -> None:
    role, scale = spot.station.role, track.width / 1000
    left, marker = round(chore.zone[0] * scale), chore.marker * scale
    for y in range(track.height):
        if role == "head-chef":
            track.put(0, y, bar(chore.marker / 1000, track.width), "pink raised")
        elif role == "sous-chef":
            # The knife leaves slices behind it.
            track.put(
                0,
                y,
                ("▌" * int(marker)).ljust(track.width, "█" if spot.brush.has_pictures else "═"),
                "accent",
            )
        elif y == track.height - 1:
            track.put(0, y, "·" * track.width, "muted")
        if role in ("head-chef", "sous-chef") or (role == "line-cook" and y == track.height - 1):
            track.put(
                left, y, spot.brush.target * max(round(chore.zone[1] * scale) - left, 1), "good"
            )
        if role != "server" and (role != "line-cook" or y == track.height - 1):
            track.marker(marker, y, "text")
    if role == "line-cook" and track.height > 1:
        share = min(2 * chore.marker / max(sum(chore.zone), 1), 1)
        track.put(
            round(marker) - 2, round((track.height - 2) * (2 * share - 1) ** 2), "▄██▄", "yellow"
        )
    if role == "server":
        turn, floor = spot.station.favours_done + spot.station.hits, track.height - 1
        track.write(0, floor, [spot.cap("left")])
        track.right(floor, [spot.cap("right")])
        die = Die(COLOURS[turn % len(COLOURS)], (turn + chore.marker // 100) % 6 + 1)
        spot.brush.die(track, marker, floor, die, track.height)


def _instruction(spot: Spot, chore: Chore, is_wide: bool) -> Line:
    role = spot.station.role
    if role != "server":
        return spot.offer(CHORES[role], _WORDS[role][1] if is_wide else "on green")
    if not chore.side:
        return [("Press the way that it rolls" if is_wide else "Which way?", "text")]
    return spot.offer(
        "left" if chore.side < 0 else "right",
        "now, to catch it!" if is_wide else "now!",
        "good bold",
    )


def draw(spot: Spot, whole: Canvas) -> None:
    """Draws the chore as large as the canvas allows, which may be one row."""
    station, canvas = spot.station, whole.centred(min(whole.width - 2 * (whole.width > 30), 90), 9)
    name, (who, favour) = _WORDS[station.role][0], _FAVOURS[station.helps]
    job, is_wide = CHORES[station.role], canvas.width >= 40
    if not station.chore:
        if job in spot.keys:
            offers = (f"help out: {name}, which {favour}", f"help the {who}", "help out")
            lines = (
                spot.offer(job, words, "text" if canvas.height > 1 else "muted") for words in offers
            )
            canvas.centre_line(
                canvas.height // 2,
                next((line for line in lines if width_of(line) <= canvas.width), []),
            )
        return
    if canvas.height < 3:
        x = canvas.write(
            0,
            0,
            [
                ("" if spot.has_buttons else spot.keys.get(job, ""), "accent bold"),
                (" help " if is_wide else "", "muted"),
                *_progress(spot),
                (" ", ""),
            ],
        )
        _draw_track(spot, canvas.region(x, 0, canvas.width - x, 1), station.chore)
        return
    title = f"{name.capitalize()}: {favour} " if canvas.width >= 56 else f"For the {who} "
    canvas.centre_line(
        0,
        [
            (title if len(title) + station.strokes <= canvas.width else "", "muted"),
            *_progress(spot),
        ],
    )
    rows = min(canvas.height - 2, 4 if canvas.height > 6 else 2)
    top = (canvas.height - rows) // 2
    _draw_track(spot, canvas.region(0, top, canvas.width, rows), station.chore)
    if spot.keys:
        canvas.centre_line(
            min(top + rows + 1, canvas.height - 1), _instruction(spot, station.chore, is_wide)
        )
