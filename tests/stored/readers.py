"""How `tests/stored` reaches what has no public name. It alone follows the private code."""

import json
import os
import re
import shutil

import msgspec

from kitchen.games import CATALOGUE
from kitchen.games.dinner_rush.week import stored
from kitchen.games.dinner_rush.week.types import view_of
from kitchen.games.dinner_rush.week.weeks import Weeks
from kitchen.host.multiplayer import plans
from kitchen.host.results import ratings, saved_games
from kitchen.storage import lobby_state, saves
from kitchen.storage.migrations import moved_keys
from kitchen.ui.screens.menus.scores import score_lines
from tests.helpers import GAME_UIS, ROOT, load_settings, told

RELEASED = ROOT / "tests" / "stored"


def copy_data_folder(home):
    """Fills `home` with the data folder of a0e1253, and gives each file its date."""
    folder = RELEASED / "a0e1253"
    shutil.copytree(folder / "home", home, dirs_exist_ok=True)
    for name, seconds in json.loads((folder / "expected.json").read_bytes())["modified"].items():
        os.utime(home / name, (seconds, seconds))


def event_logs(path):
    """The events that the public saw, then those of each seat, then all of them."""
    session = saves.read(path)
    viewers = ["public", *range(len(session.facts.players)), "everything"]
    return [
        [
            (entry.tick, json.loads(msgspec.json.encode(entry.event)))
            for entry in told(session, eyes)
        ]
        for eyes in viewers
    ]


def setting_values(names, actions):
    """The mistakes in settings.toml, these settings' values, and these actions' keys."""
    found = load_settings()
    keys = {action: found.keys[moved_keys.ACTIONS.get(action, action)] for action in actions}
    return found.problems, {name: found[name] for name in names}, keys


def lobby():
    """The last game, the guides offered, and each lobby's players, pack and rules."""
    found = lobby_state.load()
    lobbies = {
        game: [choices.players, choices.pack, choices.rules]
        for game, choices in found.lobbies.items()
    }
    return found.last_game, found.offered, lobbies


def finished_games():
    return saved_games.in_order(saved_games.listings(CATALOGUE, "finished"))


def score_rows():
    """The rows of the Scores page, without its bars and rules."""
    lines = score_lines(GAME_UIS, finished_games())
    rows = (re.sub("[█▏▎▍▌▋▊▉─]", "", "".join(text for text, _ in line)) for line in lines)
    return [" ".join(row.split()) for row in rows if row.strip()]


def score_of(path):
    outcome = saves.read(path).outcome
    return {"points": outcome.points, "stars": outcome.stars}


def ratings_in(game):
    """Each person's rating, and how many of their games were rated."""
    played = [outcome for outcome in finished_games() if outcome.game == game]
    table = ratings.standings(played, CATALOGUE[game].bot_ratings)
    return {name: [round(own.rating, 3), own.rated_games] for name, own in table.items()}


def week(path):
    week = stored.read(path)
    state, shifts = view_of(week), stored.shifts_of(path, week)
    return {
        "label": next(entry.label for entry in Weeks().stored() if entry.path == path),
        "phase": state.phase,
        "cash": state.cash,
        "score": state.score,
        "faced": [card.name for card in state.faced],
        "owned": [card.name for card in state.owned],
        "shifts": [f"{shift.native.checksum:016x}" for shift in shifts],
    }


def highest_grade():
    return Weeks().highest_open()


def guest_seats(path):
    return [*plans.guests_of(path)]


def drill_best(role, edition):
    return saved_games.drill_bests(CATALOGUE).get((role, edition), 0)
