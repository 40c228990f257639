"""Changes one setting in the file as it is now, and leaves the rest as its owner wrote it."""

import re
from collections.abc import Callable, MutableMapping
from typing import Any

import tomlkit

from kitchen.core import KitchenError
from kitchen.storage import files, settings, writing
from kitchen.storage.migrations import moved_keys
from kitchen.storage.settings import Settings, word

Table = MutableMapping[str, Any]
_KEYS_HEADER = r"(?im)^\s*\[\s*keys\b"
_FOR_NOW = "The change lasts until you quit."


def _spelling(table: Table, name: str) -> str:
    """A name as the table spells it. Of several, the one that sorts last wins, as on reading."""
    return max((own for own in table if word(own) == word(name)), default=name)


def _set_key(document: Table, action: str, key: str | None) -> None:
    *sections, name = "keys", *action.split(".")
    table = document
    for section in sections:
        if _spelling(table, section) not in table:
            # Only a table with a header of its own can have another under it.
            has_header = table is document or re.search(_KEYS_HEADER, tomlkit.dumps(document))
            is_bare = not table and not isinstance(table, tomlkit.items.InlineTable)
            table[section] = tomlkit.table() if has_header or is_bare else tomlkit.inline_table()
        table = table[_spelling(table, section)]
    if action in moved_keys.OLD_NAMES:
        old_keys = document[_spelling(document, "keys")]
        old_keys.pop(_spelling(old_keys, moved_keys.OLD_NAMES[action]), None)
    for old in (old for old, new in moved_keys.IN_TABLE.items() if new == action):
        table.pop(_spelling(table, old.rpartition(".")[2]), None)
    if key is None:
        table.pop(_spelling(table, name), None)
    else:
        table[_spelling(table, name)] = key


def _edit(current: Settings, change: Callable[[Table], None]) -> str | None:
    """Applies a change to the settings file. Returns a warning if the file was not written."""
    try:
        text = settings.read_text()
        if settings.parse(text, current.key_sets).problems:
            return f"settings.toml has a mistake, so it is left alone. {_FOR_NOW}"
        document = tomlkit.parse(text or f"format = {settings.FORMAT}\n")
        change(document)
        changed = settings.parse(text := tomlkit.dumps(document), current.key_sets)
        if changed.problems:
            return f"That clashes with an edit to settings.toml, which is left alone. {_FOR_NOW}"
        writing.store(settings.path(), text)
    except (KitchenError, tomlkit.exceptions.TOMLKitError):
        return f"settings.toml can't be read, so it is left alone. {_FOR_NOW}"
    except OSError as error:
        return f"Settings not saved: {files.cause(error)}. {_FOR_NOW}"
    current.chosen |= changed.chosen
    current.own_keys = changed.own_keys
    return None


def choose(current: Settings, name: str, value: str) -> str | None:
    """Changes a setting, and resets any rebound keys that clash with a new keyboard layout."""
    current.chosen[name], clashing = value, []
    while action := next(
        (action for action, key in current.own_keys.items() if current.objection(action, key)), None
    ):
        del current.own_keys[action]
        clashing.append(action)

    def change(document: Table) -> None:
        document[_spelling(document, name)] = value
        for action in clashing:
            _set_key(document, action, None)

    return _edit(current, change)


def rebind(current: Settings, action: str, key: str) -> str | None:
    if objection := current.objection(action, key):
        return objection
    current.own_keys[action] = key
    return _edit(current, lambda document: _set_key(document, action, key))
