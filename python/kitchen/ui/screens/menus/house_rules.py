"""The page behind the lobby, where each house rule can be changed."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Select

from kitchen.core.types import HouseRule
from kitchen.ui.bindings import Hints
from kitchen.ui.game_ui import AnyGameUI
from kitchen.ui.screens.form import Form
from kitchen.ui.screens.menus.table_plan import TablePlan
from kitchen.ui.widgets.choice import Choice, Row

_ROUND_NUMBERS = (*range(10, 50, 5), *range(50, 130, 10), 200, 500, 1000, 2000, 20000)
_PACK = "pack"


def _options(rule: HouseRule, others: Sequence[str]) -> Mapping[str, str]:
    """The values to offer, with their labels. `others` are numbers that must be among them."""
    if rule.choices:
        return {choice: choice.replace("-", " ") for choice in rule.choices}
    span = range(rule.least, rule.most + 1)
    given = (int(number[:9]) for number in others if number.isdecimal())
    stops = {*(span if len(span) <= 12 else _ROUND_NUMBERS), rule.default, *given}
    return {str(stop): str(stop) for stop in sorted(stops) if stop in span}


class HouseRulesPage(Form):
    """Changes `plan` as its rows change. `explain` gives the help page."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "back", "Done", priority=True)]
    help_text = """# House rules
↑ and ↓ move between rows, ← and → change one, and Space or a click lists its choices. Enter goes back to the table.
"""

    def __init__(self, game: AnyGameUI, plan: TablePlan, explain: Callable[[], str]) -> None:
        super().__init__()
        self.heading, self._plan, self._explain = f"{game.rules.title}: house rules", plan, explain
        self._rows: dict[str, tuple[str, Choice]] = {}
        # A game with levels has those in its lobby, so its packs are chosen here.
        if plan.level_key and len(plan.packs) > 1:
            names = {key: pack.name for key, pack in plan.packs.items()}
            note = "The built-in packs, and those in your packs folder."
            self._rows[_PACK] = (
                game.pack_title.capitalize(),
                Choice(_PACK, names, plan.pack_key, note),
            )
        for rule in plan.house_rules:
            title, value = game.rule_title(rule.key), plan.rules[rule.key]
            if not rule.presets and (title or rule.key in plan.changes):
                packs_own = (pack.rules.get(rule.key, "") for pack in plan.packs.values())
                choice = Choice(rule.key, _options(rule, [value, *packs_own]), value, rule.help)
                self._rows[rule.key] = title or rule.key.capitalize(), choice

    def rows(self) -> ComposeResult:
        yield from (Row(title, choice) for title, choice in self._rows.values())

    def explain(self) -> str:
        return f"{self.help_text}\n{self._explain()}"

    def on_select_changed(self, event: Select.Changed) -> None:
        plan, key, value = self._plan, event.select.name or "", str(event.select.value)
        if key != _PACK:
            plan.change(key, value)
        elif value != plan.pack_key:
            plan.choose_pack(value)
            for rule, (_, choice) in self._rows.items():
                choice.value = plan.rules.get(rule, value)

    def hints(self) -> Hints:
        *steering, (back, words) = super().hints().items()
        return dict([*steering, (back, "done" if back == "back" else words)])
