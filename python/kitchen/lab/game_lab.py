"""The hooks that a game can give the lab. All of them are optional."""

import importlib
import importlib.util
from collections.abc import Callable
from dataclasses import dataclass

from kitchen.host.game_rules import AnyGameRules
from kitchen.lab.printing.cards import Printout
from kitchen.lab.study import WINS, Study
from kitchen.lab.workshop import Workshop
from kitchen.storage.packs import Pack

_PLAIN_STUDY = Study(WINS)


@dataclass(frozen=True)
class GameLab:
    # What `simulate` and `compare` report.
    study: Study = _PLAIN_STUDY
    # How `cards`, `tune` and a sweep may alter a pack.
    workshop: Callable[[Pack], Workshop] = Workshop
    # Lays a pack out for printing, given a line that credits the game's designer, and the rules.
    printout: Callable[[Pack, str, str], Printout] | None = None


def lab_of(game: AnyGameRules) -> GameLab:
    """The `LAB` in the game's `lab` package, if it has one."""
    name = f"{game.package}.lab"
    lab: GameLab = (
        importlib.import_module(name).LAB if importlib.util.find_spec(name) else GameLab()
    )
    return lab
