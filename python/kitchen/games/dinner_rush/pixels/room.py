"""Draws the whole kitchen in pixel art, with the labels and messages around its stations."""

import itertools
from collections.abc import Sequence
from typing import Any

from kitchen.art.colours import BLACK
from kitchen.art.sprites import Size
from kitchen.core.types import Told
from kitchen.games.dinner_rush import sounds
from kitchen.games.dinner_rush.pixels import backdrop, dining, mess, stations
from kitchen.games.dinner_rush.pixels.plan import Plan, Spot, plan_for
from kitchen.games.dinner_rush.text.room import Room
from kitchen.games.dinner_rush.types import GameFrame
from kitchen.games.dinner_rush.types.events import Sold, Tipped
from kitchen.games.dinner_rush.types.view import ROLE_TITLES, Dish, View
from kitchen.text.lines import Line, clip, width_of, wrap
from kitchen.ui.pixels.lettering import draw_lettering
from kitchen.ui.pixels.people import Mood
from kitchen.ui.pixels.scene import GOLD, Scene

# How far back a station looks for events that it still shows.
RECENT_TICKS = 300
_DARK = 0x10141A
_MOODS: dict[str, Mood] = {"good": "happy", "bad": "sad"}


def _dish_at(view: View, station: int) -> Dish | None:
    """The dish that a station would lose by a drop."""
    pane = view.sous_chef if station == sounds.SOUS else view.server
    return pane.dish if pane else None


