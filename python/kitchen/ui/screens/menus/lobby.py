"""The lobby, where the players, the pack and the house rules are chosen."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, Label

from kitchen.core import KitchenError
from kitchen.core.types import BOTS, REAL_TIME_BOTS, HouseRule, is_bot, title_of
from kitchen.storage import lobby_state, packs
from kitchen.ui.bindings import Hints
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.screens.form import Form
from kitchen.ui.widgets.choice import Choice, Row
from kitchen.ui.widgets.text_field import TextField

_PLAYERS = {"person": "Person", lobby_state.GUEST: "Guest, by ssh"} | {
    bot: title_of(bot) for bot in (*REAL_TIME_BOTS[1:], BOTS[-1], BOTS[0])
}
_ROUND_NUMBERS = (*range(10, 50, 5), *range(50, 130, 10), 200, 500, 1000, 2000, 20000)
_GIVEN_PACK = "--pack"


def _options(rule: HouseRule, current: str, others: Iterable[packs.Pack]) -> dict[str, str]:
    if rule.choices:
        return {choice: choice.replace("-", " ") for choice in rule.choices}
    span = range(rule.least, rule.most + 1)
    stops = {
        *(span if len(span) <= 12 else _ROUND_NUMBERS),
        rule.default,
        *(int(pack.rules.get(rule.key, rule.default)) for pack in others),
        int(current[:9]) if current.isdecimal() else rule.default,
    }
    return {str(stop): str(stop) for stop in sorted(stops) if stop in span}


class LobbyPage(Form):
    """The form that sets a game up. A given `pack` or `rules` overrides the remembered one."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "Start the game", priority=True)
    ]
    help_text = """# The lobby
↑ and ↓ move between rows, ← and → change one, and Space or a click lists its choices. Enter starts the game.

Any seat can be a person at this keyboard, a guest who joins from their own terminal, or a bot. The list at the end says which defaults are printed rules, and which are ours.
"""

    has_packs = True

    def __init__(
        self,
        game: AnyGameUI,
        pack: packs.Pack | None = None,
        rules: Mapping[str, str] | None = None,
        *,
        remembered_as: str = "",
        only_rules: Sequence[str] | None = None,
    ) -> None:
        super().__init__()
        self.game, self.heading = game, game.rules.title
        self._memory_key = remembered_as or game.rules.name
        self._packs, self._broken = packs.available(game.rules.name)
        last = lobby_state.load().lobbies.get(self._memory_key) or lobby_state.Choices(
            [*game.rules.default_players], game.rules.default_pack, {}
        )
        if not game.rules.default_pack:
            self._packs, self.has_packs = {"": game.rules.pack()}, False
        if pack:
            self._packs[_GIVEN_PACK], last.pack = pack, _GIVEN_PACK
        facts, names = game.rules.facts, {key: pack.name for key, pack in self._packs.items()}
        counts = {str(count): str(count) for count in range(facts.least, facts.most + 1)}
        note = "How many play, people and bots together."
        self._count = Choice("seats", counts, str(len(last.players)), note)
        players = [*last.players, *["bot:medium"] * facts.most][: facts.most]
        self._seats = [self._seat(seat, player) for seat, player in enumerate(players)]
        note = "With the network, anyone on it who has the table's code can join."
        self._reach = Choice(
            "reach", {"machine": "this machine", "network": "the network"}, "", note
        )
        self._reach_row = Row("Guests come from", self._reach)
        chosen = last.pack if last.pack in names else game.rules.default_pack
        note = "The built-in packs, and those in your packs folder."
        self._pack = Choice("pack", names, chosen, note)
        self._rules: dict[str, Choice] = {}
        # The rule that the page before this one has chosen, and whose preset fills in the rest.
        self._level: dict[str, str] = {}
        # The house rules of the pack that was last applied to the form.
        self._usual = self._packs[chosen].rules if self.has_packs else {}
        given = last.rules if rules is None else rules
        given = facts.presets(given) | dict(given)
        for rule in facts.house_rules:
            if only_rules is not None and rule.key not in only_rules:
                continue
            value = given.get(rule.key, self._usual.get(rule.key, rule.default_text))
            if rule.presets:
                self._level[rule.key] = value
            elif game.rule_title(rule.key) or value != rule.default_text:
                options = _options(rule, value, self._packs.values())
                self._rules[rule.key] = Choice(rule.key, options, value, rule.help)

    def _seat(self, seat: int, player: str) -> tuple[Row, Choice, Input]:
        kind = Choice(
            "seat",
            {
                key: label
                for key, label in _PLAYERS.items()
                if not is_bot(key) or key in self.game.rules.bots
            },
            player,
            "A person at this keyboard, a guest at their own terminal, or a bot.",
        )
        typed = "" if is_bot(player) or player == lobby_state.GUEST else player
        name = TextField(typed, f"Player {seat + 1}", 24, replaces=True)
        return Row("", kind, name), kind, name

    def explain(self) -> str:
        return (
            f"{self.help_text}\n{self.game.rules.rules_text(self._packs[self._pack.chosen].text)}"
        )

    def rows(self) -> ComposeResult:
        yield Label("Players", classes="section")
        if self.game.rules.facts.least < self.game.rules.facts.most:
            yield Row("Seats", self._count)
        yield from (row for row, _, _ in self._seats)
        yield self._reach_row
        yield Label("Game", classes="section")
        if self.has_packs:
            yield Row("Pack", self._pack)
        for key, choice in self._rules.items():
            yield Row(self.game.rule_title(key) or key.capitalize(), choice)

    def note(self) -> str:
        return "Type a name." if isinstance(self.focused, Input) else super().note()

    def on_mount(self) -> None:
        self.on_select_changed()
        for complaint in self._broken[:3]:
            self.shell.warn(complaint)

    def _follow_the_pack(self) -> None:
        """Updates the house rules that differ between the new pack and the previous one."""
        old, self._usual = self._usual, self._packs[self._pack.chosen].rules
        for rule in self.game.rules.facts.house_rules:
            if rule.key in self._rules and old.get(rule.key) != self._usual.get(rule.key):
                self._rules[rule.key].value = self._usual.get(rule.key, rule.default_text)

    def on_select_changed(self) -> None:
        if self.has_packs:
            self._follow_the_pack()
        seats = int(self._count.chosen)
        for seat, (row, kind, name) in enumerate(self._seats):
            row.display, name.display = seat < seats, kind.chosen == "person"
            if row.display:
                row.label.update(self.game.rules.seat_title(seat, seats))
        self._reach_row.display = any(
            kind.chosen == lobby_state.GUEST for _, kind, _ in self._seats[:seats]
        )

    def hints(self) -> Hints:
        *steering, back = super().hints().items()
        return dict([*steering, ("start", "start"), back])

    def begin(self, players: Sequence[str | None], rules: Mapping[str, str], is_open: bool) -> None:
        self.home.start(self.game, players, rules, self._packs[self._pack.chosen], is_open=is_open)

    def action_start(self) -> None:
        if self.shell.press == "held":
            return
        players = [
            name.value.strip() or name.placeholder if kind.chosen == "person" else kind.chosen
            for _, kind, name in self._seats[: int(self._count.chosen)]
        ]
        rules = self._level | {key: choice.chosen for key, choice in self._rules.items()}
        try:
            seated = [None if player == lobby_state.GUEST else player for player in players]
            self.begin(seated, rules, self._reach.chosen == "network")
        except KitchenError as error:
            self.complain(str(error))
            return
        usual = {
            key: value
            for key, value in rules.items()
            if self.game.rule_title(key) or key in self._level
        }
        remembered = lobby_state.load()
        remembered.last_game = self.game.rules.name
        remembered.lobbies[self._memory_key] = lobby_state.Choices(
            players, self._pack.chosen, usual
        )
        lobby_state.save(remembered)
