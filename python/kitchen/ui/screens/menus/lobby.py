"""The lobby: a picture of the table, where the players and the level or the pack are chosen."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from kitchen.core import KitchenError
from kitchen.core.types import NAMELESS, is_bot, title_of
from kitchen.storage import lobby_state, packs
from kitchen.storage.lobby_state import GUEST
from kitchen.ui.bindings import Hints
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.screens.menus.house_rules import HouseRulesPage
from kitchen.ui.screens.menus.table_plan import TablePlan, is_person
from kitchen.ui.screens.page import Page
from kitchen.ui.screens.question import NamePrompt
from kitchen.ui.widgets.lobby_picture import Card, LobbyPicture, Place, Scenery

_GIVEN_PACK = "--pack"


class LobbyPage(Page):
    """Sets a game up. A given `pack` or `rules` overrides the remembered one."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "Start the game", priority=True),
        Binding("left", "walk(-1)", priority=True),
        Binding("right", "walk(1)", priority=True),
        Binding("up", "step_card(-1)", priority=True),
        Binding("down", "step_card(1)", priority=True),
        Binding("tab", "next_seat(1)", priority=True),
        Binding("shift+tab", "next_seat(-1)", priority=True),
        Binding("f", "add_friend", "Add a friend at this keyboard", priority=True),
        Binding("g", "add_guest", "Add a guest on a phone or another computer", priority=True),
        Binding("b", "add_bot", "Add a bot", priority=True),
        Binding("l", "bot_level", "Change the bots' level", priority=True),
        Binding("x,delete", "remove", "Remove the chosen player", priority=True),
        Binding("n", "rename", "Rename the chosen player", priority=True),
        Binding("r", "house_rules", "House rules", priority=True),
    ]
    help_text = """# The lobby
← and → walk the marked player to another seat, and Tab marks someone else. ↑ and ↓ choose a level, deck or board. Enter starts the game.

| Key | What it does |
|---|---|
| F | Adds a friend at this keyboard. At a full table they take a bot's seat. |
| G | Adds a guest, who joins from their own phone or computer. |
| B | Adds a bot. |
| L | Changes the level of the marked bot, or of all the bots. |
| X | Gives the marked person's seat to a bot, or takes the marked bot's seat away. |
| N | Renames the marked person. |
| R | Opens the house rules. |
"""
    has_cards = True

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
        available, self._broken = packs.available(game.rules.name)
        remembered, first_level = lobby_state.load(), next(iter(game.levels()), None)
        last = remembered.lobbies.get(self._memory_key) or lobby_state.Choices(
            [*game.rules.default_players],
            game.rules.default_pack,
            dict(first_level.rules if first_level else {}),
        )
        if not game.rules.default_pack or not self.has_cards:
            available = {game.rules.default_pack: game.rules.pack()}
        if pack:
            available[_GIVEN_PACK], last.pack = pack, _GIVEN_PACK
        last.rules = last.rules if rules is None else dict(rules)
        last.players = remembered.named(last.players)
        self.plan = TablePlan(game.rules, available, last, only_rules)
        self._picture, self._is_nameless = LobbyPicture(self._scenery), not remembered.own_name

    def body(self) -> ComposeResult:
        yield self._picture

    def on_mount(self) -> None:
        for complaint in self._broken[:3]:
            self.shell.warn(complaint)
        if self._is_nameless and NAMELESS in self.plan.players:
            self._ask_name("What is your name?", self.plan.players.index(NAMELESS))

    def _rules_text(self) -> str:
        return self.game.rules.rules_text(self.plan.pack.text)

    def explain(self) -> str:
        return f"{self.help_text}\n{self._rules_text()}"

    def _card_keys(self) -> list[str]:
        """The levels to choose from or, in a game with none, the packs."""
        plan = self.plan
        if plan.level_key:
            return [level.rules[plan.level_key] for level in self.game.levels()]
        return [*plan.packs] if self.has_cards and self.game.rules.default_pack else []

    def _scenery(self) -> Scenery:
        game, plan, keys = self.game, self.plan, self._card_keys()
        seats = len(plan.players)
        places = [
            Place(
                game.rules.seat_title(at, seats),
                "a guest" if player == GUEST else title_of(player),
                is_bot(player),
                game.figure(at),
            )
            for at, player in enumerate(plan.players)
        ]
        places += [Place("", "", False, "")] * plan.has_empty_seat
        if plan.level_key:
            chosen = keys.index(plan.rules[plan.level_key])
            cards = [
                Card(level.name, partial(game.draw_level, at))
                for at, level in enumerate(game.levels())
            ]
            kind, note = "level", game.levels()[chosen].note
        else:
            chosen = keys.index(plan.pack_key) if keys else 0
            cards = [
                Card(plan.packs[key].name, partial(game.draw_pack, plan.packs[key])) for key in keys
            ]
            kind, note = game.pack_title, plan.pack.about
        return Scenery(
            places, plan.chosen, self._seat_note(), self._keys(), kind, cards, chosen, note
        )

    def _seat_note(self) -> str:
        plan = self.plan
        if plan.players[plan.chosen] == GUEST:
            return "A guest joins from their own phone or computer, once you start."
        title = self.game.rules.seat_title(plan.chosen, len(plan.players))
        return self.game.roles().get(title) or self.game.pitch.partition(". ")[0] + "."

    def _keys(self) -> list[tuple[str, str, str]]:
        keys = [
            ("←→", "move", "walk(1)"),
            (
                "Tab",
                "next player"
                if self.app.size.width >= 100 or not self.plan.has_empty_seat
                else "next",
                "next_seat(1)",
            ),
            ("F", "add friend", "add_friend"),
            ("G", "add guest", "add_guest"),
            ("B", "add bot", "add_bot"),
            ("L", "bot skill", "bot_level"),
            ("X", "remove", "remove"),
        ]
        return [key for key in keys if self.check_action(key[2], ())]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        plan = self.plan
        return {
            "add_friend": plan.has_empty_seat or plan.has_bots,
            "add_guest": plan.has_empty_seat or plan.has_bots,
            "add_bot": plan.has_empty_seat,
            "bot_level": plan.has_bots,
            "remove": plan.can_remove,
            "rename": is_person(plan.players[plan.chosen]),
        }.get(action, True)

    def hints(self) -> Hints:
        changed = sum(key != self.plan.level_key for key in self.plan.changes)
        rules = f"house rules ({changed} changed)" if changed else "house rules"
        rename = {"rename": "rename"} if self.check_action("rename", ()) else {}
        return {"start": "start", "house_rules": rules} | rename | super().hints()

    def _changed(self) -> None:
        self._picture.redraw()
        self.refresh_hints()

    def on_screen_resume(self) -> None:
        self.refresh_hints()

    def action_walk(self, step: int) -> None:
        self.plan.walk_to(self.plan.chosen + step)
        self._changed()

    def action_next_seat(self, step: int) -> None:
        self.plan.chosen = (self.plan.chosen + step) % len(self.plan.players)
        self._changed()

    def action_click_seat(self, seat: int) -> None:
        """Walks the marked person to a bot's seat. Any other seat is marked, or filled by a bot."""
        plan = self.plan
        if seat == len(plan.players):
            plan.add_bot()
        elif is_bot(plan.players[seat]) and is_person(plan.players[plan.chosen]):
            plan.walk_to(seat)
        else:
            plan.chosen = seat
        self._changed()

    def action_choose_card(self, at: int) -> None:
        plan = self.plan
        (plan.choose_level if plan.level_key else plan.choose_pack)(self._card_keys()[at])
        self._changed()

    def action_step_card(self, step: int) -> None:
        if keys := self._card_keys():
            self.action_choose_card((self._scenery().chosen_card + step) % len(keys))

    def _ask_name(self, question: str, seat: int = -1) -> None:
        """Asks for the name of the person in `seat`, or else of a new one."""

        def take(name: str) -> None:
            if seat < 0:
                self.plan.add(name)
            else:
                remembered = lobby_state.load()
                if self.plan.players[seat] == (remembered.own_name or NAMELESS):
                    remembered.name = name
                    lobby_state.save(remembered)
                self.plan.players[seat] = name
            self._changed()

        suggested = (
            self.plan.players[seat]
            if seat >= 0
            else f"Friend {len([*filter(is_person, self.plan.players)])}"
        )
        self.shell.open(
            NamePrompt(question, suggested, partial(self.plan.objection_to, seat=seat), take)
        )

    def action_add_friend(self) -> None:
        self._ask_name("What is your friend's name?")

    def action_rename(self) -> None:
        self._ask_name("What is the new name?", self.plan.chosen)

    def action_add_guest(self) -> None:
        self.plan.add(GUEST)
        self._changed()

    def action_add_bot(self) -> None:
        self.plan.add_bot()
        self._changed()

    def action_bot_level(self) -> None:
        self.plan.next_bot_level()
        self._changed()

    def action_remove(self) -> None:
        self.plan.remove()
        self._changed()

    def action_house_rules(self) -> None:
        self.shell.open(HouseRulesPage(self.game, self.plan, self._rules_text))

    def begin(self, players: Sequence[str | None], rules: Mapping[str, str]) -> None:
        self.home.start(self.game, players, rules, self.plan.pack)

    def action_start(self) -> None:
        if self.shell.press == "held":
            return
        plan = self.plan
        try:
            seated = [None if player == GUEST else player for player in plan.players]
            self.begin(seated, plan.changes)
        except KitchenError as error:
            self.shell.warn(str(error))
            return
        usual = {
            key: value
            for key, value in plan.changes.items()
            if key == plan.level_key or ("." not in key and self.game.rule_title(key))
        }
        remembered = lobby_state.load()
        remembered.last_game = self.game.rules.name
        remembered.lobbies[self._memory_key] = lobby_state.Choices(
            plan.players, plan.pack_key, usual
        )
        lobby_state.save(remembered)
