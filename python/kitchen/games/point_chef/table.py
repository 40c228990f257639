"""The two sides, the board, the dice and the log."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import BindingType

from kitchen.games.point_chef.board import SHORT_NAMES, Marks, draw_board
from kitchen.games.point_chef.codec import GameFrame
from kitchen.games.point_chef.events import Event, Roll, Stepped, Turn
from kitchen.games.point_chef.keys import KEYS
from kitchen.games.point_chef.moves import Keep, Move, Pass, Place, Reroll, Stop
from kitchen.games.point_chef.planner import Planner
from kitchen.games.point_chef.prompts import draw_options, prompt
from kitchen.games.point_chef.tray import draw_tray
from kitchen.games.point_chef.view import WORKER_TITLES, WORKERS, View
from kitchen.ui.bindings import Hints, bindings
from kitchen.ui.canvas import SEAT_INKS, Canvas, clip
from kitchen.ui.widgets.picture import paint_heading
from kitchen.ui.widgets.table import TurnTable

TUMBLES, TUMBLE_SECONDS = 6, 0.06
_NUDGES = {
    "left": "nudge(-1, 0)",
    "up": "nudge(0, -1)",
    "down": "nudge(0, 1)",
    "right": "nudge(1, 0)",
}


class GameTable(TurnTable[View, Event, Move]):
    BINDINGS: ClassVar[list[BindingType]] = bindings(
        KEYS,
        place_head_chef="place(0)",
        place_bartender="place(1)",
        place_waiter="place(2)",
        next="jump(1)",
        previous="jump(-1)",
        **_NUDGES,
    )
    key_set = KEYS
    quiet = (Turn, Stepped)
    help_text = """# The board
`<1>` is where player 1's workers come on, and `♥1♥` is their customer. `HC`, `Ba` and `Wa` are a Head Chef, a Bartender and a Waiter. `≈≈≈` is a spill.

| Key | What it does |
|---|---|
| {place_head_chef}, {place_bartender}, {place_waiter} | Place a Head Chef, a Bartender or a Waiter |
| {left} {up} {down} {right}, {next} | Move the cursor, or jump it between the lit spaces |
| {choose} | Pick a worker, then a neighbour to step to or a destination to walk to |
| {stop} | Stop here |
| {reroll}, {keep} | Reroll, or keep the roll |
| {hint}, {undo} | A hint from the hard bot, and undo |

