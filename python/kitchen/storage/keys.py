"""Rebindable keys: their definitions, their defaults, and which bindings are allowed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
NAMED = (
    *("enter", "space", "tab", "shift+tab", "backspace"),
    *("delete", "home", "end", "pageup", "pagedown"),
)
_LABELS = {**ARROWS, "escape": "Esc", "delete": "Del", "pageup": "PgUp", "pagedown": "PgDn"}
# For each keyboard layout, a map from QWERTY characters to those in the same positions.
LAYOUTS = {
    "qwerty": str.maketrans("", ""),
    "azerty": str.maketrans("qawzm,./;'1234567890", "aqzw,;:!mù&é\"'(-è_çà"),
    "qwertz": str.maketrans("yz;'/", "zyöä-"),
}


class Key(NamedTuple):
    name: str
    # Empty for an action that has no key unless a player gives it one.
    default: str
    title: str
    # If set, a player may give the default to another action, and this one then has this key.
    spare: str | None = None


@dataclass(frozen=True)
class KeySet:
    """The keys of one game or one screen."""

    # Its table under `[keys]`.
    section: str
    # The keys, by the heading that they are listed under.
    groups: Mapping[str, Sequence[Key]]
    # The sections whose keys work on the same screen.
    beside: tuple[str, ...] = ()
    # Real-time keys keep their physical positions on every layout.
    is_timed: bool = False

    def __iter__(self) -> Iterator[Key]:
        return (key for keys in self.groups.values() for key in keys)

    def id_of(self, name: str) -> str:
        return f"{self.section}.{name}"

    def keys_in_use(self, layout: str, own: Mapping[str, str]) -> dict[str, str]:
        """Each action's key, by id. `own` has the keys that the player has moved."""
        taken = {own.get(self.id_of(key.name)) for key in self}

        def usual(key: Key) -> str:
            if key.spare is not None and key.default in taken:
                return key.spare
            is_placed = self.is_timed and len(key.default) == 1
            return key.default.translate(LAYOUTS[layout]) if is_placed else key.default

        return {self.id_of(key.name): own.get(self.id_of(key.name), usual(key)) for key in self}


def label(key: str) -> str:
    if len(key) == 1:
        return key.upper() if len(key.upper()) == 1 else key
    return _LABELS.get(key, key.title())


def objection(sets: Sequence[KeySet], keys: Mapping[str, str], action: str, key: str) -> str | None:
    """Why the action with this id can't have `key`, if it can't."""
    own = next(key_set for key_set in sets if key_set.section == action.rpartition(".")[0])
    is_character = len(key) == 1 and key.isprintable() and key not in " ?"
    if not is_character and key not in ARROWS and key not in NAMED:
        return f"Use one character other than ?, an arrow, or one of: {', '.join(NAMED)}."
    for other in sets:
        if other is own or other.section in own.beside or own.section in other.beside:
            for rival in other:
                if other.id_of(rival.name) != action and keys[other.id_of(rival.name)] == key:
                    return f"{label(key)} is already the key for {rival.name}."
    return None
