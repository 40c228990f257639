"""Draws the kitchen as text: the timer, the till and the four stations from left to right."""

import itertools
from collections.abc import Sequence
from typing import Any, Protocol, TypeVar, get_args

from kitchen.core.types import BaseMove
from kitchen.games.dinner_rush.keys import KEYS
from kitchen.games.dinner_rush.pixels.plan import edges_for
from kitchen.games.dinner_rush.text import art, head_chef, line_cook, server, sous_chef
from kitchen.games.dinner_rush.text.art import die_name
from kitchen.games.dinner_rush.types import GameFrame
from kitchen.games.dinner_rush.types.events import Event
from kitchen.games.dinner_rush.types.moves import Move
from kitchen.games.dinner_rush.types.view import COLOURS, ROLE_TITLES, Station, View
from kitchen.host.frames import Answer
from kitchen.text.canvas import HEAVY, ROUND, Canvas
from kitchen.text.lines import Span, bar, clip, width_of
from kitchen.ui.widgets.picture import paint_heading
from kitchen.ui.widgets.table import Jobs, TimedTable

SIGN_TICKS = 200
P = TypeVar("P")
_Pane = TypeVar("_Pane", contravariant=True)
# Where the panes' edges fall, in eightieths of the width.
_EDGES = (0, 20, 46, 63, 80)
# The least width of each pane when it is not the player's own.
_LEAST_WIDTHS = (16, 26, 15, 15)
_ERRANDS = {"carrying": "on its way", "checking": "at the check", "tipping": "sold"}
_WARNINGS = {
    "racing": ("racing", "blue"),
    "soon": ("soon", "yellow"),
    "now": ("FLIP!", "bad"),
    "last_orders": ("LAST", "yellow"),
}
_NOTE_INKS = {"good": "good bold", "plain": "", "bad": "bad bold"}


class Painter(Protocol[_Pane]):
    """The interface of the module that draws one role's pane."""

    BRIEFING: str

    def jobs(self, pane: _Pane, view: View, /) -> Jobs: ...

    def draw(self, canvas: Canvas, pane: _Pane, view: View, large: bool, /) -> None: ...


