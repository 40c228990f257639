"""Converts old Dinner Rush key bindings, which are stored directly under `[keys]`."""

from collections.abc import Mapping

_SECTION = "dinner-rush"
_RENAMED = {
    "yes": "approve",
    "no": "reject",
    "slot_up": "cook_left",
    "next_ticket": "cook_right",
    "slot_down": "pick",
    "release": "tongs",
    "take": "up",
    "mop": "down",
}
_KEPT = (
    "ticket_up",
    "ticket_down",
    "flip",
    "throw",
    "pass",
    "die_left",
    "die_right",
    "left",
    "right",
)
# The current id of each action, by its old name.
ACTIONS = {name: f"{_SECTION}.{_RENAMED.get(name, name)}" for name in (*_KEPT, *_RENAMED)}
OLD_NAMES = {action: name for name, action in ACTIONS.items()}
_SPARES = "nhuopcxdm1234567890-=[];,./'`"


def make_room(inherited: Mapping[str, str], keys: Mapping[str, str]) -> dict[str, str]:
    """Gives an unused key to each newer action whose key clashes with an old-style binding.

    `inherited` has the old-style bindings. `keys` has every binding, including those.
    """
    own = {action: key for action, key in keys.items() if action.startswith(f"{_SECTION}.")}
    spares = (key for key in _SPARES if key not in own.values())
    displaced = (action for action, key in own.items() if key in inherited.values())
    return {action: next(spares) for action in displaced if action not in OLD_NAMES}
