"""Builds Textual bindings from a set of rebindable keys."""

from textual.binding import Binding, BindingType

from kitchen.storage.keys import KeySet

# The footer's current label for each action. Neighbours with the same label are grouped.
Hints = dict[str, str]


def bindings(keys: KeySet, **actions: str) -> list[BindingType]:
    """Binds each key to the action of the same name, unless `actions` gives another.

    The bindings have priority, so that keys typed ahead act in the order that they came.
    """
    return [
        Binding(
            key.default,
            actions.get(key.name, key.name),
            key.title,
            priority=True,
            id=keys.id_of(key.name),
        )
        for key in keys
    ]