class PixelRoom(Room):
    def __init__(self) -> None:
        super().__init__()
        self._messes: dict[int, mess.Mess] = {}

    def show(self, frame: GameFrame) -> None:
        before = getattr(self, "frame", frame)
        for at, (old, new) in enumerate(
            zip(before.view.waste_cents, frame.view.waste_cents, strict=True)
        ):
            if new > old and frame.tick - before.tick < RECENT_TICKS:
                dish = _dish_at(before.view, at)
                dice = (*dish.stack, *dish.tray) if dish else ()
                self._messes[at] = mess.Mess(frame.tick, dice, new - old)
            elif new != old:
                self._messes.pop(at, None)
        super().show(frame)

    def draw_scene(self, scene: Scene) -> None:
        frame, is_guided = self.frame, bool(self.frame.lesson)
        plan = plan_for(
            scene.width, scene.height, 1 + (is_guided or bool(frame.view.day)), self.enlarged
        )
        scene.backdrop(backdrop.paint, plan)
        self.draw_till(scene.region(0, 0, scene.width, 1).panel(), frame.view)
        recent = [
            *itertools.takewhile(
                lambda told: frame.tick - told.tick < RECENT_TICKS, reversed(frame.events)
            )
        ]
        spots = [self._spot(at, part, plan, recent) for at, part in enumerate(plan.stations(scene))]
        for at, spot in enumerate(spots):
            if self.is_dark(at):
                spot.rows(0, spot.floor).wash(_DARK)
                spot.sign(spot.counter // 2, "Lights out!", "yellow bold")
            else:
                self._stage(at, spot)
            self._frame_station(at, spot, plan.size)
        self._draw_takings(spots[-1], scene)
        self._draw_banner(
            scene.region(0, plan.top(1), scene.width, plan.counter - plan.top(1)), plan
        )
        footer = scene.region(0, plan.footer, scene.width, scene.height - plan.footer).panel()
        if frame.view.day:
            for at, (left, right) in enumerate(itertools.pairwise(plan.edges)):
                self.draw_signs(footer.region(left, 0, right - left, 1), at)
            footer = footer.region(0, 1, footer.width, 1)
        footer = footer.padded()
        if is_guided and not self.is_key_check:
            footer.paragraph(0, self.with_keys(frame.lesson), "good bold", 2, centre=True)
        elif banner := self.banner():
            footer.centre(0, f" {banner} ", "accent solid bold")
        else:
            footer.centre(0, *self.news())

    def _stage(self, at: int, spot: Spot) -> None:
        view = self.frame.view
        if at == sounds.CHEF:
            stations.draw_head_chef(spot, view, self.warning(view))
        else:
            (stations.draw_line_cook, stations.draw_sous_chef, stations.draw_server)[at - 1](
                spot, view
            )

    def _spot(self, at: int, part: Scene, plan: Plan, recent: Sequence[Told[Any]]) -> Spot:
        frame, note = self.frame, self.frame.view.stations[at].note
        mood = _MOODS.get(note.tone, "calm") if note and note.fresh else "calm"
        rows = plan.counter - part.top, plan.floor - part.top
        return Spot(
            part, plan.sizes[at], *rows, frame.tick, self.shell.has_motion, recent, mood, frame.pack
        )

    def _frame_station(self, at: int, spot: Spot, size: Size) -> None:
        """Draws a station's mess, nameplate and keys, and the response to its last key press."""
        view, scene = self.frame.view, spot.scene
        station, (module, pane) = view.stations[at], self.crew(view)[at]
        is_person, is_resting = self.is_own(station), view.drill not in (None, station.role)
        if station.drops:
            mess.draw(spot, self._messes.get(at), on_counter=station.role == "sous-chef")
        row = spot.floor + 2 * (size == 2)
        scene.centre_line(row, self._nameplate(at, scene.width))
        if pane is None or is_resting:
            spot.rows(0, spot.floor).wash(BLACK, 130)
            spot.sign(spot.counter // 2, "Out of sight" if pane is None else "Resting")
            return
        if self.is_key_check:
            if is_person or not self.is_apart:
                self._draw_briefing(at, spot, module.BRIEFING, is_person)
            return
        if is_person:
            legend = scene.region(1, row + 1, scene.width - 2, 2 if size else 3)
            self.draw_legend(legend, module.jobs(pane, view), from_top=True)
        text, ink = self.note_of(at)
        lines = wrap(text, scene.width, 2) if text else ()
        for y, line in enumerate(lines, row + 1 - len(lines)):
            spot.rows(y).wash(BLACK)
            spot.sign(y, line, f"{ink} solid" if "bad" in ink else f"{ink} on-black")

    def _nameplate(self, at: int, width: int) -> Line:
        """The role and its player. If both don't fit, shows a person's name, or a bot's role."""
        station, facts = self.frame.view.stations[at], self.frame.facts
        title, name = f"{ROLE_TITLES[station.role]} ", facts.titles[station.seat]
        is_person, fits = station.seat in facts.people, width_of(title + name) < width
        if is_person:
            return [(title * fits, "text bold"), (clip(name, width), "accent")]
        return [(title, "text bold"), (name if fits else "bot", "muted")]

    def _draw_briefing(self, at: int, spot: Spot, briefing: str, is_person: bool) -> None:
        scene = spot.scene
        width = min(scene.width - bool(spot.size) - 1, 32)
        keys = len(self._clusters[at]) if is_person else 1
        rows = len(wrap(briefing, width - 2 * bool(spot.size))) + keys + 1 + spot.size // 2 * 2
        card = scene.region((scene.width - width + 1) // 2, spot.size, width, rows).panel()
        inside = card.padded(bool(spot.size), spot.size // 2)
        inside.paragraph(0, briefing, "" if is_person else "muted")
        self.draw_key_list(
            inside.region(0, inside.height - keys, inside.width, keys), at, is_person
        )

    def _draw_takings(self, spot: Spot, scene: Scene) -> None:
        """Coins fly from the table to the total, which is above the dining room."""
        whole = spot._replace(
            scene=scene.region(spot.scene.left, 0, spot.scene.width, scene.height),
            floor=spot.floor + spot.scene.top,
        )
        till = max(spot.scene.width - 21, 1), 2
        if tip := spot.latest(Tipped, 120):
            row = spot.floor - (9, 14, 20)[spot.size] - spot.has_motion * tip[1] // 40
            spot.scene.padded().right(row, [(f" +${tip[0].dollars} ", "good solid bold")])
        for paid in (spot.latest(Sold, 100), tip) if spot.has_motion else ():
            if paid:
                count = paid[0].dollars if isinstance(paid[0], Tipped) else 4
                dining.draw_coins(whole, paid[1], count, till)

    def _draw_banner(self, wall: Scene, plan: Plan) -> None:
        clock, banner = self.frame.clock, self.banner()
        if not clock or not banner or self.is_key_check:
            return
        if clock.pace == "countdown":
            middle = (plan.edges[1] + plan.edges[2]) // 2
            draw_lettering(
                wall, str(clock.countdown), middle, 3 + 4 * plan.size, GOLD, 1 + plan.size // 2
            )
        if self.frame.lesson:
            # The lesson fills the footer, so the banner goes on the wall.
            wall.centre(0, f" {banner} ", "accent solid bold")
