"""A program written against commit 059d740, which uses each of its public names."""

import copy
from pathlib import Path

import pytest

import kitchen
from kitchen import (
    Action,
    Game,
    IllegalActionError,
    KitchenError,
    PackError,
    SaveError,
    load,
    new_game,
)
from kitchen.pettingzoo import env


def _takeout(pack):
    game = new_game(
        game="takeout", players=["Ana", "Bo"], seed=7, pack=pack, rules={"undo": "free"}
    )
    assert isinstance(game, Game)
    assert (repr(game), game.is_over, game.winners) == ("<Game: takeout>", False, [])
    draw = game.legal_actions(seat=game.to_move)[0]
    assert isinstance(draw, Action)
    assert (str(draw), repr(draw)) == ("Draw from the Kitchen", "<Action: Draw from the Kitchen>")
    twins = [copy.copy(game), copy.deepcopy(game)]
    assert {twin.legal_actions()[0] for twin in twins} == {draw}
    game.apply(action=draw, seat=game.to_move)
    assert twins[0].checksum == twins[1].checksum != game.checksum
    with pytest.raises(IllegalActionError, match=r"\(T5\)"):
        game.apply(draw)
    assert len(game.view(seat=0).players[0].lacks) == 6
    game.save(path="game.json")
    assert load(path=Path("game.json")).view(1) == game.view(1)


def _point_chef(pack):
    game = new_game("point-chef", 2, 1, pack=str(pack))
    mover = game.to_move
    game.apply(game.legal_actions()[-1])
    assert game.view(0).tokens() == {game.view(0).board.diamonds[mover]: (mover, "waiter")}


def _dinner_rush():
    shift = new_game("dinner-rush", players=4, seed=1, rules={"head_chef": "hard"})
    (flip,) = shift.legal_actions(seat=0)
    shift.apply(flip, 0)
    shift.advance(ticks=400)
    view = shift.view(0)
    assert (view.sand, view.cents, len(view.head_chef.tickets)) == (2600, 0, 3)
    assert (shift.to_move, shift.view(1).head_chef) == (None, None)


def _errors():
    for error, call in (
        (KitchenError, lambda: new_game("chess")),
        (PackError, lambda: new_game("takeout", pack="missing.toml")),
        (SaveError, lambda: load("missing.json")),
    ):
        with pytest.raises(error):
            call()
    assert all(
        issubclass(error, KitchenError) for error in (IllegalActionError, PackError, SaveError)
    )


def _pettingzoo(pack):
    table = env(game="takeout", players=3, pack=pack, rules={"hand_size": 4}, render_mode="ansi")
    table.reset(seed=1)
    assert "player_2" in table.render()
    table.close()


def run(packs):
    assert kitchen.__version__.count(".") == 2
    assert len(new_game("takeout").view(0).players) == 2
    _takeout(packs / "takeout.toml")
    _point_chef(packs / "point-chef.toml")
    _dinner_rush()
    _errors()
    _pettingzoo(packs / "takeout.toml")
