"""The base class of a real-time game's table, whose keys are the buttons of each player's pad."""

import functools
from collections.abc import Callable, Mapping, Sequence

from kitchen.core.types import BaseMove, E, M, V
from kitchen.storage.keys import label
from kitchen.text.canvas import Canvas
from kitchen.text.lines import Line, width_of
from kitchen.ui.buttons import Pad
from kitchen.ui.input import pads
from kitchen.ui.keys import ALONE, SHIFT
from kitchen.ui.widgets.table import Table

# The entries of a key legend: each is a group of jobs and its label.
Legend = list[tuple[tuple[str, ...], str]]
_PAUSES = {
    "asked": "Paused",
    "unfocused": "Paused: the terminal lost focus",
    "stalled": "Paused: the program stalled, and no time was lost",
}


@functools.lru_cache(maxsize=256)
def _legend(hints: tuple[tuple[str, str], ...], width: int) -> list[Line]:
    rows: list[Line] = []
    gap = "   " if width >= 70 else "  " if width >= 30 else " "
    for keys, job in hints:
        hint = [(keys, "accent bold"), (f" {job}", "muted")]
        if rows and width_of(rows[-1]) + width_of(hint) + len(gap) <= width:
            rows[-1] = [*rows[-1], (gap, ""), *hint]
        else:
            rows.append(hint)
    return rows


class TimedTable(Table[V, E, M]):
    """A real-time game's table. Each of its keys does a job, which the screen sends as a `Tap`."""

    # The seats and jobs whose keys have been pressed in the key check before the shift.
    found: frozenset[tuple[int, str]] = frozenset()
    # The seats that are played at this screen. A watcher's or a replay's table has none.
    own_seats: Sequence[int] = ()
    # The latest controls, and what they were worked out from.
    _controls: tuple[object, pads.Controls] | None = None

    def buttons_of(self, seat: int) -> Mapping[str, tuple[str, ...]]:
        """The jobs that a seat can do now, each with the buttons that do it."""
        raise NotImplementedError

    def move_of(self, seat: int, job: str) -> BaseMove:
        raise NotImplementedError

    def pad(self, seat: int, do: Callable[[str], None]) -> Pad:
        """A seat's three rows of buttons. `do` does a job."""
        raise NotImplementedError

    def is_repeatable(self, job: str) -> bool:
        """Whether it is harmless for a key that may be a held one to do this job again."""
        raise NotImplementedError

    @property
    def controls(self) -> pads.Controls:
        buttons = {seat: self.buttons_of(seat) for seat in self.own_seats}
        if not self._controls or self._controls[0] != buttons:
            settings, keys = self.shell.settings, self.key_set
            own = {key.name: settings.own_keys.get(keys.id_of(key.name)) for key in keys}
            moved = {job: key for job, key in own.items() if key}
            self._controls = (
                buttons,
                pads.assign(buttons, pads.pads_for(len(buttons), settings), moved),
            )
        return self._controls[1]

    def keys_of(self, seat: int) -> dict[str, str]:
        """The label of the key for each of a seat's jobs."""
        return {job: label(key) for job, key in self.controls.keys[seat].items()}

    def with_keys(self, text: str) -> str:
        return text.format_map(self.shell.labels_of(ALONE))

    @property
    def is_key_check(self) -> bool:
        return bool(self.frame.clock and self.frame.clock.is_unstarted)

    def banner(self) -> str:
        """The text to show instead of the timer while time is not running."""
        clock, go_on = self.frame.clock, self.shell.key_labels[SHIFT.id_of("go_on")]
        if clock is None:
            return ""
        if clock.is_unstarted and not self.own_seats:
            return "The crew is getting ready"
        if clock.is_unstarted and self.shell.has_buttons:
            return "Tap Ready to start"
        if clock.is_unstarted:
            is_brief = self.frame.lesson or self.shell.is_upright
            return f"{'Press' if is_brief else 'Try your keys, then press'} {go_on} to start"
        if clock.pace == "countdown":
            return f"Ready… {clock.countdown}"
        if self.frame.is_over:
            return "Time!"
        if clock.is_running:
            return ""
        if self.shell.has_buttons or not self.own_seats:
            return "Paused"
        return f"{_PAUSES['asked' if self.shell.is_upright else clock.cause]}. {go_on} goes on"

    def draw_legend(self, canvas: Canvas, legend: Legend, keys: Mapping[str, str]) -> None:
        """Draws the entries whose jobs have keys."""
        hints = (
            (" ".join(keys[job] for job in jobs if job in keys), words) for jobs, words in legend
        )
        rows = _legend(tuple(hint for hint in hints if hint[0]), canvas.width)
        # The entries that matter least come last, and are left out if there is no room.
        for y, row in enumerate(rows[: canvas.height]):
            canvas.centre_line(y, row)

    def latest_news(self) -> str:
        news = (
            told for told in reversed(self.frame.events) if not isinstance(told.event, self.quiet)
        )
        return next((told.text for told in news), "")
