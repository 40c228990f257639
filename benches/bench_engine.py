"""The core, through its bindings. `docs/performance.md` says how to save and compare a baseline."""

import pytest

from kitchen import games
from kitchen.core import Halt
from tests.helpers import GAMES, TURN_GAMES, finished, midway, start, view


@pytest.mark.parametrize("name", GAMES)
def test_transitions(benchmark, name):
    """Every move and tick of a recorded game."""
    whole = finished(name).native
    game = whole.copy()

    def replay():
        game.seek(whole, 0)
        game.seek(whole, whole.position)

    benchmark(replay)
    assert game.checksum == whole.checksum


@pytest.mark.parametrize("name", GAMES)
def test_legal_moves(benchmark, name):
    game = midway(name, ["Ana", "Bo"]).native
    assert benchmark(game.legal_actions, game.to_move or 0)


@pytest.mark.parametrize("name", GAMES)
def test_scoring(benchmark, name):
    """The winners and the final view, which holds the score."""
    game = finished(name)
    winners, _ = benchmark(lambda: (game.native.winners, view(game, "public")))
    assert winners


@pytest.mark.parametrize(
    ("name", "bot", "count"),
    [("dinner-rush", "medium", 2), ("point-chef", "random", 100), ("takeout", "random", 500)],
)
def test_playouts(benchmark, name, bot, count):
    session = start(name, ",".join([f"bot:{bot}"] * games.find(name).facts.most))
    players = list(session.facts.players)
    assert "decisions" in benchmark(
        session.native.setup.simulate, players, (0, None, False, False), (0, count), False, Halt()
    )


@pytest.mark.parametrize("name", TURN_GAMES)
@pytest.mark.parametrize("bot", ["bot:hard", "bot:expert"])
def test_search(benchmark, name, bot):
    session = midway(name, ["Ana", "Bo"])
    assert benchmark(session.decide, bot)[0] in session.native.legal_actions(None)


def test_scheduler(benchmark):
    """A minute of frames with four bots at work."""

    def minute():
        session = start("dinner-rush", "bot:hard,bot:hard,bot:hard,bot:hard")
        session.resume(0)
        for frame in range(63 * 60 + 1):
            session.pump(frame / 60)
        return session.native.position

    assert benchmark(minute) == 6000
