import json
import os
import random
import sysconfig
from pathlib import Path

from kitchen import games
from kitchen.core import setups
from kitchen.games.point_chef.types.moves import Place
from kitchen.host.results.saved_games import rules_of
from kitchen.lab.runs import Run, Variant
from kitchen.storage import saves, settings
from kitchen.ui import game_ui

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "stored" / "samples"
COMMAND = str(Path(sysconfig.get_path("scripts"), "kitchen-tui"))
# Windows has no modes or named pipes among its files, and makes links only for an administrator.
IS_POSIX = os.name == "posix"
GAMES = ("dinner-rush", "point-chef", "takeout")
TURN_GAMES = GAMES[1:]
GAME_UIS = game_ui.load(games.CATALOGUE)


def random_step(game, rng):
    """One random move of a public `Game`, of any kind."""
    if game.to_move is not None:
        game.apply(rng.choice(game.legal_actions()))
        return
    seat = rng.randrange(2)
    if actions := game.legal_actions(seat):
        game.apply(rng.choice(actions), seat=seat)
    game.advance(rng.randrange(60))


def play_out(game, seed=0):
    rng = random.Random(seed)
    while not game.is_over:
        random_step(game, rng)
    return game


def start(game, players, seed=1, pack=None, **rules):
    game_rules = games.find(game)
    rules = {key: str(value) for key, value in rules.items()}
    return game_rules.start(players.split(","), rules, game_rules.pack(pack), seed)


def rules_of_game(session):
    return rules_of(games.CATALOGUE, session)


def view(session, viewer="everything"):
    return rules_of_game(session).codec.view(session, viewer)


def told(session, viewer="everything", skip=0):
    return rules_of_game(session).codec.events(session, viewer, skip)


def events(session, kind=object, viewer="everything"):
    return [entry.event for entry in told(session, viewer) if isinstance(entry.event, kind)]


def advice(session):
    """The medium bot's move."""
    return rules_of_game(session).codec.move(session.decide("bot:medium")[0])


def seed_of(session):
    return int(json.loads(session.native.to_json())["seed"])


def shelve(session, shelf):
    path = saves.fresh_path(shelf, session.facts.game)
    path.parent.mkdir(exist_ok=True)
    saves.write(session, path)
    return path


def files_in(shelf):
    return [saves.read(path) for path in saves.files_in(shelf)]


def load_settings():
    return settings.load(game_ui.key_sets(GAME_UIS))


def _run(game, levels, count, pack, rules):
    bots = [f"bot:{level}" for level in levels.split(",")]
    game_rules = games.find(game)
    rules = {key: str(value) for key, value in rules.items()}
    setup = setups.prepare(game, game_rules.pack(pack).text, rules, len(bots))
    return Run(bots, count, seed=0, threads=2), Variant("", setup)


def simulate(game, levels, count, pack=None, **rules):
    """For each figure, how many games had each value."""
    run, variant = _run(game, levels, count, pack, rules)
    run.play([variant])
    return variant.figures


def finished(game, levels=None, number=1, pack=None, **rules):
    """A game that bots have played to the end."""
    levels = levels or ("hard,hard,hard,hard" if game == "dinner-rush" else "easy,medium")
    run, variant = _run(game, levels, number, pack, rules)
    return run.session(variant, number)


def midway(name, players, **rules):
    """A game that people have taken over from bots."""
    whole = finished(name, ",".join(["medium"] * len(players)), **rules)
    session = whole.copy()
    session.native.seek(whole.native, whole.native.position // 2)
    session.take_over(players)
    return session


def first_edition(name, folder="finished"):
    """A stored game of Dinner Rush's first edition, which can no longer be started."""
    return saves.read(ROOT / f"tests/stored/a0e1253/home/{folder}/dinner-rush-first-{name}.json")


def alone(name):
    """Ana is to move in the middle of a game against a bot."""
    session = midway(name, ["Ana", "Bo"])
    mover = session.native.to_move
    session.take_over(["bot:easy" if at != mover else "Ana" for at in range(2)], is_rewind=False)
    return session


def lane():
    """Point Chef with a Waiter on each diamond, and Ana, on side 1, to move."""
    board = "1-o-o-o-o-o-o-2\n  | | | | | |\nB-o-o-o-o-o-o-A"
    Path("lane.toml").write_text(f"game = 'point-chef'\nboard = '''\n{board}\n'''", "utf-8")
    session = start("point-chef", "Ana,Bo", seed=2, pack="lane.toml")
    for _ in range(2):
        session.native.apply(session.action(Place("waiter")), None)
    assert session.native.to_move == 0
    return session


def taps_of(shift):
    """Each tap of a shift: its second, its player and its move."""
    codec, moves = rules_of_game(shift).codec, json.loads(shift.native.to_json())["moves"]
    return [
        (tick / 100 + 0.005, seat, codec.moves.decode(json.dumps(move)))
        for tick, seat, move in moves
    ]
