"""The levels as the lobby offers them, and what to offer after a shift."""

from typing import TYPE_CHECKING

from kitchen.ui.game_ui import Level, NextSteps

if TYPE_CHECKING:
    from kitchen.games.dinner_rush.types import GameFrame
    from kitchen.games.dinner_rush.types.pieces import Role

ROLES = {
    "Head Chef": "Chooses the next order and calls it. Checks each dish, and flips the timer.",
    "Line Cook": "Throws dice at the grills until they fit the order.",
    "Sous-Chef": "Stacks the dice with swinging tongs, in the order of the card.",
    "Server": "Runs the dish past the diners, and picks dice as tips.",
    "Chef + Sous": "Calls and checks the orders, flips the timer, and stacks the dice.",
    "Cook + Server": "Throws the dice at the grills, and runs each dish to its table.",
    "Chef + Server": "Calls and checks the orders, flips the timer, and serves each dish.",
}
_NOTES = {
    "first-day": (
        "First day",
        "A short shift of simple dishes, with hints. The timer flips itself.",
    ),
    "quiet-night": ("Quiet night", "A full shift. You flip the timer, and orders stay on screen."),
    "full-house": ("Full house", "Orders fade, a grill holds one die, and dishes are carried."),
    "saturday-rush": (
        "Saturday rush",
        "Three orders a flip, special requests, and dice from high up.",
    ),
    "critic": ("The critic is in", "Hard recipes, and every role at its hardest."),
    "by-the-book": ("By the book", "The printed game, with no helping, diners or deliveries."),
}
KEYS = tuple(_NOTES)
LEVELS = {key: Level(name, note, {"level": key}) for key, (name, note) in _NOTES.items()}
# Our levels, the easiest first. The printed game is not on this ladder.
LADDER = KEYS[:-1]
_SLOWER = Level("slower", "", {"speed": "75"})
# A shift with no more stars than this went badly, and one with at least that many went well.
_BAD, _GOOD = 1, 3


def next_steps(frame: "GameFrame") -> NextSteps:
    from kitchen.games.dinner_rush.types.pieces import ROLE_TITLES

    view, rules = frame.view, frame.facts.rules
    if view.drill or frame.lesson:
        return NextSteps()
    # The printed game is about as hard as the third level.
    at = LADDER.index(rules["level"]) if rules["level"] in LADDER else 2
    is_slow = rules["speed"] != "100"
    easier = (
        LEVELS[LADDER[at - 1]]
        if at
        else None
        if int(rules["speed"]) <= int(_SLOWER.rules["speed"])
        else _SLOWER
    )
    harder = (
        Level("full speed", "", {"speed": "100"})
        if is_slow
        else LEVELS[LADDER[at + 1]]
        if at + 1 < len(LADDER)
        else None
    )
    people = {station.role for station in view.stations if station.seat in frame.facts.people}
    causes: list[Role | None] = [
        "head-chef" if view.ending == "lost" else None,
        *(cost.role for cost in view.costs),
    ]
    costly = (ROLE_TITLES[role] for role in causes if role and role in people)
    return NextSteps(
        easier if view.stars <= _BAD else None,
        harder if view.stars >= _GOOD else None,
        next(costly, "") if view.stars < _GOOD else "",
    )
