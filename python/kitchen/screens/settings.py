"""The settings, which take effect and are written as they change."""

from textual import events
from textual.app import ComposeResult
from textual.widgets import Label

from kitchen import keymap, settings
from kitchen.games.dinner_rush.view import ROLE_TITLES
from kitchen.ui.form import Choice, Form, Row
from kitchen.ui.page import KeyHint, key_of

_LABELS = {
    "theme": ("Theme", "Terminal uses your terminal's own 16 colours."),
    "bot_pace": ("Bot pace", "How long a bot lets you look at each of its moves."),
    "reduced_motion": ("Reduced motion", "No tumbling dice, walking pieces or flashing timer."),
    "bell": (
        "Terminal bell",
        "Rings for your turn, a dropped dish, and the timer at 10 s and 5 s.",
    ),
    "ascii": ("ASCII only", "For terminals and fonts that lack box drawing."),
    "layout": ("Keyboard", "Puts every role's keys in their usual place on this layout."),
}


class KeyRow(Row):
    is_listening = False

    def shown(self) -> str:
        return (
            "press a key" if self.is_listening else keymap.label(self.shell.settings.keys[self.key])
        )

    def on_blur(self) -> None:
        self.is_listening = False


class SettingsPage(Form):
    heading = "Settings"
    help_text = """# Settings
← and → change a setting. On a key's row, press Enter and then the new key.

They are kept in `settings.toml`, which you can also edit. If it has a mistake it is never overwritten.
"""

    def rows(self) -> ComposeResult:
        yield Label("Looks and sound", classes="section")
        for name, (label, note) in _LABELS.items():
            options = {
                value: value.upper() if name == "layout" else value.replace("-", " ")
                for value in settings.CHOICES[name]
            }
            yield Choice(name, label, options, self.shell.settings[name], note)
        for role, actions in keymap.ROLE_ACTIONS.items():
            yield Label(f"{ROLE_TITLES[role]}'s keys", classes="section")
            for action, title in actions.items():
                yield KeyRow(
                    action,
                    title.capitalize(),
                    "",
                    "Press Enter, and then the new key.",
                )

    def _store(self) -> None:
        self.shell.apply_settings()
        self.complain(settings.save(self.shell.settings) or "")
        for row in self.query(Row):
            row.redraw()
        for widget in self.query("*"):
            widget.refresh()

    def on_choice_changed(self, event: Choice.Changed) -> None:
        self.shell.settings.chosen[event.key] = event.value
        if event.key == "layout":
            self.shell.settings.own_keys.clear()
        self._store()

    def on_key(self, event: events.Key) -> None:
        row, key = self.focused, key_of(event)
        if not isinstance(row, KeyRow) or not row.is_listening:
            return
        event.prevent_default()
        event.stop()
        row.is_listening = False
        objection = keymap.objection(self.shell.settings.keys, row.key, key)
        if objection is None:
            self.shell.settings.own_keys[row.key] = key
            self._store()
        elif key != "escape":
            self.complain(objection)
        row.redraw()

    def keys(self) -> list[KeyHint]:
        change = (
            ("enter", "new key") if isinstance(self.focused, KeyRow) else ("left right", "change")
        )
        return [("up down", "row"), change, *super().keys()]

    def press(self, key: str, time: float) -> None:
        if key == "enter" and isinstance(self.focused, KeyRow):
            self.focused.is_listening = True
            self.focused.redraw()
        else:
            super().press(key, time)
