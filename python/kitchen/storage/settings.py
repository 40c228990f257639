"""Reads the settings file. Each mistake is reported, and the default is used instead."""

import itertools
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from kitchen.core import KitchenError, toml_as_json
from kitchen.storage import files, keys
from kitchen.storage.keys import KeySet
from kitchen.storage.migrations import moved_keys

FORMAT = 1
MAX_BYTES = 64 * 1024
MOST_MISTAKES = 20
# The first value of each is its default.
CHOICES = {
    "theme": ("dark", "light", "high-contrast", "colour-blind", "terminal"),
    "art": ("on", "off"),
    "bot_pace": ("normal", "fast", "instant", "slow"),
    "reduced_motion": ("off", "on"),
    "bell": ("off", "on"),
    "sound": ("on", "off"),
    "volume": ("6", "7", "8", "9", "10", "1", "2", "3", "4", "5"),
    "ascii": ("off", "on"),
    "wide_symbols": ("off", "on"),
    "layout": tuple(keys.LAYOUTS),
}
_SYNONYMS = {"true": "on", "yes": "on", "false": "off", "no": "off", "color-blind": "colour-blind"}

# A name as the file spells it, and what is wrong there.
Mistake = tuple[str, str]


@dataclass
class Settings:
    key_sets: Sequence[KeySet]
    chosen: dict[str, str] = field(default_factory=dict)
    # The keys that the player has rebound, by action id.
    own_keys: dict[str, str] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)

    def __getitem__(self, name: str) -> str:
        return self.chosen.get(name, CHOICES[name][0])

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    @property
    def keys(self) -> dict[str, str]:
        tables = (one.keys_in_use(self["layout"], self.own_keys) for one in self.key_sets)
        return {action: key for table in tables for action, key in table.items()}

    def objection(self, action: str, key: str) -> str | None:
        return keys.objection(self.key_sets, self.keys, action, key)


def path() -> Path:
    return files.home(config=True) / "settings.toml"


def word(value: object, separator: str = "_") -> str:
    """Normalises a name or value: its case, surrounding spaces and separators."""
    return re.sub(r"[\s_-]+", separator, unicodedata.normalize("NFKC", str(value)).strip().lower())


def _mend(wrong: str, options: Iterable[str]) -> str:
    import difflib

    near = difflib.get_close_matches(wrong[:40], list(options), n=1)
    return f'Did you mean "{near[0]}"?' if near else f"Use one of: {', '.join(options)}."


def _key(value: object) -> str:
    return str(value).strip().lower()


def _read_keys(settings: Settings, table: dict[str, Any]) -> Iterator[Mistake]:
    sets, inherited = {key_set.section: key_set for key_set in settings.key_sets}, {}
    for name, value in table.items():
        if isinstance(value, dict) and (key_set := sets.get(word(name, "-"))):
            actions = [key.name for key in key_set]
            for action, key in value.items():
                if word(action) in actions:
                    settings.own_keys[key_set.id_of(word(action))] = _key(key)
                elif renamed := moved_keys.IN_TABLE.get(key_set.id_of(word(action))):
                    inherited[renamed] = _key(key)
                else:
                    yield action, f'Unknown key "{action:.40}". {_mend(word(action), actions)}'
        elif isinstance(value, dict):
            yield name, f'Unknown keys "{name:.40}". {_mend(word(name, "-"), sets)}'
        elif word(name) in moved_keys.ACTIONS:
            inherited.setdefault(moved_keys.ACTIONS[word(name)], _key(value))
        else:
            yield name, f'"{name:.40}" belongs in a table, such as [keys.dinner-rush].'
    settings.own_keys = inherited | settings.own_keys


def _check_keys(settings: Settings) -> list[Mistake]:
    objections = [
        (action.rpartition(".")[2], f"{action}: {objection} The usual keys are used instead.")
        for action, key in settings.own_keys.items()
        if (objection := settings.objection(action, key))
    ]
    if objections:
        settings.own_keys.clear()
    return objections


def _read(settings: Settings, document: dict[str, Any]) -> Iterator[Mistake]:
    """Fills in `settings`, and yields each mistake."""
    for name, value in sorted(document.items(), key=lambda item: word(item[0]) not in CHOICES):
        setting, choice = word(name), word(value, "-")
        choice = _SYNONYMS.get(choice, choice)
        if setting == "format":
            if choice != str(FORMAT):
                yield name, "This file is from a newer version."
        elif setting == "keys":
            if isinstance(value, dict):
                yield from _read_keys(settings, value)
            else:
                yield name, "Keys go in a [keys] table."
        elif setting not in CHOICES:
            yield name, f'Unknown setting "{name:.40}". {_mend(setting, [*CHOICES, "keys"])}'
        elif choice in CHOICES[setting]:
            settings.chosen[setting] = choice
        else:
            yield name, f'{setting} can\'t be "{choice:.40}". {_mend(choice, CHOICES[setting])}'


def _line_of(name: str, text: str) -> str:
    found = re.search(rf"^[ \t\[\"']*{re.escape(name[:40])}\b", text, re.MULTILINE | re.IGNORECASE)
    return f"line {text.count(chr(10), 0, found.start()) + 1}: " if found else ""


def parse(text: str, key_sets: Sequence[KeySet]) -> Settings:
    settings = Settings(key_sets)
    try:
        document = msgspec.json.decode(toml_as_json(text))
        mistakes = [*itertools.islice(_read(settings, document), MOST_MISTAKES)]
        found = [_line_of(name, text) + wrong for name, wrong in mistakes + _check_keys(settings)]
    except KitchenError as error:
        found = str(error).splitlines()[:MOST_MISTAKES]
    settings.problems = [f"{path().name}: {problem}" for problem in found]
    return settings


def read_text() -> str:
    return files.read_text(path(), MAX_BYTES, KitchenError) if path().exists() else ""


def load(key_sets: Sequence[KeySet]) -> Settings:
    """The settings, with defaults for whatever is missing or wrong."""
    try:
        text = read_text()
    except (KitchenError, OSError) as error:
        problem = str(error).removeprefix(f"{path()}: ")
        return Settings(key_sets, problems=[f"{path().name}: {problem}"])
    return parse(text, key_sets) if text else Settings(key_sets)
