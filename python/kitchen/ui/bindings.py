"""Textual's bindings, made from a set of movable keys."""

from textual.binding import Binding, BindingType

from kitchen.storage.keys import KeySet

# By action, what the footer calls it now. Neighbours with the same words are grouped.
Hints = dict[str, str]


def bindings(keys: KeySet, **actions: str) -> list[BindingType]:
    """A key runs the action of its own name, or the one given for it here.

    They have priority, so that keys typed ahead act in the order that they came.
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
