"""How `tests/released` reaches what has no public name. It alone follows the private code."""

from kitchen import memory, saves, settings
from kitchen.games.dinner_rush import drills
from kitchen.screens.scores import _lines


def event_logs(path):
    """The events that the public saw, then those of each seat, then all of them."""
    session = saves.read(path)
    viewers = ["public", *range(len(session.facts.players)), "everything"]
    return [[(event.tick, event.detail) for event in session.events(eyes)] for eyes in viewers]


def setting_values(names, actions):
    """The mistakes in settings.toml, these settings' values, and these actions' keys."""
    found = settings.load()
    keys = {action: found.keys[action] for action in actions}
    return found.problems, {name: found[name] for name in names}, keys


def lobby():
    """The last game, the guides offered, and each lobby's players, pack and rules."""
    found = memory.load()
    lobbies = {game: [it.players, it.pack, it.rules] for game, it in found.lobbies.items()}
    return found.last_game, found.offered, lobbies


def score_text():
    return " ".join("".join(text for text, _ in line) for line in _lines())


def drill_best(role):
    return drills.best(role)
