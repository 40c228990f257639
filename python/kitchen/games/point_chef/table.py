"""The two sides, the board, the dice and the log."""

from collections.abc import Sequence

from kitchen.engine import Event, fields
from kitchen.games.point_chef.board import SHORT_NAMES, Marks, draw_board
from kitchen.games.point_chef.planner import Planner
from kitchen.games.point_chef.view import WORKER_TITLES, WORKERS, View
from kitchen.ui.canvas import SEAT_INKS, Canvas, clip
from kitchen.ui.dice import draw_die
from kitchen.ui.page import KeyHint, paint_heading
from kitchen.ui.table import Intent, Scene, TurnTable

TUMBLES, TUMBLE_SECONDS = 6, 0.06
_ROLLS = ("rolled_to_start", "rolled", "rerolled", "trod")
_KEYS: dict[str, Intent] = {
    **{str(number): {"do": "place", "worker": worker} for number, worker in enumerate(WORKERS, 1)},
    "s": {"do": "stop"},
    "r": {"do": "reroll"},
    "k": {"do": "keep"},
}


def _last_dice(events: Sequence[Event]) -> tuple[list[tuple[int, int]], str]:
    """Each die of the latest roll, with the seat that rolled it, and what it was for."""
    rolls = [event for event in events if event.kind in _ROLLS]
    kind, roll = rolls[-1].kind, rolls[-1].detail
    if kind == "rolled_to_start":
        return [(face, seat) for seat, face in enumerate(roll["dice"])], "who starts"
    if kind == "trod":
        return [(roll["die"], roll["seat"])], "4 or more crosses a spill"
    defence = next(event.detail["defence"] for event in reversed(rolls) if event.kind == "rolled")
    dice = [
        *((face, roll["seat"]) for face in roll["attack"]),
        *((face, 1 - roll["seat"]) for face in defence),
    ]
    return dice, f"attack {sum(roll['attack'])}, defence {sum(defence)}"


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
            and not news.isdisjoint(_ROLLS)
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
            event.kind in _ROLLS for event in self.scene.events[len(self._settled.events) :]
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
        self._draw_dice(canvas.region(0, top, 38, panel))
        self.draw_log(canvas.region(38, top, canvas.width - 38, panel), scene)
        if not self._tumbles:
            canvas.centre(canvas.height - 2, *(scene.message or self._prompt()))
            self._draw_options(canvas.region(0, canvas.height - 1, canvas.width, 1))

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

    def _draw_dice(self, canvas: Canvas) -> None:
        dice, meaning = _last_dice(self.scene.events)
        inside = canvas.box("faint", [("Dice", "muted")]).centred(34, 4)
        x = (inside.width - 8 * len(dice) - (len(dice) > 1) * 2 + 1) // 2
        for at, (face, seat) in enumerate(dice):
            shown = (self._tumbles * (at + 2) + at) % 6 + 1 if self._tumbles else face
            draw_die(inside, x + 8 * at + 2 * (seat != dice[0][1]), 0, shown, SEAT_INKS[seat])
        inside.centre(3, "" if self._tumbles else meaning, "muted")

    def _prompt(self) -> tuple[str, str]:
        view, planner = self.scene.view, self._planner
        if view.to_move is None:
            return self.scene.events[-1].text, "good solid bold"
        if not self.scene.legal:
            return f"{self.scene.titles[view.to_move]} is playing…", "muted"
        asks = {
            "fights": "choose whom to fight first",
            "duel": f"your Waiter has {view.phase.attack} against {view.phase.defence}",
            "slip": "your Bartender is slipping",
            "spilling": "choose where the new spill goes",
        }
        if planner.mover:
            steps = planner.mover.steps_left
            ask = f"your {WORKER_TITLES[planner.mover.worker]} has {steps} step{'s' * (steps != 1)} left. Choose a lit space"
        else:
            options = [
                words
                for words, open_ in (
                    ("place a worker", planner.allows("place")),
                    ("pick one to move", planner.lit()),
                )
                if open_
            ]
            ask = ", or ".join(options) or "you can't move, so you must pass"
        return (
            f"{clip(self.scene.titles[view.to_move], 20)}: {asks.get(view.phase.kind, ask)}.",
            "accent bold",
        )

    def _draw_options(self, canvas: Canvas) -> None:
        """The odds of what the cursor is on, or the workers that can be placed."""
        view, planner = self.scene.view, self._planner
        if not self.scene.legal:
            return
        route, mover = planner.route_to(planner.cursor), planner.mover
        if view.reroll_odds:
            canvas.centre(
                0,
                "A reroll succeeds {:.0%} of the time. Keeping this roll: {:.0%}.".format(
                    *view.reroll_odds
                ),
            )
        elif mover and planner.is_fight(planner.cursor):
            canvas.centre(0, f"Attack: you win {mover.fight_odds:.0%} of the time.", "yellow")
        elif mover and route:
            hazards = (
                (route.fights, "fight", mover.fight_odds),
                (route.spills, "spill", mover.spill_odds),
            )
            risks = [
                f"{count} {name}{'s' * (count > 1)} at {odds:.0%}"
                for count, name, odds in hazards
                if count
            ]
            steps = f"To {view.board.spaces[planner.cursor].name}: {len(route.path)} step{'s' * (len(route.path) > 1)}"
            canvas.centre(
                0,
                f"{', '.join([steps, *risks])}. {f'You get there {route.odds:.0%} of the time.' if risks else 'No dice.'}",
                "yellow" if risks else "good",
            )
        elif not mover and planner.allows("place"):
            buttons = canvas.centred(78, 1)
            for at, (worker, gift) in enumerate(
                zip(WORKERS, ("slow, safe", "sure feet", "fast, fierce"), strict=True)
            ):
                button, left = (
                    buttons.region(26 * at, 0, 26, 1),
                    view.sides[view.to_move or 0].supply[at],
                )
                button.centre_line(
                    0,
                    [
                        (f" {at + 1} ", "accent solid bold" if left else "faint"),
                        (f" {WORKER_TITLES[worker]}", "bold" if left else "faint"),
                        (f" {gift}", "muted" if left else "faint"),
                    ],
                )
                button.on_click(str(at + 1))
