"""What a lobby has chosen so far: who sits where, the level or pack, and the house rules."""

from collections.abc import Mapping, Sequence

from kitchen.core.text import name_key
from kitchen.core.types import STAND_IN, HouseRule, is_bot
from kitchen.host.game_rules import AnyGameRules
from kitchen.storage.lobby_state import GUEST, Choices
from kitchen.storage.packs import Pack


def is_person(player: str) -> bool:
    """Whether a seat is for someone at this keyboard."""
    return player != GUEST and not is_bot(player)


class TablePlan:
    def __init__(
        self,
        game: AnyGameRules,
        packs: Mapping[str, Pack],
        last: Choices,
        only_rules: Sequence[str] | None = None,
    ) -> None:
        """`last` is what to start from. With `only_rules`, no other house rule can be changed."""
        self._game, self.packs = game, packs
        self.house_rules: list[HouseRule] = [
            rule for rule in game.facts.house_rules if only_rules is None or rule.key in only_rules
        ]
        # The house rule whose choices are the game's levels, if it has one.
        self.level_key = next((rule.key for rule in self.house_rules if rule.presets), "")
        self.pack_key = last.pack if last.pack in packs else game.default_pack
        seats = [
            STAND_IN if is_bot(name) and name not in game.bots else name for name in last.players
        ]
        self.players = [*seats, *[STAND_IN] * (game.facts.least - len(seats))][: game.facts.most]
        # The seat that the keys act on.
        self.chosen = next((at for at, name in enumerate(self.players) if is_person(name)), 0)
        # The house rules that differ from those of the level and the pack.
        self.changes: dict[str, str] = {}
        for rule in sorted(self.house_rules, key=lambda rule: not rule.presets):
            value = last.rules.get(rule.key, "")
            if value in rule.choices or (
                not rule.choices
                and value[:9].isdecimal()
                and rule.least <= int(value[:9]) <= rule.most
            ):
                self.change(rule.key, value)
        # Tuning numbers come only from the command line.
        self.changes |= {key: value for key, value in last.rules.items() if "." in key}

    @property
    def pack(self) -> Pack:
        return self.packs[self.pack_key]

    def _usual(self) -> dict[str, str]:
        defaults = {rule.key: rule.default_text for rule in self.house_rules}
        return (
            defaults
            | self._game.facts.presets({**self.pack.rules, **self.changes})
            | dict(self.pack.rules)
        )

    @property
    def rules(self) -> dict[str, str]:
        """The value of every house rule."""
        return self._usual() | self.changes

    def change(self, key: str, value: str) -> None:
        self.changes.pop(key, None)
        if value != self._usual()[key]:
            self.changes[key] = value

    def choose_level(self, level: str) -> None:
        """Sets the level. A rule that it has a value for goes back to that value."""
        self.change(self.level_key, level)
        for key in self._game.facts.presets(self.rules):
            self.changes.pop(key, None)

    def choose_pack(self, key: str) -> None:
        self.pack_key = key
        for rule in self.pack.rules:
            self.changes.pop(rule, None)

    def walk_to(self, seat: int) -> None:
        """Moves the chosen player to a seat, and whoever was there to theirs."""
        players, seat = self.players, seat % len(self.players)
        players[self.chosen], players[seat], self.chosen = players[seat], players[self.chosen], seat

    def _bots(self) -> list[int]:
        """The bots' seats. The chosen seat is first, if it is one of them."""
        bots = [at for at, name in enumerate(self.players) if is_bot(name)]
        return sorted(bots, key=lambda at: at != self.chosen)

    @property
    def has_empty_seat(self) -> bool:
        return len(self.players) < self._game.facts.most

    @property
    def has_bots(self) -> bool:
        return bool(self._bots())

    def add(self, player: str) -> None:
        """Seats a player in an empty seat or else in a bot's. There must be one or the other."""
        self.chosen = len(self.players) if self.has_empty_seat else self._bots()[0]
        self.players[self.chosen : self.chosen + 1] = [player]

    def add_bot(self) -> None:
        self.add(next((self.players[at] for at in self._bots()), STAND_IN))

    def next_bot_level(self) -> None:
        """Gives the next level to the chosen bot or, if a person is chosen, to every bot."""
        bots, levels = self._bots(), self._game.bots
        level = levels[(levels.index(self.players[bots[0]]) + 1) % len(levels)]
        for at in bots[:1] if bots[0] == self.chosen else bots:
            self.players[at] = level

    @property
    def can_remove(self) -> bool:
        return not is_bot(self.players[self.chosen]) or len(self.players) > self._game.facts.least

    def remove(self) -> None:
        """Gives a person's or a guest's seat to a bot, or takes a bot's seat away."""
        if is_bot(self.players[self.chosen]):
            del self.players[self.chosen]
            self.chosen = min(self.chosen, len(self.players) - 1)
        else:
            self.players[self.chosen] = next((self.players[at] for at in self._bots()), STAND_IN)

    def objection_to(self, name: str, seat: int = -1) -> str:
        """Why a person can't have this name, in a new seat or in `seat`, if they can't."""
        others = (name_key(other) for at, other in enumerate(self.players) if at != seat)
        if is_bot(name):
            return 'A name can\'t start with "bot:".'
        return f"{name} is at the table already." if name_key(name) in others else ""
