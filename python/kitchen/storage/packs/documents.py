"""Reads and edits the values in a valid pack's TOML."""

import copy
from collections.abc import Mapping
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from kitchen.core import PackError
from kitchen.core.text import keyword

# The path of keys and list indexes that leads to a value.
Place = tuple[str | int, ...]
Values = Mapping[Place, object]


def literal(value: object) -> str:
    """A value as one line of TOML."""
    # Inside an array, tomlkit writes every table inline.
    row = tomlkit.array()
    row.append(value)
    return row.as_string()[1:-1]


def key_of(*names: str) -> str:
    return tomlkit.key(names).as_string()


def _spelled(table: Mapping[str, Any], key: str) -> str:
    return next((card for card in table if keyword(card) == key), key)


def at(node: Any, *place: str | int) -> Any:
    """The value at a path, or `None`. As in the core, a lone table counts as a list of one."""
    for step in place:
        if isinstance(step, int):
            node = node if isinstance(node, Mapping) else node[step]
        elif node is not None:
            node = node.get(_spelled(node, step))
    return node


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _set(root: Any, values: Values) -> None:
    for (*way, key), value in values.items():
        table = at(root, *way)
        table[_spelled(table, str(key))] = value


class Document:
    def __init__(self, text: str) -> None:
        self._text = text
        try:
            self.data: dict[str, Any] = tomlkit.parse(text).unwrap()
        except TOMLKitError as error:
            raise PackError(f"This pack plays, but can't be rewritten: {error}.") from None

    def bare(self, values: Values) -> str:
        """The TOML with these values changed. For speed, it leaves out comments and pictures."""
        art = ("pictures", "colours")
        data = copy.deepcopy(
            {key: value for key, value in self.data.items() if keyword(key) not in art}
        )
        _set(data, values)
        return tomlkit.dumps(data)

    def edited(self, values: Values) -> str:
        """The TOML with these values changed, and everything else as it was written."""

        def item(value: object) -> object:
            if isinstance(value, str) and "\n" in value:
                return tomlkit.value(f"'''\n{value}\n'''")
            return value

        root = tomlkit.parse(self._text)
        _set(root, {place: item(value) for place, value in values.items()})
        return tomlkit.dumps(root)
