import random
import sys
from pathlib import Path

from kitchen import engine, games
from kitchen.lab.runs import Run, Variant

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"
COMMAND = str(Path(sys.executable).with_name("kitchen-tui"))
GAMES = ("dinner-rush", "point-chef", "takeout")
TURN_GAMES = GAMES[1:]


def random_step(game, whim):
    """One random move of a public `Game`, of any kind."""
    if game.to_move is not None:
        game.apply(whim.choice(game.legal_actions()))
        return
    seat = whim.randrange(2)
    if actions := game.legal_actions(seat):
        game.apply(whim.choice(actions), seat=seat)
    game.advance(whim.randrange(60))


def play_out(game, seed=0):
    whim = random.Random(seed)
    while not game.is_over:
        random_step(game, whim)
    return game


def start(game, players, seed=1, pack=None, **rules):
    info = games.find(game)
    rules = {key: str(value) for key, value in rules.items()}
    return info.start(players.split(","), rules, info.pack(pack), seed)


def _run(game, levels, count, pack, rules):
    bots = [f"bot:{level}" for level in levels.split(",")]
    rules = {key: str(value) for key, value in rules.items()}
    setup = engine.prepare(game, games.find(game).pack(pack).text, rules, len(bots))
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


def midway(name, players):
    """A game that people have taken over from bots."""
    whole = finished(name, ",".join(["medium"] * len(players)))
    session = whole.copy()
    session.core.seek(whole.core, whole.core.position // 2)
    session.take_over(players)
    return session
