"""Draws what is above the stations: the till, the timer, the rest of the crew and the diners."""

from kitchen.games.dinner_rush.text import art
from kitchen.games.dinner_rush.text.brush import Brush
from kitchen.games.dinner_rush.text.spot import mood_of
from kitchen.games.dinner_rush.types.pieces import ROLE_TITLES, ROLES
from kitchen.games.dinner_rush.types.view import Station, View
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Span, bar, clip, width_of
from kitchen.ui.pixels.people import STAFF, Mood
from kitchen.ui.widgets.picture import paint_heading

_WARNINGS = {
    "racing": ("no orders", "blue"),
    "soon": ("flip soon", "yellow"),
    "now": ("FLIP!", "bad"),
    "last_orders": ("last orders", "pink"),
}
_WORK = dict(zip(ROLES, ("calling", "cooking", "stacking", "serving"), strict=True))
_MOODS: dict[str, Mood] = {"good": "happy", "yellow": "calm", "bad": "sad"}
_FACE_WIDTH = 9


def warning(view: View) -> Span:
    """The words beside the timer, and the ink for both."""
    if view.alarm == "last_orders" and view.extras.last_orders:
        return "LAST ORDERS PAY DOUBLE", "pink"
    return _WARNINGS.get(view.alarm, ("", "accent"))


def draw_till(canvas: Canvas, view: View, title: str, best: int) -> None:
    if view.drill:
        station = view.stations[ROLES.index(view.drill)]
        runs = [
            ("good taps in a row ", "muted"),
            (str(station.streak), "good bold"),
            ("   your best ", "muted"),
            (str(max(best, station.best_streak)), "accent bold"),
        ]
        paint_heading(canvas, f"Drill: {ROLE_TITLES[view.drill]}", runs)
        return
    is_streak = view.extras.diners and view.streak > 1
    goal = f" next at ${view.star_dollars[view.stars]}" if view.stars < art.MOST_STARS else ""
    prize = [(f"  {art.stars(view.stars)}", "accent"), (goal, "muted")]
    if view.day and view.day.name:
        is_paid = view.cents >= 100 * view.day.goal
        title = f"{view.day.name} · {title}" if canvas.width >= 80 else view.day.name
        prize = [
            ("  rent covered ✓", "good") if is_paid else (f"  rent at ${view.day.goal}", "accent")
        ]
    till = [
        (f"{view.streak} in a row!  " if is_streak else "", "yellow bold"),
        (f"{view.sold} sold  ", "muted"),
        (art.dollars(view.cents), "good bold"),
    ]
    parts = till + prize if view.timed else till
    # A narrow screen does without the streak, then the next star, and then the count of dishes.
    for spare in (till[0], (goal, "muted"), till[1]):
        if width_of(parts) + width_of(title) + 4 > canvas.width:
            parts = [part for part in parts if part != spare]
    paint_heading(canvas, title, parts)


def draw_timer(canvas: Canvas, view: View, is_flashing: bool) -> None:
    words, ink = warning(view)
    flips = f"{view.flips_left} flip{'s' if view.flips_left != 1 else ''} to go"
    flips = "flips by itself" if view.auto_flip and view.flips_left else flips
    note = f" {words or ('' if view.drill else flips)} "
    is_lit = is_flashing and view.alarm in ("now", "last_orders") and view.sand // 40 % 2
    x = canvas.put(0, 0, f"{art.seconds(view.sand):>7} ", f"{ink} bold")
    # The bar keeps its length when the note changes.
    length = canvas.width - x - max(len(note), 17)
    canvas.put(x, 0, bar(view.sand / view.full_sand, length), f"{ink} raised")
    canvas.right(
        0, [(note, f"{ink} bold solid" if is_lit else f"{ink} bold" if words else "muted")]
    )


def _status(station: Station, view: View, is_own: bool) -> Span:
    if is_own and station.has_work:
        return "needs you!", "yellow solid bold"
    if station.note and station.note.fresh and station.note.tone == "bad":
        return "oops!", "bad bold"
    if station.is_behind:
        return ("needs help" if view.extras.helping else "behind"), "yellow bold"
    if station.role == "head-chef" and view.errand == "checking":
        return "checking", "text"
    if station.has_work or (station.role == "server" and view.errand == "carrying"):
        return _WORK[station.role], "text"
    return ("helping", "good") if station.chore else ("waiting", "muted")


def draw_crewmate(
    brush: Brush, canvas: Canvas, view: View, station: Station, name: Span, is_own: bool
) -> None:
    """Draws a station in brief. `name` says who has it, or for one's own how to get there."""
    has_face = brush.has_pictures and canvas.width >= 2 * _FACE_WIDTH + 2 and canvas.height > 2
    x = _FACE_WIDTH + 1 if has_face else 1
    if has_face:
        brush.face(
            canvas.region(0, 0, _FACE_WIDTH, canvas.height),
            STAFF[ROLES.index(station.role)],
            mood_of(station),
        )
    top = max((canvas.height - 3) // 2, 0)
    canvas.put(x, top, ROLE_TITLES[station.role], "text bold")
    if view.drill:
        canvas.put(x, top + 1, "resting", "muted")
        return
    canvas.put(x, top + 1, *_status(station, view, is_own))
    if canvas.height > 2:
        canvas.put(x, top + 2, clip(name[0], canvas.width - x), name[1])


def draw_diners(brush: Brush, canvas: Canvas, view: View) -> None:
    """Draws the waiting diners, the crossest first, each over a bar of their patience."""
    diners = sorted(view.diners, key=lambda diner: diner.patience)
    count = f"{len(diners) or 'No'} diner{'' if len(diners) == 1 else 's'} waiting"
    pitch = 9 if canvas.height >= 6 and brush.has_pictures else 5
    if canvas.height == 1:
        x = canvas.put(0, 0, f"{count} ", "muted")
        for at, diner in enumerate(diners[: (canvas.width - x) // 7]):
            canvas.put(
                x + 7 * at,
                0,
                *art.patience_bar(diner.patience, 6),
            )
        return
    canvas.put(0, 0, count, "muted")
    for at, diner in enumerate(diners[: (canvas.width + 1) // pitch]):
        place, ink = (
            canvas.region(at * pitch, 1, pitch - 1, canvas.height - 2),
            art.patience_ink(diner.patience),
        )
        brush.diner(place, place.width / 2, diner.number, _MOODS[ink])
        canvas.put(at * pitch, canvas.height - 1, *art.patience_bar(diner.patience, pitch - 1))
