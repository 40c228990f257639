"""Takeout's `GameLab`: its reports, pack experiments and printouts."""

from kitchen.games.takeout.lab.printing import printout
from kitchen.games.takeout.lab.report import STUDY
from kitchen.games.takeout.lab.workshop import DeckWorkshop
from kitchen.lab.game_lab import GameLab

LAB = GameLab(STUDY, DeckWorkshop, printout)
