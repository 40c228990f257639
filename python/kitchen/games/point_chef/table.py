"""The two sides, the board, the dice and the log."""

from collections.abc import Sequence

from kitchen.engine import fields
from kitchen.games.point_chef.board import SHORT_NAMES, Marks, draw_board
from kitchen.games.point_chef.planner import Planner
from kitchen.games.point_chef.prompts import draw_options, prompt
from kitchen.games.point_chef.tray import ROLLS, draw_tray
from kitchen.games.point_chef.view import WORKER_TITLES, WORKERS, View
from kitchen.ui.canvas import SEAT_INKS, Canvas, clip
from kitchen.ui.page import KeyHint, paint_heading
from kitchen.ui.table import Intent, Scene, TurnTable

TUMBLES, TUMBLE_SECONDS = 6, 0.06
_KEYS: dict[str, Intent] = {
    **{str(number): {"do": "place", "worker": worker} for number, worker in enumerate(WORKERS, 1)},
    "s": {"do": "stop"},
    "r": {"do": "reroll"},
    "k": {"do": "keep"},
}


class GameTable(TurnTable[View]):
    view_type = View
    quiet = frozenset({"turn", "stepped"})
    help_text = """# The board
`<1>` is where player 1's workers come on, and `♥1♥` is their customer. `HC`, `Ba` and `Wa` are a Head Chef, a Bartender and a Waiter. `≈≈≈` is a spill.

| Key | What it does |
|---|---|
| 1, 2, 3 | Place a Head Chef, a Bartender or a Waiter |
| Arrows, Tab | Move the cursor, or jump it between the lit spaces |
| Enter | Pick a worker, then a neighbour to step to or a destination to walk to |
| S | Stop here |
| R, K | Reroll, or keep the roll |
| H, U | A hint from the hard bot, and undo |

A walk takes the safest route, and halts after any dice. With a mouse, click a space to see its route and odds, and again to go.
"""

    _tumbles = 0
    _walk: Sequence[Intent] = ()

    def on_mount(self) -> None:
        self._dice_timer = self.set_interval(TUMBLE_SECONDS, self._tumble, pause=not self._tumbles)

    def show(self, scene: Scene[View]) -> None:
        before = getattr(self, "scene", scene)
        news = {event.kind for event in scene.events[len(before.events) :]}
        if news != {"stepped"}:
            self._walk = ()
        # While the dice tumble, the board stays as it was, so that it doesn't give the roll away.
        self._settled = before
        self._tumbles = (
            TUMBLES
            if self.is_mounted
            and not news.isdisjoint(ROLLS)
            and not self.shell.settings.is_on("reduced_motion")
            else 0
        )
        if self._tumbles:
            self._dice_timer.resume()
        self._planner = Planner(scene.view, [fields(action) for action in scene.legal])
        super().show(scene)

    def _tumble(self) -> None:
        self._tumbles = max(self._tumbles - 1, 0)
        if not self._tumbles:
            self._dice_timer.pause()
        self.redraw()

    def patience(self) -> float:
        rolled = any(
            event.kind in ROLLS for event in self.scene.events[len(self._settled.events) :]
        )
        return 2.0 if rolled else 0.25 if self.scene.view.is_moving else 1.0

    def next_step(self) -> Intent | None:
        step, self._walk = next(iter(self._walk), None), self._walk[1:]
        return step

    def cancel(self) -> bool:
        self._walk = ()
        return self._planner.mover is not None and not self.scene.view.is_moving

    def keys(self) -> list[KeyHint]:
        planner = self._planner
        if self.scene.view.reroll_odds:
            return [("r", "reroll"), ("k", "keep")]
        if planner.allows("pass"):
            return [("enter", "pass")]
        choose = [
            ("left up down right", "cursor"),
            ("tab", "next"),
            ("enter", "go" if planner.mover else "pick"),
        ]
        return [
            *(choose if planner.lit() else []),
            *([("s", "stop")] if planner.allows("stop") else []),
        ]

    def press(self, key: str) -> Intent | None:
        planner, self._tumbles = self._planner, 0
        if not self.scene.legal:
            return None
        if key.startswith("space:"):
            space = int(key.removeprefix("space:"))
            key, planner.cursor = (
                "enter" if space == planner.cursor or not planner.mover else "",
                space,
            )
        planner.move_cursor(key)
        if key != "enter":
            return _KEYS.get(key)
        chosen = planner.choose()
        if isinstance(chosen, str):
            self.say(chosen)
            return None
        self._walk = chosen
        return self.next_step()

    def draw(self, canvas: Canvas) -> None:
        scene = self._settled if self._tumbles else self.scene
        view, roomy = scene.view, canvas.height >= 36
        paint_heading(
            canvas,
            "Point Chef",
            [
                (
                    f"{clip(scene.pack_name, 30)} · turn {min(view.turns + 1, view.turn_limit)}",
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
        draw_tray(canvas.region(0, top, 38, panel), self.scene.events, self._tumbles)
        self.draw_log(canvas.region(38, top, canvas.width - 38, panel), scene)
        if not self._tumbles:
            canvas.centre(canvas.height - 2, *(scene.message or prompt(scene, self._planner)))
            draw_options(canvas.region(0, canvas.height - 1, canvas.width, 1), scene, self._planner)

    def _marks(self) -> Marks:
        planner, view = self._planner, self.scene.view
        if not self.scene.legal:
            turns = [at for at, event in enumerate(self.scene.events) if event.kind == "turn"]
            start = turns[-1] if view.is_moving or len(turns) < 2 else turns[-2]
            return Marks(
                path=tuple(
                    event.detail["space"]
                    for event in self.scene.events[start:]
                    if event.kind == "stepped"
                )
            )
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
            f"{seat + 1} {self.scene.titles[seat]}", canvas.width - len(supply) - len(meals) - 5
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