A walk takes the safest route, and halts after any dice. With a mouse, click a space to see its route and odds, and again to go.
"""

    _tumbles = 0

    def on_mount(self) -> None:
        self._dice_timer = self.set_interval(TUMBLE_SECONDS, self._tumble, pause=not self._tumbles)

    def set_position(self, frame: GameFrame) -> None:
        # While the dice tumble, the board stays as it was, so that it doesn't give the roll away.
        self._settled: GameFrame = getattr(self, "frame", frame)
        news = frame.events[len(self._settled.events) :]
        has_rolled = any(isinstance(told.event, Roll) for told in news)
        self._tumbles = TUMBLES * (has_rolled and not self.shell.settings.is_on("reduced_motion"))
        if self._tumbles:
            self._dice_timer.resume()
        self._planner = Planner(frame.view, frame.legal)

    def _tumble(self) -> None:
        self._tumbles = max(self._tumbles - 1, 0)
        if not self._tumbles:
            self._dice_timer.pause()
        self.redraw()

    def cancel(self) -> bool:
        return self._planner.cancel()

    def hints(self) -> Hints:
        planner = self._planner
        if self.frame.view.reroll_odds:
            return {"reroll": "reroll", "keep": "keep"}
        if planner.allows(Pass):
            return {"choose": "pass"}
        choose = dict.fromkeys(_NUDGES.values(), "cursor")
        choose |= {"jump(1)": "next", "choose": "go" if planner.mover else "pick"}
        return (choose if planner.lit() else {}) | (
            {"stop": "stop"} if planner.allows(Stop) else {}
        )

    def act(self, asked: Sequence[Move] | str = ()) -> None:
        self._tumbles = 0
        super().act(self.with_keys(asked) if isinstance(asked, str) else asked)

    def action_place(self, worker: int) -> None:
        self.act([Place(WORKERS[worker])])

    def action_stop(self) -> None:
        self.act([Stop()])

    def action_reroll(self) -> None:
        self.act([Reroll()])

    def action_keep(self) -> None:
        self.act([Keep()])

    def action_nudge(self, right: int, down: int) -> None:
        self._planner.nudge(right, down)
        self.act()

    def action_jump(self, step: int) -> None:
        self._planner.jump(step)
        self.act()

    def action_choose(self) -> None:
        self.act(self._planner.choose() if self.frame.legal else ())

    def action_click_space(self, space: int) -> None:
        """With a worker in hand, the first click shows the route, and the second takes it."""
        planner = self._planner
        is_sure, planner.cursor = space == planner.cursor or not planner.mover, space
        (self.action_choose if is_sure else self.act)()

    def draw(self, canvas: Canvas) -> None:
        frame = self._settled if self._tumbles else self.frame
        view, roomy = frame.view, canvas.height >= 36
        paint_heading(
            canvas,
            "Point Chef",
            [
                (
                    f"{clip(frame.facts.pack_name, 30)} · turn {min(view.turns + 1, view.turn_limit)}",
                    "muted",
                )
            ],
        )
        for seat in (0, 1):
            self._draw_side(
                canvas.region(seat * canvas.width // 2, 1 + roomy, canvas.width // 2, 1), view, seat
            )
        panel = 8 if roomy else 6
        top = canvas.height - panel - 2
        draw_board(
            canvas.region(0, 2 + roomy, canvas.width, top - 2 - roomy),
            view,
            Marks() if self._tumbles else self._marks(),
        )
        draw_tray(canvas.region(0, top, 38, panel), self.frame, self._tumbles)
        self.draw_log(canvas.region(38, top, canvas.width - 38, panel), frame)
        if not self._tumbles:
            canvas.centre(canvas.height - 2, *(self.message(frame) or prompt(frame, self._planner)))
            draw_options(
                canvas.region(0, canvas.height - 1, canvas.width, 1),
                frame,
                self._planner,
                self.shell.labels_of(KEYS),
            )

    def _marks(self) -> Marks:
        planner, view = self._planner, self.frame.view
        if not self.frame.legal:
            events = [told.event for told in self.frame.events]
            turns = [at for at, event in enumerate(events) if isinstance(event, Turn)]
            start = turns[-1] if view.is_moving or len(turns) < 2 else turns[-2]
            return Marks(path=tuple(it.space for it in events[start:] if isinstance(it, Stepped)))
        route, lit = planner.route_to(planner.cursor), planner.lit()
        return Marks(
            planner.cursor if lit else None,
            lit,
            (planner.mover.space, *route.path) if planner.mover and route else (),
        )

    def _draw_side(self, canvas: Canvas, view: View, seat: int) -> None:
        side, ink = view.sides[seat], SEAT_INKS[seat]
        names = WORKER_TITLES if canvas.width > 70 else SHORT_NAMES
        supply = " ".join(
            f"{names[worker]}×{count}" for worker, count in zip(WORKERS, side.supply, strict=True)
        )
        meals = "●" * side.meals + "○" * (view.meals_to_win - side.meals)
        title = clip(
            f"{seat + 1} {self.frame.facts.titles[seat]}",
            canvas.width - len(supply) - len(meals) - 5,
        )
        canvas.centre_line(
            0,
            [
                ("▸" if seat == view.to_move else " ", "accent bold"),
                (title, f"{ink} bold"),
                (f" {meals} ", "accent"),
                (supply, "muted"),
            ],
        )
