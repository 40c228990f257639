"""Every screen, and how to get to it."""

import datetime
import functools
from unittest import mock

from kitchen import games
from kitchen.core import Halt
from kitchen.games.dinner_rush.types.pieces import ROLES
from kitchen.games.dinner_rush.week.weeks import Weeks
from kitchen.host.puzzles import finding
from kitchen.storage import lobby_state
from tests.helpers import GAMES, SAMPLES, TURN_GAMES, alone, finished, first_edition, midway, start
from tests.ui.screens.driver import playing, watching


def _week(home):
    home.play(home.opener.campaign(Weeks().start(["Ana", "Bo"], 1, {}, 5, False)))


def _stored_week(name):
    return lambda home: home.resume_campaign(Weeks(), SAMPLES / "weeks-3" / f"{name}.json")


def _lone(seat):
    crew = ["Ana" if at == seat else "bot:medium" for at in range(4)]
    return midway("dinner-rush", crew, level="quiet-night")


@functools.cache
def _daily(name):
    return finding.daily(games.find(name), datetime.date(2027, 1, 3), Halt())


def _puzzle(name):
    def open_it(home):
        with mock.patch.object(finding, "daily", return_value=_daily(name)):
            home.start_puzzle(home.games[name], True)

    return open_it


def _lobby(name, player="Ana"):
    lobby_state.save(lobby_state.LobbyState(name=player))
    return lambda home: home.show_lobby(home.games[name])


# For each screen: what opens the app, then menu entries to choose and keys to press.
SCREENS = {
    "menu": lambda: (None, []),
    "help": lambda: (None, ["?"]),
    "palette": lambda: (playing(alone("takeout")), ["ctrl+p"]),
    "offer": lambda: (None, ["enter"]),
    **{
        name.lower(): lambda name=name: (None, [name])
        for name in ("Learn", "Saved games", "Scores", "Settings")
    },
    **{f"{name} lobby": lambda name=name: (_lobby(name), []) for name in GAMES},
    **{f"{name} result": lambda name=name: (playing(finished(name)), []) for name in GAMES},
    **{
        f"{name} replay": lambda name=name: (
            watching(finished(name)),
            ["space", "5"],
        )
        for name in GAMES
    },
    "dinner-rush review": lambda: (watching(finished("dinner-rush")), ["r"]),
    "takeout review": lambda: (watching(finished("takeout")), ["r"]),
    **{f"{name} hint": lambda name=name: (playing(alone(name)), ["h"]) for name in TURN_GAMES},
    **{f"{name} puzzle": lambda name=name: (_puzzle(name), []) for name in TURN_GAMES},
    **{f"{name} solved": lambda name=name: (_puzzle(name), ["b", "enter"]) for name in TURN_GAMES},
    "no puzzle": lambda: (lambda home: home.start_puzzle(home.games["takeout"], False), []),
    "week": lambda: (_week, []),
    "week day": lambda: (_week, ["enter"]),
    "week shop": lambda: (_stored_week("shop"), []),
    "week's upgrades": lambda: (_stored_week("shop"), ["left", "enter"]),
    "week's feats": lambda: (None, ["Restaurant Week", "Feats"]),
    "week's end": lambda: (
        lambda home: home.resume_campaign(Weeks(), SAMPLES / "week-1" / "won.json"),
        [],
    ),
    "key check": lambda: (playing(start("dinner-rush", "Ana,Bo")), []),
    "dinner-rush": lambda: (playing(midway("dinner-rush", ["Ana", "Bo", "Cy", "Di"])), []),
    **{
        f"lone {role}": lambda seat=seat: (playing(_lone(seat)), [])
        for seat, role in enumerate(ROLES)
    },
    "house rules": lambda: (_lobby("dinner-rush"), ["r"]),
    "name": lambda: (_lobby("dinner-rush", ""), []),
    "first edition": lambda: (playing(first_edition("two", "saves")), []),
    "point-chef": lambda: (playing(midway("point-chef", ["Ana", "Bo"])), []),
    "curtain": lambda: (playing(midway("takeout", ["Ana", "Bo", "Cy", "Di"])), []),
    "takeout": lambda: (playing(midway("takeout", ["Ana", "Bo", "Cy", "Di"])), [*"1234"]),
}


async def arrive(driver, steps):
    for step in steps:
        await (driver.choose(step) if step[0].isupper() else driver.press(step, after=0.01))
