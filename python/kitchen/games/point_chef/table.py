"""Point Chef's playing widget: the two sides, the board, the dice and the history."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual.binding import BindingType

from kitchen.art.sprites import size_for
from kitchen.core.types import BaseMove
from kitchen.games.point_chef.input.planner import Planner
from kitchen.games.point_chef.keys import KEYS
from kitchen.games.point_chef.pixels import history, scene
from kitchen.games.point_chef.pixels.motion import Motion
from kitchen.games.point_chef.text import advice, sides
from kitchen.games.point_chef.text.board import Marks, draw_board
from kitchen.games.point_chef.text.prompts import draw_odds, prompt
from kitchen.games.point_chef.text.tray import draw_tray
from kitchen.games.point_chef.types import GameFrame
from kitchen.games.point_chef.types.events import Event, Stepped, Turn
from kitchen.games.point_chef.types.moves import Keep, Move, Pass, Place, Reroll, Spill, Stop
from kitchen.games.point_chef.types.view import WORKER_TITLES, WORKERS, View
from kitchen.text.canvas import UPRIGHT_BELOW, Canvas
from kitchen.text.lines import clip
from kitchen.ui.bindings import Hints, bindings
from kitchen.ui.buttons import Button, Pad, shown
from kitchen.ui.pixels.scene import Scene
from kitchen.ui.sound import Sound
from kitchen.ui.widgets.picture import paint_heading
from kitchen.ui.widgets.table import TurnTable

TUMBLES = 6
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
    new_turn = (Turn,)
    quiet = (Turn, Stepped)
    help_text = """# The board
Each piece carries its side's number. Workers come on at the diamond with their number, and run to the customer with a heart and that number. Spills are yellow.

Where there is room for figures, a Head Chef has a tall hat, a Bartender a bottle, and a Waiter a tray. Otherwise they are tokens, with a name or the start of one.

A space with a large dot is in reach. A cross is where a fight would start, and becomes an exclamation mark once it is in reach. Squares mark the route to the cursor, and small dots the last move.

| Key | What it does |
|---|---|
| {place_head_chef}, {place_bartender}, {place_waiter} | Place a Head Chef, a Bartender or a Waiter |
| {left} {up} {down} {right}, {next} | Move the cursor, or jump it between the lit spaces |
| {choose} | Pick a worker, then a neighbour to step to or a destination to walk to |
| {stop} | Stop here |
| {reroll}, {keep} | Reroll, or keep a tie. A roll that has lost is rolled again for you. |
| {hint} | The coach's best moves. Again shows the next, and {choose} plays it. The game is then not rated. |
| {undo} | Undo |
| PgUp, PgDn, L | Scroll the history, or open all of it |
| Esc | Leave, or resign |

