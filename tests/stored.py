"""How `tests/released` reaches what has no public name. It alone follows the private code."""

import json

import msgspec

from kitchen.games import CATALOGUE
from kitchen.host import library
from kitchen.storage import memory, saves
from kitchen.ui.screens.scores import score_lines
from tests.helpers import load_settings, told


def event_logs(path):
    """The events that the public saw, then those of each seat, then all of them."""
    session = saves.read(path)
    viewers = ["public", *range(len(session.facts.players)), "everything"]
    return [
        [(it.tick, json.loads(msgspec.json.encode(it.event))) for it in told(session, eyes)]
        for eyes in viewers
    ]


def setting_values(names, actions):
    """The mistakes in settings.toml, these settings' values, and these actions' keys."""
    found = load_settings()
    keys = {action: found.keys[action] for action in actions}
    return found.problems, {name: found[name] for name in names}, keys


def lobby():
    """The last game, the guides offered, and each lobby's players, pack and rules."""
    found = memory.load()
    lobbies = {game: [it.players, it.pack, it.rules] for game, it in found.lobbies.items()}
    return found.last_game, found.offered, lobbies


def score_text():
    lines = score_lines(CATALOGUE, [*library.outcomes(CATALOGUE, "finished")])
    return " ".join("".join(text for text, _ in line) for line in lines)


def drill_best(role):
    return library.drill_bests(CATALOGUE).get(role, 0)
