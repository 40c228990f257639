"""The settings, which take effect and are written as they change."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Label, OptionList, Select
from textual.widgets.option_list import Option

from kitchen.storage import settings, settings_edit
from kitchen.ui.bindings import Hints
from kitchen.ui.screens.form import Form
from kitchen.ui.screens.question import KeyPrompt
from kitchen.ui.sound import Sound
from kitchen.ui.widgets.choice import Choice, Row

_LABELS = {
    "theme": ("Theme", "Terminal uses your terminal's own 16 colours."),
    "art": ("Pixel art", "Off draws with plain lines, as high contrast and few colours always do."),
    "bot_pace": ("Bot pace", "How long a bot lets you look at each of its moves."),
    "reduced_motion": ("Reduced motion", "Nothing tumbles, flies, flickers or slides past."),
    "sound": ("Sound", "Ctrl+S switches it on any screen. It needs the sound extra."),
    "volume": ("Volume", "From 1 to 10."),
    "bell": ("Terminal bell", "Rings for your turn, a mishap, and a timer at 10 s and 5 s."),
    "ascii": ("ASCII only", "For terminals and fonts that lack box drawing."),
    "wide_symbols": (
        "Wide symbols",
        "Turn it on if ● and ▄ take two columns here, and bend the rows.",
    ),
    "layout": ("Keyboard", "Puts the timed keys in their usual places on this layout."),
}


class SettingsPage(Form):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "rebind", priority=True)]
    heading = "Settings"
    help_text = """# Settings
← and → change a setting, and Space or a click lists its choices. On a key's row, press Enter or click, and then press the new key.

They are kept in `settings.toml`, which you can also edit. Only what you change here is written, and a file with a mistake is left alone.
"""

    def __init__(self) -> None:
        super().__init__()
        self.key_list = OptionList(compact=True, id="key-list")
        self._titles: dict[str, str] = {}

    def rows(self) -> ComposeResult:
        yield Label("Looks and sound", classes="section")
        for name, (label, note) in _LABELS.items():
            options = {
                value: value.upper() if name == "layout" else value.replace("-", " ")
                for value in sorted(
                    settings.CHOICES[name], key=lambda text: int(text) if text.isdigit() else 0
                )
            }
            yield Row(label, Choice(name, options, self.shell.settings[name], note))
        yield Label("Keys", classes="section")
        yield self.key_list

    def on_mount(self) -> None:
        self._list_keys()

    def _list_keys(self) -> None:
        options, at = [], self.key_list.highlighted
        for keys in self.shell.settings.key_sets:
            for heading, group in keys.groups.items():
                options.append(Option(Text(heading, "bold"), disabled=True))
                for key in group:
                    action = keys.id_of(key.name)
                    self._titles[action] = f"{heading}: {key.title}"
                    row = Text(
                        f"  {key.title:<32}{self.shell.key_labels[action] or 'as on the pad'}"
                    )
                    options.append(Option(row, action))
        self.key_list.set_options(options)
        self.key_list.highlighted = at or 1

    def _apply(self, warning: str | None) -> None:
        self.shell.apply_settings()
        self.complain(warning or "")
        self._list_keys()
        self.show_settings()
        for widget in self.query("*"):
            widget.refresh()

    def show_settings(self) -> None:
        for choice in self.query(Choice):
            choice.value = self.shell.settings[choice.name or ""]

    def on_select_changed(self, event: Select.Changed) -> None:
        name, value = event.select.name or "", str(event.select.value)
        if value != self.shell.settings[name]:
            self._apply(settings_edit.choose(self.shell.settings, name, value))
            self.shell.speaker.play([Sound("bell")] if name in ("sound", "volume") else [])

    def note(self) -> str:
        return (
            "Press Enter, and then the new key."
            if self.focused is self.key_list
            else super().note()
        )

    def hints(self) -> Hints:
        *steering, back = super().hints().items()
        return dict(
            [*steering, *([("rebind", "new key")] if self.focused is self.key_list else []), back]
        )

    def action_row(self, step: int) -> None:
        keys = self.key_list
        edge = keys.option_count - 1 if step > 0 else 1
        if self.focused is keys and keys.highlighted != edge:
            self.complain("")
            (keys.action_cursor_down if step > 0 else keys.action_cursor_up)()
            if keys.highlighted == 1:
                keys.scroll_home(animate=False)
        else:
            super().action_row(step)

    def _rebind(self, action: str, key: str) -> None:
        self._apply(settings_edit.rebind(self.shell.settings, action, key))

    def action_rebind(self) -> None:
        chosen = self.key_list.highlighted_option
        if isinstance(self.focused, Choice):
            self.focused.action_show_overlay()
        elif chosen and chosen.id and self.is_active:
            self.shell.open(KeyPrompt(self._titles[chosen.id], partial(self._rebind, chosen.id)))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_list is self.key_list:
            self.action_rebind()
