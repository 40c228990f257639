"""Lays the kitchen out: the stations of the people at this screen, under a strip of the others."""

import itertools
from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar

from kitchen.games.dinner_rush.jobs import CHORES, JOB_OF
from kitchen.games.dinner_rush.text import (
    advice,
    chores,
    head_chef,
    line_cook,
    overview,
    server,
    shelf,
    sous_chef,
)
from kitchen.games.dinner_rush.text.brush import Brush
from kitchen.games.dinner_rush.text.spot import Spot
from kitchen.games.dinner_rush.types import GameFrame
from kitchen.games.dinner_rush.types.events import Binned, Dropped, Event
from kitchen.games.dinner_rush.types.moves import Help, Move
from kitchen.games.dinner_rush.types.pieces import ROLE_TITLES, ROLES
from kitchen.games.dinner_rush.types.view import Station, View
from kitchen.host.frames import Answer
from kitchen.text.canvas import UPRIGHT_BELOW, Canvas
from kitchen.text.lines import Span, clip, width_of, wrap
from kitchen.ui.pixels.people import STAFF
from kitchen.ui.pixels.scene import panel_of
from kitchen.ui.widgets.timed_table import Legend, TimedTable

# How far back a station looks for events that it still shows.
RECENT_TICKS = 3000
VISIT_TICKS = 800
_Pane = TypeVar("_Pane", contravariant=True)
# Each station's share of the width, when several are side by side.
_SHARES = (20, 26, 17, 17)
_NOTE_INKS = {"good": "good bold", "plain": "text", "bad": "bad bold"}


class Painter(Protocol[_Pane]):
    """The interface of the module that draws one role's station."""

    BRIEFING: str

    def legend(self, pane: _Pane, view: View, /) -> Legend: ...

    def draw(self, spot: Spot, canvas: Canvas, pane: _Pane, /) -> Canvas | None: ...


def _station_parts(view: View, at: int) -> tuple[Painter[Any], object]:
    """A station's module, and its part of the view if the viewer may see that."""
    return (
        (head_chef, view.head_chef),
        (line_cook, view.line_cook),
        (sous_chef, view.sous_chef),
        (server, view.server),
    )[at]


