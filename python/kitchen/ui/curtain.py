"""What stands between one person's hand and the next person's eyes."""

import itertools
from collections.abc import Sequence

from kitchen.engine import Event
from kitchen.ui.canvas import DOUBLE, SEAT_INKS, Canvas, clip, wrap
from kitchen.ui.picture import Picture

# A key that was down this recently may be doubled or held, so it does not count.
QUIET_SECONDS = 0.7


def recap(events: Sequence[Event], seat: int) -> list[str]:
    """The public events since the end of the seat's last turn."""
    turns = [(at, event.detail["seat"]) for at, event in enumerate(events) if event.kind == "turn"]
    ends = [following for (_, mover), (following, _) in itertools.pairwise(turns) if mover == seat]
    since = events[ends[-1] if ends else 0 :]
    return [event.text for event in since if event.kind not in ("turn", "drew")]


class Curtain(Picture):
    """Only the next player's own number lifts it, and no turn ends on a number."""

    seat = 0
    _title = ""
    _news: Sequence[str] = ()

    @property
    def key(self) -> str:
        return str(self.seat + 1)

    def fall(self, seat: int, title: str, public_events: Sequence[Event]) -> None:
        self.seat, self._title, self._news = seat, title, recap(public_events, seat)
        self.display = True
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        ink = SEAT_INKS[self.seat]
        canvas.put(0, 0, "░▒░ " * canvas.width, "faint", canvas.height)
        lines = [line for text in self._news for line in wrap(text, 66, 2)] or ["Nothing yet."]
        if len(lines) > (room := canvas.height - 10):
            lines = ["…", *lines[1 - room :]]
        inside = canvas.centred(72, len(lines) + 10).box(ink, edges=DOUBLE).padded(2)
        inside.centre(1, f"Pass the keyboard to {self._title}", f"{ink} bold")
        inside.put(0, 3, "Since you last looked", "bold")
        for y, line in enumerate(lines, 4):
            inside.put(0, y, line, "muted")
        label = f" {clip(self._title, 30)}: press {self.key} to see your hand "
        inside.centre(inside.height - 3, label, f"{ink} solid bold")
        inside.region(0, inside.height - 3, inside.width, 1).on_click(self.key)