A walk takes the safest route, and halts after any dice. With a mouse, click a space to see its route and odds, and again to go.
"""

    # The space that the last move started from, which no event records.
    _origin: int | None = None

    def set_position(self, frame: GameFrame) -> None:
        before = getattr(self, "frame", frame)
        self._motion, self._planner = Motion(before, frame), Planner(frame.view, frame.legal)
        self.animate_for(self._motion.seconds)
        seat, steps = history.last_move(frame)
        if (seat, steps) != history.last_move(before) and not before.view.is_moving:
            self._origin = history.left_behind(before.view, frame.view, seat)

    def sounds(self, before: GameFrame, after: GameFrame) -> Iterable[Sound]:
        return self._motion.sounds(self.shell.has_motion) if before.number != after.number else ()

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

    def act(self, asked: Sequence[BaseMove] | str = ()) -> None:
        if isinstance(asked, str) and "{" in asked:
            asked = (
                "Tap one of your workers, or a button."
                if self.shell.has_buttons
                else self.with_keys(asked)
            )
        super().act(asked)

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
        if self.option:
            self.act(self.option.moves)
        else:
            self.act(self._planner.choose() if self.frame.legal else ())

    def action_click_space(self, space: int) -> None:
        """With a worker in hand, the first click shows the route, and the second takes it."""
        planner = self._planner
        is_sure, planner.cursor = space == planner.cursor or not planner.mover, space
        self.act(planner.choose() if is_sure and self.frame.legal else ())

    def _shown(self) -> tuple[GameFrame, Marks, float]:
        """The frame, marks and roll to draw. The old board shows mid-roll, to hide the result."""
        if rolling := self._motion.rolling(self.age):
            return self._motion.before, Marks(), rolling
        return self.frame, self._marks(), 0

    def _draw_heading(self, canvas: Canvas, frame: GameFrame) -> None:
        turn = min(frame.view.turns + 1, frame.view.turn_limit)
        aside = f"{clip(frame.facts.pack_name, min(canvas.width - 56, 30))} · turn {turn}"
        paint_heading(canvas, "Point Chef", [(aside, "muted")])
        meals = frame.view.meals_to_win
        canvas.put(14, 0, f"First to serve {meals} meal{'s' * (meals > 1)} wins", "raised")

    def _draw_prompts(self, canvas: Canvas, rows: int = 1) -> None:
        """Draws the question and then the odds, in the canvas's last rows."""
        frame, odds = self.frame, canvas.region(0, canvas.height - rows, canvas.width, rows)
        words, ink = self.message(frame) or prompt(frame, self._planner)
        canvas.paragraph(canvas.height - 2 * rows, words, ink, rows, centre=True)
        draw_odds(
            odds, frame, self._planner, {} if self.shell.has_buttons else self.shell.labels_of(KEYS)
        )

    def _draw_upright(self, whole: Canvas) -> None:
        """The sides, the board, the latest news and the prompts. The dice are told in the news."""
        frame, marks, rolling = self._shown()
        lanes = max(space.row for space in frame.view.board.spaces)
        board = next(
            (rows for down in (4, 3) if (rows := down * lanes + 3) <= whole.height - 8),
            2 * lanes + 3,
        )
        draw_board(whole.region(0, 2, whole.width, board), frame.view, marks)
        sides.draw_sides(whole.region(0, 0, whole.width, 2), frame)
        below = whole.region(0, 2 + board, whole.width, whole.height - 2 - board)
        if self.options and not rolling:
            self.draw_options(below)
        elif not rolling:
            meals = frame.view.meals_to_win
            key = f"Run {meals} meal{'s' * (meals > 1)} to your ♥. A × is a fight."
            below.centre(0, key, "muted")
            self.draw_history(below.region(0, 1, below.width, below.height - 5), frame, False)
            self._draw_prompts(below, 2)

    def pad(self) -> Pad:
        planner, view, legal = self._planner, self.frame.view, self.frame.legal
        if not legal:
            return []
        if view.reroll_odds:
            return [
                shown(
                    Button("Keep", self.action_keep, "", Keep() in legal),
                    Button("Reroll", self.action_reroll, "main", Reroll() in legal),
                )
            ]
        places = [
            Button(
                f"Place a {WORKER_TITLES[worker]}",
                partial(self.action_place, at),
                "",
                Place(worker) in legal,
                name=worker,
            )
            for at, worker in enumerate(WORKERS)
            if not planner.mover and planner.allows(Place)
        ]
        lit, space = planner.lit(), view.board.spaces[planner.cursor].name
        verb = (
            "Spill on"
            if planner.allows(Spill)
            else "Attack"
            if planner.is_fight(planner.cursor)
            else "Go to"
            if planner.mover
            else "Pick up"
        )
        return [
            places,
            shown(
                Button("Pass", self.action_choose, "main", planner.allows(Pass)),
                Button(
                    "Put it down",
                    self.action_cancel,
                    "",
                    bool(planner.mover) and not view.is_moving,
                ),
                Button("Stop here", self.action_stop, "", planner.allows(Stop)),
                Button(
                    "Next space", partial(self.action_jump, 1), "", bool({*lit} - {planner.cursor})
                ),
                Button(f"{verb} {space}", self.action_choose, "main", planner.cursor in lit),
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        if canvas.width < UPRIGHT_BELOW:
            self._draw_upright(canvas)
            return
        (frame, marks, rolling), roomy = self._shown(), canvas.height >= 36
        self._draw_heading(canvas, frame)
        below = 1 + roomy + sides.rows_for(canvas.width)
        sides.draw_sides(canvas.region(0, 1 + roomy, canvas.width, 2), frame)
        panel = 8 if roomy else 5
        top = canvas.height - panel - 2
        draw_board(canvas.region(0, below, canvas.width, top - below), frame.view, marks)
        if self.options and not rolling:
            self.draw_options(canvas.region(0, top, canvas.width, panel + 2))
            return
        draw_tray(canvas.region(0, top, 38, panel), self.frame, math.ceil(rolling * TUMBLES))
        self.draw_history(canvas.region(38, top, canvas.width - 38, panel), frame)
        if not rolling:
            self._draw_prompts(canvas)

    def draw_scene(self, whole: Scene, /) -> None:
        if whole.width < UPRIGHT_BELOW:
            # Paths a pixel wide would fill so narrow a board, so it is always drawn in lines.
            self._draw_upright(whole.panel())
            return
        (frame, marks, rolling), size = self._shown(), size_for(whole.width, whole.height)
        names, panel, tray = sides.rows_for(whole.width), (3, 5, 7)[size], (39, 42, 56)[size]
        top = whole.height - panel - 2
        action = self._motion.action(self.age)._replace(pleased=history.just_served(frame))
        scene.draw_room(whole, range(1 + names, top), frame.view, marks, action)
        self._draw_heading(whole.region(0, 0, whole.width, 1).panel(), frame)
        sides.draw_sides(whole.region(0, 1, whole.width, names).panel(), frame)
        if self.options and not rolling:
            self.draw_options(whole.region(0, top, whole.width, panel + 2).panel())
            return
        scene.draw_dice(whole.region(0, top, tray, panel), self.frame, size, rolling)
        self.draw_history(
            whole.region(tray, top, whole.width - tray, panel).panel(), frame, bool(size)
        )
        prompts = whole.region(0, top + panel, whole.width, 2).panel()
        if not rolling:
            self._draw_prompts(prompts)

    def _marks(self) -> Marks:
        planner, view = self._planner, self.frame.view
        seat, trail = history.last_move(self.frame)
        if self._origin is not None and {self._origin, *trail[:1]} in map(set, view.board.paths):
            trail = (self._origin, *trail)
        if self.option:
            return advice.marks(view, self.options, self.option)
        if not self.frame.legal:
            return Marks(trail=trail, trail_seat=seat)
        route, lit = planner.route_to(planner.cursor), planner.lit()
        mover = planner.mover or next(
            (mover for mover in view.movers if mover.space == planner.cursor), None
        )
        return Marks(
            planner.cursor if lit else None,
            lit,
            (planner.mover.space, *route.path) if planner.mover and route else (),
            mover.contested if mover else (),
            trail,
            seat,
        )