class Room(TimedTable[View, Event, Move]):
    def __init__(self) -> None:
        super().__init__()
        # For each seat, the last response to a key press, if a newer note has replaced it.
        self._outdated: dict[int, Answer | None] = {}
        # The jobs whose keys a lesson has introduced so far.
        self._met: set[str] = set()

    def _last_answer(self, seat: int) -> Answer | None:
        answers = self.frame.clock.answers if self.frame.clock else ()
        return next((answer for answer in reversed(answers) if answer.player == seat), None)

    def show(self, frame: GameFrame) -> None:
        view, earlier = frame.view, getattr(self, "frame", frame).view
        is_alarming = overview.warning(view)[0] not in ("", overview.warning(earlier)[0])
        for new, old in zip(view.stations, earlier.stations, strict=True):
            is_alarming |= new.drops > old.drops
            if new.note != old.note and new.note and new.note.fresh:
                self._outdated[new.seat] = self._last_answer(new.seat)
        if is_alarming and frame.clock:
            self.shell.ring()
        super().show(frame)

    def draw_room(self, canvas: Canvas, brush: Brush) -> None:
        frame, view = self.frame, self.frame.view
        is_upright = canvas.width < UPRIGHT_BELOW
        # A watcher's upright screen has room for one station, so it visits each in turn.
        watched = [frame.tick // VISIT_TICKS % len(ROLES)] if is_upright else [0, 1, 2, 3]
        shown = [ROLES.index(view.players[seat].at) for seat in self.own_seats] or watched
        others = [at for at in range(4) if at not in shown]
        strip = (7 if canvas.height >= 44 else 3) if others else int(view.extras.diners)
        strip = 2 + view.extras.diners if is_upright else strip
        overview.draw_till(
            panel_of(canvas.region(0, 0, canvas.width, 1)), view, self._title(shown), frame.best
        )
        self._draw_timer(panel_of(canvas.region(0, 1, canvas.width, 1)))
        self._draw_strip(brush, canvas.region(0, 2, canvas.width, strip), others)
        if view.day and (rows := shelf.rows_for(view.day, canvas.height)):
            place = canvas.region(0, 2 + strip, canvas.width, rows)
            shelf.draw(brush, place, view.day, frame.events, frame.tick)
            strip += rows
        floor = canvas.region(0, 2 + strip, canvas.width, canvas.height - 2 - strip)
        if not self.own_seats:
            rows = 1 + is_upright
            floor.paragraph(floor.height - rows, self.latest_news(), "muted", rows, centre=True)
            floor = floor.region(0, 0, floor.width, floor.height - rows)
        shares = [0, *itertools.accumulate(_SHARES[at] if len(shown) > 2 else 1 for at in shown)]
        edges = [floor.width * share // shares[-1] for share in shares]
        for at, (left, right) in zip(shown, itertools.pairwise(edges), strict=True):
            gap = right < floor.width
            self._draw_station(
                brush, floor.region(left, 0, right - left - gap, floor.height), at, len(shown) > 1
            )
            floor.put(right - 1, 0, "│" if gap else "", "faint", floor.height)

    def _title(self, shown: Sequence[int]) -> str:
        if self.frame.playback:
            return "Replay"
        if len(shown) > 1:
            return "Dinner Rush"
        return f"{'You are' if self.own_seats else 'Watching'} the {ROLE_TITLES[ROLES[shown[0]]]}"

    def _draw_timer(self, canvas: Canvas) -> None:
        view, lesson = self.frame.view, self.frame.lesson
        if banner := self.banner():
            canvas.centre(0, f" {banner} ", "accent solid bold")
        elif view.timed:
            overview.draw_timer(canvas, view, self.shell.has_motion)
        elif lesson:
            done, dishes = self.frame.lessons_done
            words = f"Lesson: {done} of {dishes} dishes done, and no timer"
            canvas.centre(0, words if done < dishes else lesson, "muted")
        else:
            canvas.centre(0, "No timer: take your time", "muted")

    def _draw_strip(self, brush: Brush, canvas: Canvas, others: Sequence[int]) -> None:
        view, facts = self.frame.view, self.frame.facts
        diners = canvas.width - 20 * 3 if canvas.width < 110 else canvas.width * 2 // 5
        is_upright = canvas.width < UPRIGHT_BELOW
        beside = 0 if is_upright else diners * view.extras.diners
        width, rows = (
            min((canvas.width - beside) // max(len(others), 1), 30),
            2 if is_upright else canvas.height,
        )
        for place, at in enumerate(others):
            station = view.stations[at]
            is_own = station.seat in self.own_seats
            name = (
                (facts.titles[station.seat], "accent")
                if station.seat in facts.people
                else ("bot", "muted")
            )
            if is_own:
                name = f"press {self.keys_of(station.seat).get('hop', '')}", "accent bold"
            overview.draw_crewmate(
                brush,
                canvas.region(place * width, 0, width, rows),
                view,
                station,
                name,
                is_own,
            )
        if view.extras.diners and is_upright:
            overview.draw_diners(brush, canvas.region(1, rows, canvas.width - 1, 1), view)
        elif view.extras.diners:
            left = len(others) * width + 1
            overview.draw_diners(
                brush, canvas.region(left, 0, canvas.width - left, canvas.height), view
            )

    def next_move(self, station: Station) -> Move | None:
        """The move to point at: always in a lesson, and otherwise once the player is stuck."""
        view = self.frame.view
        if not self.frame.lesson:
            return station.hint if station.is_stuck else None
        is_idle = not station.has_work and not station.chore and view.started
        is_free = station.role != "server" or view.errand == "free"
        may_help = is_idle and is_free and view.sold and not station.favours_done
        return station.hint or (Help(station.role) if may_help else None)

    def _spot(self, brush: Brush, station: Station) -> Spot:
        frame, move = self.frame, self.next_move(station)
        keys: Mapping[str, str] = (
            self.keys_of(station.seat) if station.seat in self.own_seats else {}
        )
        pointed = JOB_OF[move] if move and keys else ""
        if frame.lesson and not self.is_key_check:
            # Keys that go in pairs are met together.
            pairs = ({"left", "right", "down"}, {"approve", "reject"})
            self._met |= next((pair for pair in pairs if pointed in pair), {pointed})
            self._met |= {"left", "right"} if "catch" in self._met else set()
            keys = {job: label for job, label in keys.items() if job in self._met}
        recent = itertools.takewhile(
            lambda told: frame.tick - told.tick < RECENT_TICKS, reversed(frame.events)
        )
        return Spot(
            brush,
            frame.view,
            station,
            frame.tick,
            self.shell.has_motion,
            [*recent],
            frame.pack,
            keys,
            pointed,
            self.shell.has_buttons,
        )

    def _draw_station(self, brush: Brush, whole: Canvas, at: int, has_nameplate: bool) -> None:
        view = self.frame.view
        station, (module, pane) = view.stations[at], _station_parts(view, at)
        spot, is_own = self._spot(brush, station), station.seat in self.own_seats
        brush.wall(whole, view.day.look if view.day else "")
        top = self._draw_heading(whole, spot, has_nameplate)
        canvas = whole.region(0, top, whole.width, whole.height - top)
        if pane is None or view.drill not in (None, station.role):
            canvas.centre(
                canvas.height // 2, "Out of sight" if pane is None else "Resting", "muted"
            )
            return
        if self.is_key_check:
            self._draw_briefing(canvas, spot, module.BRIEFING)
            return
        legend = (
            (1 if canvas.width >= 70 else 2 if canvas.width >= 36 else 3)
            if is_own and not spot.has_buttons
            else 0
        )
        message = (
            2 if canvas.width < 36 or (canvas.width < UPRIGHT_BELOW and not has_nameplate) else 1
        )
        work = canvas.region(0, 0, canvas.width, canvas.height - legend - message)
        spare = None
        if view.day and view.day.is_dark and station.role in ("line-cook", "sous-chef"):
            work.centre(work.height // 2, "Lights out!", "yellow bold")
        else:
            spare = module.draw(spot, work, pane)
        drop = spot.latest(Dropped, 60)
        if drop and drop[0].by == station.role and spot.has_motion:
            brush.crash(work, drop[1])
        foot = canvas.region(0, work.height, canvas.width, message)
        text, ink = self._message(spot)
        if view.extras.helping and (spare or (station.chore and not text)):
            chores.draw(spot, spare or foot)
        foot.paragraph(0, text, ink, message, centre=True)
        entries = [
            *module.legend(pane, view),
            *(
                [((CHORES[station.role],), "help out")]
                if view.extras.helping and not station.chore
                else []
            ),
            (("hop",), "change station" if canvas.width >= 78 else "hop"),
        ]
        self.draw_legend(
            canvas.region(0, work.height + message, canvas.width, legend), entries, spot.keys
        )

    def _draw_heading(self, canvas: Canvas, spot: Spot, has_nameplate: bool) -> int:
        """Draws a station's nameplate and lesson, and returns the rows that they take."""
        frame, station, top = self.frame, spot.station, 0
        if has_nameplate:
            title, name = ROLE_TITLES[station.role], frame.facts.titles[station.seat]
            is_person = station.seat in frame.facts.people
            name = clip(name, canvas.width - len(title) - 1) if is_person else "bot"
            canvas.centre_line(
                0, [(title, "text bold"), (f" {name}", "accent" if is_person else "muted")]
            )
            top += 1
        if frame.lesson and not self.is_key_check:
            rows, words = 1 + (canvas.width < UPRIGHT_BELOW), self._instruction(spot)
            canvas.put(0, top, " " * canvas.width, "good solid", rows)
            words = words or advice.waiting(station.role, frame.view)
            canvas.paragraph(top, words, "good solid bold", rows, centre=True)
            top += rows
        return top

    def _instruction(self, spot: Spot) -> str:
        move = self.next_move(spot.station)
        if spot.station.chore and not move:
            return "Each good stroke fills a dot. Drop this as soon as your own work comes."
        if not move or not spot.pointed:
            return ""
        sentence, key = advice.sentence(move, spot.view), spot.keys.get(spot.pointed, "?")
        return (
            sentence.replace("Press", "Tap").replace("press", "tap").format(f"“{key}”")
            if spot.has_buttons
            else sentence.format(key)
        )

    def _message(self, spot: Spot) -> Span:
        """Why the last key was refused, or else a hint, or else the station's latest note."""
        station, answer = spot.station, self._last_answer(spot.station.seat)
        if spot.keys and answer and answer.refusal and answer != self._outdated.get(station.seat):
            return answer.refusal, "yellow"
        if spot.pointed and not self.frame.lesson:
            is_roomy = len(self.own_seats) == 1
            return self._instruction(
                spot
            ) if is_roomy else f"Press {spot.keys[spot.pointed]}", "text solid bold"
        if station.note and station.note.fresh:
            return station.note.text, _NOTE_INKS[station.note.tone]
        # A player who sees only their own station still hears of a dish that is lost elsewhere.
        lost = next(
            (told for told in spot.recent if isinstance(told.event, Dropped | Binned)), None
        )
        if lost and spot.tick - lost.tick < 250 and len(self.own_seats) == 1:
            return lost.text, "bad"
        return "", ""

    def _draw_briefing(self, whole: Canvas, spot: Spot, briefing: str) -> None:
        """Says what a station does, over the keys that its player can try."""
        canvas = whole.centred(min(whole.width, 64), 18)
        rows = (
            self.key_list(spot.station.role)
            if spot.keys and not (self.frame.lesson or spot.has_buttons)
            else []
        )
        room = max(canvas.height - len(rows) - 1, 0)
        fits = len(wrap(briefing, canvas.width)) <= room
        top = canvas.paragraph(0, briefing, "text", centre=True) + 1 if fits else 0
        if not rows:
            below = canvas.region(0, top, canvas.width, canvas.height - top)
            spot.brush.person(
                below, below.width / 2, STAFF[ROLES.index(spot.station.role)], "happy"
            )
        caps = [" ".join(filter(None, (spot.keys.get(job) for job in jobs))) for jobs, _ in rows]
        width = max(map(width_of, caps), default=0)
        left = max((canvas.width - width - 20) // 2, 0)
        for y, (cap, (jobs, words)) in enumerate(zip(caps, rows, strict=True), top):
            is_found = any((spot.station.seat, job) in self.found for job in jobs)
            ink = "good solid bold" if is_found else "accent solid bold"
            canvas.write(
                left,
                y,
                [
                    ("✓" if is_found else " ", "good"),
                    (cap.center(width), ink),
                    (f" {words}", "text"),
                ],
            )

    def key_list(self, role: str) -> Legend:
        """A role's keys in brief, for the key check."""
        raise NotImplementedError
