"""Dinner Rush's `GameLab`: its reports, pack experiments and printouts."""

from kitchen.games.dinner_rush.lab.printing import printout
from kitchen.games.dinner_rush.lab.report import STUDY
from kitchen.games.dinner_rush.lab.workshop import MenuWorkshop
from kitchen.lab.game_lab import GameLab

LAB = GameLab(STUDY, MenuWorkshop, printout)