class Room(TimedTable[View, Event, Move]):
    key_set = KEYS

    def __init__(self) -> None:
        super().__init__()
        # Each move's tag is also the name of its key.
        moves = {kind.__struct_config__.tag: kind() for kind in get_args(Move)}
        self._moves, self._clusters = moves, [*self.key_set.groups.values()]
        # For each move, the index of its role's station.
        self._roles = {
            moves[key.name]: at for at, keys in enumerate(self._clusters) for key in keys
        }
        # For each station, the last response to a key press, if a newer note has replaced it.
        self._outdated: dict[int, Answer | None] = {}

    def warning(self, view: View) -> Span:
        """The warning shown beside the timer, and the ink for both."""
        return _WARNINGS.get(view.alarm, ("", "accent"))

    def crew(self, view: View) -> Sequence[tuple[Painter[Any], object]]:
        """Each station's module, and its part of the view if the viewer may see that."""
        return (
            (head_chef, view.head_chef),
            (line_cook, view.line_cook),
            (sous_chef, view.sous_chef),
            (server, view.server),
        )

    def stops(self, view: View) -> Sequence[str]:
        """A short label for what each station is working on."""
        held = view.head_chef.held if view.head_chef else 0
        return [
            f"{held} ticket{'s' if held > 1 else ''}" if held else "",
            view.line_cook.ticket_name if view.line_cook else "",
            f"{view.queued} waiting" if view.queued else ("stacking" if view.is_plating else ""),
            f"{view.on_the_pass} on the pass"
            if view.on_the_pass
            else _ERRANDS.get(view.errand, ""),
        ]

    def news(self) -> Span:
        """The footer's message: the price of a tip being chosen, or else the latest event."""
        if price := self.frame.view.price:
            return (
                f"Tip {die_name(price.die)}? {server.price_in_words(price)}",
                "bad bold" if price.kills else "good",
            )
        return self.latest_news(), "muted"

    def is_own(self, station: Station) -> bool:
        """Whether a person at this screen plays the station."""
        viewer = self.frame.viewer
        if self.is_apart and isinstance(viewer, tuple):
            return station.seat in viewer
        return station.seat in self.frame.facts.people

    @property
    def enlarged(self) -> tuple[int, ...]:
        """The stations to draw larger: this screen's own, when players are at separate screens."""
        stations = self.frame.view.stations
        return tuple(
            at for at, station in enumerate(stations) if self.is_apart and self.is_own(station)
        )

    def draw_signs(self, canvas: Canvas, at: int) -> None:
        """Draws the names of a station's twists, one at a time if they don't all fit."""
        day, role = self.frame.view.day, self.frame.view.stations[at].role
        signs = [
            (f"{'+' if sign.helps else '!'}{sign.name}", "good" if sign.helps else "bad bold")
            for sign in (day.signs if day else ())
            if sign.role == role
        ]
        if sum(width_of(text) + 2 for text, _ in signs) - 2 > canvas.width:
            text, ink = signs[self.frame.tick // SIGN_TICKS % len(signs)]
            signs = [(clip(text, canvas.width), ink)]
        canvas.centre_line(0, [span for sign in signs for span in (("  ", ""), sign)][1:])

    def is_dark(self, at: int) -> bool:
        day = self.frame.view.day
        return bool(
            day and day.is_dark and self.frame.view.stations[at].role in ("line-cook", "sous-chef")
        )

    def tap_of(self, action: str) -> tuple[BaseMove, int]:
        return self._moves[action], self.frame.view.stations[self._roles[self._moves[action]]].seat

    def _last_answer(self, at: int) -> Answer | None:
        answers = self.frame.clock.answers if self.frame.clock else ()
        return next(
            (answer for answer in reversed(answers) if self._roles.get(answer.move) == at), None
        )

    def show(self, frame: GameFrame) -> None:
        view, earlier = frame.view, getattr(self, "frame", frame).view
        is_alarming = self.warning(view)[0] not in ("", self.warning(earlier)[0])
        for at, (new, old) in enumerate(zip(view.stations, earlier.stations, strict=True)):
            is_alarming |= new.drops > old.drops
            if new.note != old.note and new.note and new.note.fresh:
                self._outdated[at] = self._last_answer(at)
        if is_alarming and frame.clock:
            self.shell.ring()
        super().show(frame)

    def draw(self, canvas: Canvas) -> None:
        view, large = self.frame.view, canvas.width >= 150 and canvas.height >= 46
        self.draw_till(canvas, view)
        top = 4 if large else 2
        self._draw_timer(canvas.region(1, 1 + large, canvas.width - 2, 1), view)
        edges = edges_for(canvas.width, self.enlarged, _LEAST_WIDTHS, _EDGES)
        spots = [
            canvas.region(left, top, right - left, canvas.height - top - 2)
            for left, right in itertools.pairwise(edges)
        ]
        for at, (module, pane) in enumerate(self.crew(view)):
            self._draw_station(
                spots[at], at, module, pane, large and (at in self.enlarged or not self.enlarged)
            )
        footer = canvas.region(1, canvas.height - 2, canvas.width - 2, 2)
        if self.frame.lesson and not self.is_key_check:
            footer.paragraph(0, self.with_keys(self.frame.lesson), "good bold", 2, centre=True)
            return
        if self.frame.view.day:
            for at, (left, right) in enumerate(itertools.pairwise(edges)):
                self.draw_signs(canvas.region(left, canvas.height - 2, right - left, 1), at)
        else:
            self._draw_journey(footer, view, edges)
        footer.centre(1, *self.news())

    def draw_till(self, canvas: Canvas, view: View) -> None:
        if view.drill:
            station = next(station for station in view.stations if station.role == view.drill)
            runs = [
                ("run ", "muted"),
                (str(station.streak), "good bold"),
                ("   best ", "muted"),
                (str(max(self.frame.best, station.best_streak)), "accent bold"),
            ]
            paint_heading(canvas, f"Drill: {ROLE_TITLES[view.drill]}", runs)
            return
        dice = [
            (f" {colour[0].upper()}×{count}", colour)
            for colour, count in zip(COLOURS, view.dice_left, strict=True)
        ]
        goal = f" next ${view.star_dollars[view.stars]}" if view.stars < 4 else ""
        till = [
            (f"   sold {view.sold}   ", "muted"),
            (art.dollars(view.cents), "good bold"),
            (f"  {art.stars(view.stars)}", "accent"),
            (goal, "muted"),
        ]
        title, day = "Dinner Rush", self.frame.view.day
        if day and day.name:
            is_paid = view.cents >= 100 * day.goal
            title, till[2:] = (
                day.name,
                [("  rent made ✓", "good") if is_paid else (f"  rent at ${day.goal}", "accent")],
            )
        paint_heading(canvas, title, [("dice", "muted"), *dice, *till])

    def _draw_timer(self, canvas: Canvas, view: View) -> None:
        if (banner := self.banner()) or not view.timed:
            canvas.centre(
                0,
                f" {banner} " if banner else "No timer: take your time",
                "accent solid bold" if banner else "muted",
            )
            return
        warning, ink = self.warning(view)
        flash = ink == "bad" and view.sand // 25 % 2 and self.shell.has_motion
        flips = (
            ""
            if view.drill
            else f"{view.flips_left} flip{'s' if view.flips_left != 1 else ''} left"
        )
        canvas.write(
            0,
            0,
            [
                (f"{art.seconds(view.sand):>7} ", f"{ink} bold"),
                (bar(view.sand / view.full_sand, canvas.width - 28), f"{ink} raised"),
            ],
        )
        canvas.right(0, [(warning, f"{ink} bold{' solid' * flash}"), (f"{flips:>14}", "muted")])

    def _draw_station(
        self, canvas: Canvas, at: int, module: Painter[P], pane: P | None, large: bool
    ) -> None:
        view = self.frame.view
        station = view.stations[at]
        player = self.frame.facts.titles[station.seat]
        alarm = bool(station.note and station.note.fresh and station.note.tone == "bad")
        is_person = self.is_own(station)
        ink = (
            "bad"
            if alarm
            else "accent"
            if is_person and view.drill in (None, station.role)
            else "faint"
        )
        inside = canvas.box(ink, [(ROLE_TITLES[station.role], "bold")], HEAVY if alarm else ROUND)
        if pane is None or view.drill not in (None, station.role):
            inside.centre(
                inside.height // 2, "Out of sight" if pane is None else "Resting", "faint"
            )
            return
        canvas.right(
            canvas.height - 1,
            [
                (f" {clip(player, canvas.width - 5)} ", "" if is_person else "muted"),
                ("━┛" if alarm else "─╯", ink),
            ],
        )
        if self.is_key_check:
            self._draw_key_check(inside, at, module.BRIEFING, is_person)
            return
        legend = inside.region(0, inside.height - 3, inside.width, 3)
        if is_person:
            self.draw_legend(legend, module.jobs(pane, view))
        if self.is_dark(at):
            inside.centre(inside.height // 3, "Lights out!", "yellow bold")
        else:
            module.draw(
                inside.region(0, large, inside.width, inside.height - 5 - 2 * large),
                pane,
                view,
                large,
            )
        inside.paragraph(inside.height - 5, *self.note_of(at), 2, centre=True)

    def note_of(self, at: int) -> Span:
        """A station's message: why its last key was refused, why it waits, or its latest note."""
        station, answer = self.frame.view.stations[at], self._last_answer(at)
        if answer and answer.refusal and answer != self._outdated.get(at):
            return answer.refusal, "yellow"
        if station.held:
            return "Hands full: this waits", "yellow"
        if station.note and station.note.fresh:
            return station.note.text, _NOTE_INKS[station.note.tone]
        return "", ""

    def _draw_key_check(self, canvas: Canvas, at: int, briefing: str, is_person: bool) -> None:
        canvas = canvas.centred(30, 20)
        canvas.padded(canvas.width > 16).paragraph(0, briefing, "" if is_person else "muted")
        self.draw_key_list(canvas.region(0, canvas.height - 6, canvas.width, 6), at, is_person)

    def draw_key_list(self, canvas: Canvas, at: int, is_person: bool) -> None:
        if not is_person:
            is_bot = self.frame.view.stations[at].seat not in self.frame.facts.people
            canvas.centre(canvas.height // 2, "A bot has this" if is_bot else "Not yours", "muted")
            return
        width = max(len(self.key_label(key.name)) for key in self._clusters[at])
        for y, key in enumerate(self._clusters[at]):
            is_found = key.name in self.found
            cap = (
                f" {self.key_label(key.name):^{width}} ",
                "good solid bold" if is_found else "accent raised bold",
            )
            canvas.write(
                0, y, [("✓" if is_found else " ", "good"), cap, (f" {key.title}", "muted")]
            )

    def _draw_journey(self, canvas: Canvas, view: View, edges: Sequence[int]) -> None:
        """Labels each pane with its current work, so that players can follow a dish across."""
        for at, (dish, empty) in enumerate(
            zip(self.stops(view), ("tickets", "grill", "plate", "customer"), strict=True)
        ):
            left, right = (edge * canvas.width // edges[-1] for edge in edges[at : at + 2])
            canvas.region(left + 1, 0, right - left - 3, 1).centre(
                0, dish or empty, "" if dish else "faint"
            )
            canvas.put(right - 1, 0, "▸" if at < 3 else "", "accent")
