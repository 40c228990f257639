"""Who plays, with which pack and house rules."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input, Label

from kitchen import memory, packs
from kitchen.engine import BOTS, HouseRule, KitchenError, is_bot
from kitchen.info import GameInfo, Preset
from kitchen.ui.form import Choice, Form
from kitchen.ui.page import KeyHint

_PLAYERS = {"person": "Person"} | {bot: f"{bot[4:].title()} bot" for bot in (*BOTS[1:], BOTS[0])}
_ROUND_NUMBERS = (*range(10, 50, 5), *range(50, 130, 10), 200, 500, 1000, 2000, 20000)


def _options(rule: HouseRule, current: str) -> dict[str, str]:
    if rule.choices:
        return {choice: choice.replace("-", " ") for choice in rule.choices}
    span = range(rule.least, rule.most + 1)
    stops = {
        *(span if len(span) <= 12 else _ROUND_NUMBERS),
        rule.default,
        int(current) if current.isdecimal() else rule.default,
    }
    return {str(stop): str(stop) for stop in sorted(stops) if stop in span}


class LobbyPage(Form):
    help_text = """# The lobby
↑ and ↓ move between rows, ← and → change one, and Enter starts the game.

Any seat can be a person or a bot. The first value of each house rule is the printed game.
"""

    def __init__(self, info: GameInfo, preset: Preset) -> None:
        super().__init__()
        self.info, self.heading = info, info.title
        self._packs, self._broken = packs.available(info.name)
        self._choices = memory.load().lobbies.get(info.name) or memory.Choices(
            list(info.default_players), info.default_pack, {}
        )
        self._seed = preset.seed
        if preset.pack:
            self._packs["--pack"], self._choices.pack = preset.pack, "--pack"
        if preset.rules:
            self._choices.rules = dict(preset.rules)

    def explain(self) -> str:
        return f"{self.help_text}\n{self.info.rules_text()}"

    def rows(self) -> ComposeResult:
        facts, last = self.info.facts, self._choices
        yield Label("Players", classes="section")
        counts = {str(count): str(count) for count in range(facts.least, facts.most + 1)}
        if len(counts) > 1:
            yield Choice(
                "seats",
                "Seats",
                counts,
                str(len(last.players)),
                "How many play, people and bots together.",
            )
        for seat in range(facts.most):
            player = last.players[seat] if seat < len(last.players) else "bot:medium"
            with Horizontal(classes="seat"):
                yield Choice("seat", "", _PLAYERS, player, "A person at this keyboard, or a bot.")
                name = "" if is_bot(player) else player
                yield Input(name, f"Player {seat + 1}", max_length=24, compact=True)
        yield Label("Game", classes="section")
        names = {key: pack.name for key, pack in self._packs.items()}
        chosen = last.pack if last.pack in names else self.info.default_pack
        yield Choice(
            "pack", "Pack", names, chosen, "The built-in packs, and those in your packs folder."
        )
        for rule in facts.house_rules:
            if rule.key != "practice":
                value = last.rules.get(rule.key, rule.default_text)
                yield Choice(
                    rule.key,
                    self.info.rule_titles.get(rule.key, rule.key.replace("_", " ").capitalize()),
                    _options(rule, value),
                    value,
                    rule.help,
                ).add_class("rule")

    def on_mount(self) -> None:
        self.on_choice_changed()
        for complaint in self._broken[:3]:
            self.shell.warn(complaint)

    def _value(self, key: str, default: str = "") -> str:
        return next((row.value for row in self.query(Choice) if row.key == key), default)

    def _seats(self) -> list[tuple[Choice, Input]]:
        rows = [(row.query_one(Choice), row.query_one(Input)) for row in self.query(".seat")]
        return rows[: int(self._value("seats", str(len(rows))))]

    def on_choice_changed(self) -> None:
        seats = self._seats()
        for seat, row in enumerate(self.query(".seat")):
            row.display = seat < len(seats)
        for seat, (kind, name) in enumerate(seats):
            kind.label, name.display, name.cursor_blink = (
                self.info.seat_title(seat, len(seats)),
                kind.value == "person",
                False,
            )
            kind.redraw()

    def _start(self) -> None:
        players = [
            name.value.strip() or name.placeholder if kind.value == "person" else kind.value
            for kind, name in self._seats()
        ]
        choices = memory.Choices(
            players,
            self._value("pack"),
            {row.key: row.value for row in self.query(".rule").results(Choice)},
        )
        try:
            session = self.info.start(players, choices.rules, self._packs[choices.pack], self._seed)
        except KitchenError as error:
            self.complain(str(error))
            return
        remembered = memory.load()
        remembered.last_game, remembered.lobbies[self.info.name] = self.info.name, choices
        memory.save(remembered)
        self.shell.play(session)

    def keys(self) -> list[KeyHint]:
        return [("up down", "row"), ("left right", "change"), ("enter", "start"), *super().keys()]

    def press(self, key: str, time: float) -> None:
        if key == "enter":
            self._start()
        else:
            super().press(key, time)
