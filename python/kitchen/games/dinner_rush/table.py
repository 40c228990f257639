"""The kitchen: the timer, the till and four panes in the order of the hands."""

from types import ModuleType

from kitchen import keymap
from kitchen.games.dinner_rush import art
from kitchen.games.dinner_rush.panes import head_chef, line_cook, server, sous_chef
from kitchen.games.dinner_rush.view import COLOURS, ROLE_TITLES, Station, View
from kitchen.ui.canvas import HEAVY, ROUND, Canvas, Line, bar, clip, width_of
from kitchen.ui.page import paint_heading
from kitchen.ui.table import Table

_PANES: tuple[ModuleType, ...] = (head_chef, line_cook, sous_chef, server)
# Where the panes' edges fall, in eightieths of the width.
_EDGES = (0, 20, 46, 63, 80)
_NOTE_INKS = {"good": "good bold", "plain": "", "bad": "bad bold"}


class GameTable(Table[View]):
    view_type = View
    quiet = frozenset({"drew", "ended"})
    help_text = """# The kitchen
Each pane lists its own keys. Tap them: holding a key does nothing. Esc pauses.

A die reads as its colour and face: G5, Y3, B6. On a card, `G` is any green die, and `G456` is a green that shows 4, 5 or 6.
"""

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        # The key check: the actions whose keys have been found. `None` once the shift is on.
        self.found: set[str] | None = None
        # For each role, why its last tap was refused.
        self.refusals: dict[str, str] = {}
        # It takes the timer's place.
        self.banner = ""
        self.best_run = 0

    def draw(self, canvas: Canvas) -> None:
        view, large = self.scene.view, canvas.width >= 150 and canvas.height >= 46
        self._draw_till(canvas, view)
        top = 4 if large else 2
        self._draw_timer(canvas.region(1, 1 + large, canvas.width - 2, 1), view)
        for at, station in enumerate(view.stations):
            left, right = (edge * canvas.width // 80 for edge in _EDGES[at : at + 2])
            self._draw_station(
                canvas.region(left, top, right - left, canvas.height - top - 2),
                station,
                _PANES[at],
                large,
            )
        footer = canvas.region(1, canvas.height - 2, canvas.width - 2, 2)
        if self.scene.lesson and self.found is None:
            footer.paragraph(0, self.scene.lesson, "good bold", 2, centre=True)
            return
        self._draw_journey(footer, view)
        latest = next(
            (event.text for event in reversed(self.scene.events) if event.kind not in self.quiet),
            "",
        )
        footer.centre(1, *(self.scene.message or (latest, "muted")))

    def _draw_till(self, canvas: Canvas, view: View) -> None:
        if view.drill:
            station = next(station for station in view.stations if station.role == view.drill)
            runs = [
                ("run ", "muted"),
                (str(station.streak), "good bold"),
                ("   best ", "muted"),
                (str(max(self.best_run, station.best_streak)), "accent bold"),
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
        paint_heading(canvas, "Dinner Rush", [("dice", "muted"), *dice, *till])

    def _draw_timer(self, canvas: Canvas, view: View) -> None:
        if self.banner or not view.timed:
            canvas.centre(
                0,
                f" {self.banner} " if self.banner else "No timer: take your time",
                "accent solid bold" if self.banner else "muted",
            )
            return
        urgent = view.started and not view.drill and view.sand <= 1000
        ink, warning = (
            ("accent", "")
            if not urgent
            else ("yellow", "10 s!")
            if view.sand > 500
            else ("bad", "FLIP!" if view.undrawn else "LAST!")
        )
        flash = (
            view.sand <= 500
            and view.sand // 25 % 2
            and not self.shell.settings.is_on("reduced_motion")
        )
        flips = "" if view.drill else f"{view.flips_left} flip{'s' * (view.flips_left != 1)} left"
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
        self, canvas: Canvas, station: Station, module: ModuleType, large: bool
    ) -> None:
        view, player = self.scene.view, self.scene.titles[station.seat]
        pane = getattr(view, station.role.replace("-", "_"))
        alarm = bool(station.note and station.note.fresh and station.note.tone == "bad")
        is_person = station.seat in self.scene.people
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
        if self.found is not None:
            self._draw_key_check(inside, station, module, self.found if is_person else None)
            return
        legend = inside.region(0, inside.height - 3, inside.width, 3)
        if is_person:
            self._draw_keys(legend, module.jobs(pane))
        module.draw(
            inside.region(0, large, inside.width, inside.height - 5 - 2 * large), pane, view, large
        )
        note = ("Hands full: this waits", "yellow") if station.held else ("", "")
        if refusal := self.refusals.get(station.role):
            note = refusal, "yellow"
        elif station.note and station.note.fresh and not station.held:
            note = station.note.text, _NOTE_INKS[station.note.tone]
        inside.paragraph(inside.height - 5, *note, 2, centre=True)

    def _draw_keys(self, canvas: Canvas, jobs: list[tuple[tuple[str, ...], str]]) -> None:
        keys, rows = self.shell.settings.keys, list[Line]()
        for actions, job in jobs:
            hint = [
                ("".join(keymap.label(keys[action]) for action in actions), "accent bold"),
                (f" {job}", "muted"),
            ]
            if rows and width_of(rows[-1]) + width_of(hint) + 2 <= canvas.width:
                rows[-1] = [*rows[-1], ("  ", ""), *hint]
            else:
                rows.append(hint)
        for y, row in enumerate(rows, canvas.height - len(rows)):
            canvas.centre_line(y, row)

    def _draw_key_check(
        self, canvas: Canvas, station: Station, module: ModuleType, found: set[str] | None
    ) -> None:
        canvas = canvas.centred(30, 20)
        canvas.padded(canvas.width > 16).paragraph(
            0, module.BRIEFING, "muted" if found is None else ""
        )
        if found is None:
            canvas.centre(canvas.height - 3, "A bot has this", "muted")
            return
        actions, keys = keymap.ROLE_ACTIONS[station.role], self.shell.settings.keys
        for y, action in enumerate(actions, canvas.height - 6):
            cap = (
                f" {keymap.label(keys[action])} ",
                "good solid bold" if action in found else "accent raised bold",
            )
            canvas.write(
                0,
                y,
                [
                    ("✓" if action in found else " ", "good"),
                    cap,
                    (f" {actions[action]}", "muted"),
                ],
            )

    def _draw_journey(self, canvas: Canvas, view: View) -> None:
        """Under each pane, the dish that it has, so that one can watch a dish cross the kitchen."""
        chef, cook, sous, waiter = view.head_chef, view.line_cook, view.sous_chef, view.server
        carried = waiter and (waiter.dish or next(iter(waiter.ready), None))
        stops = [
            f"{len(chef.tickets)} ticket{'s' * (len(chef.tickets) > 1)}"
            if chef and chef.tickets
            else "",
            cook.ticket.name if cook and cook.ticket else "",
            sous.dish.recipe.name if sous and sous.dish else "",
            carried.recipe.name if carried else "",
        ]
        for at, (dish, empty) in enumerate(
            zip(stops, ("tickets", "grill", "plate", "customer"), strict=True)
        ):
            left, right = (edge * canvas.width // 80 for edge in _EDGES[at : at + 2])
            canvas.region(left + 1, 0, right - left - 3, 1).centre(
                0, dish or empty, "" if dish else "faint"
            )
            canvas.put(right - 1, 0, "▸" if at < 3 else "", "accent")
