"""Dinner Rush's `GameRules`: what hosts, the API and the lab need to run the game."""

import functools
import re
from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING

from kitchen.core.session import Session
from kitchen.core.types import NAMELESS
from kitchen.host.game_rules import Deed, GameRules

if TYPE_CHECKING:
    from kitchen.core.codec import Codec
    from kitchen.games.dinner_rush.types.events import Event
    from kitchen.games.dinner_rush.types.moves import Move
    from kitchen.games.dinner_rush.types.view import View
    from kitchen.host.guide import Guide
    from kitchen.storage.packs import Pack
    from kitchen.storage.profiles import Profile

# A correction to someone's timing goes in steps of so many milliseconds, up to a limit.
_LATE_STEP, _MOST_LATE = 20, 160
_SEAT_TITLES = {
    2: ("Chef + Sous", "Cook + Server"),
    3: ("Chef + Server", "Line Cook", "Sous-Chef"),
    4: ("Head Chef", "Line Cook", "Sous-Chef", "Server"),
}


class DinnerRush(GameRules["View", "Event", "Move"]):
    name = "dinner-rush"
    title = "Dinner Rush"
    designer = "John du Bois"
    default_pack = "second-sitting"
    default_players = ("bot:medium", NAMELESS, "bot:medium", "bot:medium")

    @functools.cached_property
    def codec(self) -> "Codec[View, Event, Move]":
        from kitchen.games.dinner_rush.types import CODEC

        return CODEC

    def guides(self) -> "dict[str, Guide[Event]]":
        from kitchen.games.dinner_rush.guide import GUIDES

        return GUIDES

    def rules_for(self, rules: str, pack: "Pack") -> str:
        from kitchen.games.dinner_rush.menu import Menu

        own, usual = (Menu.of(menu).stars for menu in (pack, self.pack()))
        easy, hard = (", ".join(f"${price}" for price in own[side]) for side in ("easy", "hard"))
        note = f" With this menu they cost {easy} on Easy, and {hard} on Hard."
        return re.sub(
            r"(?m)^- \*\*D19\*\*.*", lambda rule: rule[0] + (note if own != usual else ""), rules
        )

    def drill_of(self, rules: Mapping[str, str]) -> str | None:
        practice = rules.get("practice")
        return None if practice in ("off", "kitchen") else practice

    def seat_title(self, seat: int, seats: int) -> str:
        return _SEAT_TITLES[seats][seat]

    def objection(self, move: "Move", session: Session) -> str:
        from kitchen.games.dinner_rush.types.moves import Assist, Hop

        if isinstance(move, Hop) and not session.facts.may_hop:
            stations = self.codec.view(session, "public").stations
            if all(station.seat != move.seat for station in stations if station.role == move.role):
                return "Only a lone player can hop"
        return "Choose assists at a result" if isinstance(move, Assist) else ""

    def assist(self, view: "View", seat: int, profile: "Profile") -> "Move | None":
        from kitchen.games.dinner_rush.types.moves import Assist

        late = max(min(round(profile.late / _LATE_STEP) * _LATE_STEP, _MOST_LATE), -_MOST_LATE)
        player = view.players[seat]
        return (
            None
            if (player.late, player.is_wide) == (late, profile.wide)
            else Assist(seat, late, profile.wide)
        )

    def waits_for_the_start(self, move: "Move") -> bool:
        from kitchen.games.dinner_rush.types.moves import Flip

        return isinstance(move, Flip)

    def deeds(self, session: Session) -> Counter[tuple[int, Deed]]:
        from kitchen.games.dinner_rush import deeds

        return deeds.count(
            self.codec.view(session, "public"), self.codec.events(session, "public"), session.facts
        )


RULES = DinnerRush()
