"""The settings file. A mistake in it is named, and the file is then left alone."""

import difflib
import re
import tomllib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kitchen import files, keymap
from kitchen.engine import KitchenError

FORMAT = 1
MAX_BYTES = 64 * 1024
# The first value of each is its default.
CHOICES = {
    "theme": ("dark", "light", "high-contrast", "colour-blind", "terminal"),
    "bot_pace": ("normal", "fast", "instant", "slow"),
    "reduced_motion": ("off", "on"),
    "bell": ("off", "on"),
    "ascii": ("off", "on"),
    "layout": tuple(keymap.PRESETS),
}
BOT_SECONDS = {"slow": 1.6, "normal": 0.9, "fast": 0.35, "instant": 0.0}
_SYNONYMS = {"true": "on", "yes": "on", "false": "off", "no": "off", "color-blind": "colour-blind"}


@dataclass
class Settings:
    chosen: dict[str, str] = field(default_factory=dict)
    # Those that differ from the layout's.
    own_keys: dict[str, str] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)

    def __getitem__(self, name: str) -> str:
        return self.chosen.get(name, CHOICES[name][0])

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    @property
    def keys(self) -> dict[str, str]:
        return keymap.PRESETS[self["layout"]] | self.own_keys


def path() -> Path:
    return files.home(config=True) / "settings.toml"


def _word(value: object, separator: str) -> str:
    return re.sub(r"[\s_-]+", separator, unicodedata.normalize("NFKC", str(value)).strip().lower())


def _mend(word: str, options: Iterable[str]) -> str:
    near = difflib.get_close_matches(word[:40], list(options), n=1)
    return f'Did you mean "{near[0]}"?' if near else f"Use one of: {', '.join(options)}."


def _read_keys(settings: Settings, table: dict[str, Any]) -> Iterable[tuple[str, str]]:
    for name, value in table.items():
        if (action := _word(name, "_")) in keymap.ACTIONS:
            settings.own_keys[action] = str(value).strip().lower()
        else:
            yield name, f'Unknown key "{name:.40}". {_mend(action, keymap.ACTIONS)}'
    objections = [
        (action, f"{action}: {objection} The layout's keys are used instead.")
        for action, key in settings.own_keys.items()
        if (objection := keymap.objection(settings.keys, action, key))
    ]
    if objections:
        settings.own_keys.clear()
    yield from objections


def _read(settings: Settings, document: dict[str, Any]) -> Iterable[tuple[str, str]]:
    """Fills in `settings`, and yields each key that has a mistake, with the mistake."""
    keys: dict[str, Any] = {}
    for name, value in document.items():
        setting, word = _word(name, "_"), _word(value, "-")
        word = _SYNONYMS.get(word, word)
        if setting == "format":
            if word != str(FORMAT):
                yield name, "This file is from a newer version."
        elif setting == "keys":
            if isinstance(value, dict):
                keys |= value
            else:
                yield name, "Keys go in a [keys] table."
        elif setting not in CHOICES:
            yield name, f'Unknown setting "{name:.40}". {_mend(setting, [*CHOICES, "keys"])}'
        elif word in CHOICES[setting]:
            settings.chosen[setting] = word
        else:
            yield name, f'{setting} can\'t be "{word:.40}". {_mend(word, CHOICES[setting])}'
    yield from _read_keys(settings, keys)


def _line_of(name: str, text: str) -> str:
    found = re.search(rf"^[ \t\[\"']*{re.escape(name)}\b", text, re.MULTILINE | re.IGNORECASE)
    return f"line {text.count(chr(10), 0, found.start()) + 1}: " if found else ""


def load() -> Settings:
    """The settings, with defaults for whatever is missing or wrong."""
    settings = Settings()
    try:
        if not path().exists():
            return settings
        text = files.read_text(path(), MAX_BYTES, KitchenError)
        mistakes = _read(settings, tomllib.loads(text))
        found = [_line_of(name, text) + mistake for name, mistake in mistakes]
    except (KitchenError, OSError) as error:
        found = [str(error).removeprefix(f"{path()}: ")]
    except (ValueError, RecursionError) as error:
        found = [f"This is not TOML: {error}."]
    settings.problems = [f"{path().name}: {problem}" for problem in found]
    return settings


def save(settings: Settings) -> str | None:
    """Writes the settings, keeping the file's comments. It gives a warning if it did not."""
    import tomlkit

    if load().problems:
        return "settings.toml has a mistake, so it is left alone. Changes last until you quit."
    try:
        text = files.read_text(path(), MAX_BYTES, KitchenError) if path().exists() else ""
        document = tomlkit.parse(text)
        spelled = {_word(name, "_"): name for name in document}
        for name, value in {"format": FORMAT, **{name: settings[name] for name in CHOICES}}.items():
            document[spelled.get(name, name)] = value
        keys = document.setdefault(spelled.get("keys", "keys"), tomlkit.table())
        for name in set(keys) - set(settings.own_keys):
            del keys[name]
        keys.update(settings.own_keys)
        files.store(path(), tomlkit.dumps(document))
    except OSError as error:
        return f"Settings not saved: {files.cause(error)}."
    return None
