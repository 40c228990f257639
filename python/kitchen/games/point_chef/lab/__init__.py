"""Point Chef's `GameLab`: its reports, pack experiments and printouts."""

from kitchen.games.point_chef.lab.printing import printout
from kitchen.games.point_chef.lab.report import STUDY
from kitchen.games.point_chef.lab.workshop import BoardWorkshop
from kitchen.lab.game_lab import GameLab

LAB = GameLab(STUDY, BoardWorkshop, printout)
