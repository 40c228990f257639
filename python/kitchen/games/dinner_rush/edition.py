"""What the kits of both editions have in common."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, TypeVar

from kitchen.core.outcome import Outcome, Score
from kitchen.core.types import E, M
from kitchen.games.kit import Kit
from kitchen.ui.game_ui import Prize

if TYPE_CHECKING:
    from kitchen.games.dinner_rush.view import Shift
    from kitchen.lab.printing import Printout
    from kitchen.lab.study import Study
    from kitchen.lab.workshop import Workshop
    from kitchen.storage.packs import Pack
    from kitchen.ui.pixels.scene import Scene

S = TypeVar("S", bound="Shift")
_SEAT_TITLES = {
    2: ("Chef + Sous", "Cook + Server"),
    3: ("Chef + Server", "Line Cook", "Sous-Chef"),
    4: ("Head Chef", "Line Cook", "Sous-Chef", "Server"),
}
_RULE_TITLES = {
    "head_chef": "Head Chef level",
    "line_cook": "Line Cook level",
    "sous_chef": "Sous-Chef level",
    "server": "Server level",
    "timer": "Timer, seconds",
    "speed": "Speed, %",
    "wide": "Wider windows",
    "auto_flip": "Automatic flips",
    "notes": "Notes",
    "practice": None,
    "habit": None,
}


class Edition(Kit[S, E, M]):
    name = "dinner-rush"
    title = "Dinner Rush"
    designer = "John du Bois"
    tagline = "real time · cooperative · 1 to 4 · 7 min"
    pitch = (
        "One of you reads the order aloud. The rest have to remember it, grill the dice, stack "
        "them with tongs and reach the table before the sand runs out."
    )
    cover = (
        [("B6 ", "brown solid")],
        [(" Y4 ", "yellow solid"), (" ", "")],
        [("  G5 ", "green solid")],
        [("╲_________╱", "muted")],
        [("█████████████▌", "accent"), ("░░░░░░░░", "faint")],
    )
    default_players = ("bot:medium", "You", "bot:medium", "bot:medium")

    def paint_cover(self, scene: "Scene") -> None:
        from kitchen.games.dinner_rush.scene import cover

        cover.paint(scene)

    def prize(self, outcome: Outcome) -> Prize:
        from kitchen.games.dinner_rush.art import MOST_STARS, dollars

        return Prize(outcome.score.stars, MOST_STARS, dollars(outcome.score.points))

    def study(self) -> "Study":
        from kitchen.games.dinner_rush.report import STUDY

        return STUDY

    def workshop(self, pack: "Pack") -> "Workshop":
        from kitchen.games.dinner_rush.workshop import MenuShop

        return MenuShop(pack)

    def printout(self, pack: "Pack", credit: str) -> "Printout":
        from kitchen.games.dinner_rush import paper

        return paper.printout(pack, credit)

    def rules_for(self, rules: str, pack: "Pack") -> str:
        from kitchen.games.dinner_rush.menu import Menu

        own, usual = (Menu.of(it).stars for it in (pack, self.pack()))
        easy, hard = (", ".join(f"${price}" for price in own[side]) for side in ("easy", "hard"))
        note = f" With this menu they cost {easy} on Easy, and {hard} on Hard."
        return re.sub(r"(?m)^- \*\*D19\*\*.*", lambda rule: rule[0] + note * (own != usual), rules)

    def drill_of(self, rules: Mapping[str, str]) -> str | None:
        practice = rules.get("practice")
        if practice in (None, "off", "kitchen"):
            return None
        return practice if self.edition == 1 else f"{practice}-{self.edition}"

    def score(self, view: S) -> Score:
        drilled = (station.best_streak for station in view.stations if station.role == view.drill)
        return Score(next(drilled, view.cents), view.stars)

    def seat_title(self, seat: int, seats: int) -> str:
        return _SEAT_TITLES[seats][seat]

    def rule_title(self, key: str) -> str | None:
        return _RULE_TITLES.get(key, super().rule_title(key))
