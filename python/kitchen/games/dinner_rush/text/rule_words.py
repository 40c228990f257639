"""Says a house rule's value as a player would."""

from kitchen.games.dinner_rush.types.pieces import ROLE_TITLES

# The rules that make a shift easier without changing what is played.
ASSISTS = ("speed", "wide", "auto_flip", "notes", "hints")
_SWITCHES = {
    "auto_flip": "automatic flips",
    "notes": "notes",
    "hints": "hints",
    "simple": "simple recipes",
    "prep": "prep",
    "helping": "helping",
    "diners": "impatient diners",
    "deliveries": "deliveries",
    "last_orders": "double for last orders",
    "requests": "special requests",
}
_PHRASES = {
    "recipes": "{} recipes",
    "head_chef": "{} for the Head Chef",
    "line_cook": "{} for the Line Cook",
    "sous_chef": "{} for the Sous-Chef",
    "server": "{} for the Server",
    "shift": "a {} shift",
    "tips": "{} tips",
    "timer": "a timer of {} s",
    "speed": "{}% speed",
    "wide": "wider windows for {}",
    "practice": "practice for {}",
}


def say(key: str, value: str) -> str:
    if key in _SWITCHES:
        return _SWITCHES[key] if value == "on" else f"no {_SWITCHES[key]}"
    roles = {role: f"the {title}" for role, title in ROLE_TITLES.items()} | {"off": "nobody"}
    words = next((title for role, title in roles.items() if role == value), value.replace("-", " "))
    return _PHRASES[key].format(words) if key in _PHRASES else f"{key.replace('_', ' ')} {words}"
