"""The two lines under the board: what the mover is asked, and the odds of each answer."""

from collections.abc import Mapping

from kitchen.games.point_chef.input.planner import Planner
from kitchen.games.point_chef.types import GameFrame
from kitchen.games.point_chef.types.moves import Place
from kitchen.games.point_chef.types.view import WORKER_TITLES, WORKERS
from kitchen.text.canvas import Canvas
from kitchen.text.lines import clip

# By worker: how far it moves, and what else it is good for.
_GIFTS = ((3, "guards"), (6, "sure feet"), (8, "fierce"))
# The width, in columns, of a button that has room for both.
_WIDE_BUTTON = 36


def prompt(frame: GameFrame, planner: Planner) -> tuple[str, str]:
    view = frame.view
    if view.to_move is None or frame.is_over:
        return frame.last_word, "good solid bold"
    if not frame.legal:
        return f"{frame.facts.titles[view.to_move]} is playing…", "muted"
    asks = {
        "fights": "choose whom to fight first",
        "duel": f"your Waiter has {view.phase.attack} against {view.phase.defence}",
        "slip": "your Bartender is slipping",
        "spilling": "choose where the new spill goes",
    }
    if planner.mover:
        steps = planner.mover.steps_left
        ask = f"your {WORKER_TITLES[planner.mover.worker]} has {steps} step{'s' if steps != 1 else ''} left. Choose a lit space"
    else:
        options = [
            words
            for words, open_ in (
                ("place a worker", planner.allows(Place)),
                ("pick one to move", planner.lit()),
            )
            if open_
        ]
        ask = ", or ".join(options) or "you can't move, so you must pass"
    return (
        f"{clip(frame.facts.titles[view.to_move], 20)}: {asks.get(view.phase.kind, ask)}.",
        "accent bold",
    )


def _say(canvas: Canvas, words: str, ink: str = "") -> None:
    canvas.paragraph(0, words, ink, canvas.height, centre=True)


def draw_odds(canvas: Canvas, frame: GameFrame, planner: Planner, keys: Mapping[str, str]) -> None:
    """Draws the odds of the move under the cursor, or the workers that can be placed."""
    view = frame.view
    if not frame.legal:
        return
    route, mover = planner.route_to(planner.cursor), planner.mover
    if view.reroll_odds:
        _say(
            canvas,
            "A reroll succeeds {:.0%} of the time. Keeping this roll: {:.0%}.".format(
                *view.reroll_odds
            ),
        )
    elif mover and planner.is_fight(planner.cursor):
        _say(canvas, f"Attack: you win {mover.fight_odds:.0%} of the time.", "yellow")
    elif mover and route:
        hazards = (
            (route.fights, "fight", mover.fight_odds),
            (route.spills, "spill", mover.spill_odds),
        )
        risks = [
            f"{count} {name}{'s' if count > 1 else ''} at {odds:.0%}"
            for count, name, odds in hazards
            if count
        ]
        steps = f"To {view.board.spaces[planner.cursor].name}: {len(route.path)} step{'s' if len(route.path) > 1 else ''}"
        _say(
            canvas,
            f"{', '.join([steps, *risks])}. {f'{route.odds:.0%} to get there.' if risks else 'No dice.'}",
            "yellow" if risks else "good",
        )
    elif not mover and planner.allows(Place) and canvas.height > 1:
        reaches = (
            f"{WORKER_TITLES[worker]} {reach}"
            for worker, (reach, _) in zip(WORKERS, _GIFTS, strict=True)
        )
        canvas.centre(0, f"Steps: {', '.join(reaches)}", "muted")
        canvas.centre(
            1,
            f"Place one with {', '.join(keys['place_' + worker.replace('-', '_')] for worker in WORKERS)}"
            if keys
            else "",
        )
    elif not mover and planner.allows(Place) and keys:
        width = min(canvas.width // 3, _WIDE_BUTTON)
        buttons = canvas.centred(3 * width, 1)
        for at, (worker, (reach, gift)) in enumerate(zip(WORKERS, _GIFTS, strict=True)):
            about = f"{reach} steps, {gift}" if width == _WIDE_BUTTON else f"{reach} steps"
            button, left = (
                buttons.region(width * at, 0, width, 1),
                view.sides[view.to_move or 0].supply[at],
            )
            button.centre_line(
                0,
                [
                    (
                        f" {keys['place_' + worker.replace('-', '_')]} ",
                        "accent solid bold" if left else "muted",
                    ),
                    (f" {WORKER_TITLES[worker]}", "bold" if left else "muted"),
                    (f" {about}" if left else " none left", "muted"),
                ],
            )
            button.on_click(f"place({at})")
