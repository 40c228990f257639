import copy

import pytest

import kitchen
from tests.helpers import GAMES, TURN_GAMES, play_out


def test_the_public_names_stay():
    assert set(kitchen.__all__) == {
        *("new_game", "load", "Game", "Action", "Seat", "bot", "__version__"),
        *("KitchenError", "IllegalActionError", "PackError", "SaveError"),
    }
    assert {name for name in dir(kitchen.Game) if not name.startswith("_")} == {
        *("is_over", "to_move", "winners", "checksum"),
        *("legal_actions", "apply", "advance", "view", "save", "seat", "action"),
    }
    assert {name for name in dir(kitchen.Seat) if not name.startswith("_")} == {
        "action_at",
        "observation",
        "parts",
        *("number", "reaction", "view", "legal_actions", "action", "imagine"),
    }


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_and_its_moves_fix_the_game(name):
    first, again, other = (play_out(kitchen.new_game(name, 2, seed)) for seed in (7, 7, 8))
    assert first.checksum == again.checksum != other.checksum
    assert first.to_move is None
    assert first.legal_actions(0) == []


@pytest.mark.parametrize("name", GAMES)
def test_a_view_is_frozen(name):
    view = kitchen.new_game(name, 2, 3).view(0)
    with pytest.raises(AttributeError):
        setattr(view, view.__struct_fields__[0], None)


def test_a_view_holds_no_other_hand():
    view = kitchen.new_game("takeout", 3, 1).view(1)
    assert [player.hand and len(player.hand) for player in view.players] == [None, 5, None]


@pytest.mark.parametrize(("name", "rule"), [("takeout", "T5"), ("point-chef", "C4")])
def test_an_illegal_action_names_its_rule_and_changes_nothing(name, rule):
    game = kitchen.new_game(name, 2, 1)
    action = game.legal_actions()[0]
    for _ in range(1 if name == "takeout" else 2):
        game.apply(action)
    before = game.checksum
    with pytest.raises(kitchen.IllegalActionError, match=rule):
        game.apply(action)
    assert game.checksum == before


def test_a_seat_cannot_move_out_of_turn():
    game = kitchen.new_game("takeout", 2, 1)
    assert game.legal_actions(1 - game.to_move) == []
    with pytest.raises(kitchen.IllegalActionError, match="another player's turn"):
        game.apply(game.legal_actions()[0], seat=1 - game.to_move)


def test_dinner_rush_takes_seats_and_time():
    game = kitchen.new_game("dinner-rush", 4, 1)
    (flip,) = game.legal_actions(seat=0)
    assert str(flip) == "Head Chef: flip the timer"
    game.apply(flip, seat=0)
    game.advance(400)
    assert game.view(0).sand == 2600
    game.advance(10**6)
    assert (game.is_over, game.winners) == (True, [])


@pytest.mark.parametrize("name", TURN_GAMES)
def test_a_copy_goes_its_own_way(name):
    game = kitchen.new_game(name, 2, 1)
    before, twin = game.checksum, copy.deepcopy(game)
    twin.apply(game.legal_actions()[0])
    assert game.checksum == before != twin.checksum


def test_rules_and_packs_reach_the_game():
    assert kitchen.new_game("takeout", rules={"hand_size": 8}).view(0).players[0].hand_size == 8
    boards = [kitchen.new_game("point-chef", pack=pack).view(0).board for pack in (None, "tapas")]
    assert boards[0] != boards[1]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: kitchen.new_game("takeot"), 'Did you mean "takeout"'),
        (lambda: kitchen.new_game("takeout", 5), "2 to 4 players"),
        (lambda: kitchen.new_game("takeout", 2.5), "players must be a whole number"),
        (lambda: kitchen.new_game("takeout", ["Ana", "Ana"]), "Two players are called"),
        (lambda: kitchen.new_game("takeout", 2, -1), "seed must be"),
        (lambda: kitchen.new_game("takeout", rules={"hand": 3}), 'Did you mean "hand_size"'),
        (lambda: kitchen.new_game("takeout", rules=["undo"]), "must be a mapping"),
        (lambda: kitchen.new_game("takeout", pack="missing.toml"), "Can't read it"),
        (lambda: kitchen.new_game("takeout", pack=3), "not a path"),
        (lambda: kitchen.new_game("takeout").view(2), "seat must be"),
        (lambda: kitchen.new_game("takeout").legal_actions(-1), "no seat -1"),
        (lambda: kitchen.new_game("takeout").apply("draw"), "not an action"),
        (lambda: kitchen.new_game("takeout").advance(1), "no time to advance"),
        (lambda: kitchen.new_game("takeout").save("no/such/folder.json"), "Can't write it"),
        (lambda: kitchen.new_game("dinner-rush").legal_actions(), "say which seat"),
        (lambda: kitchen.load("."), "not an ordinary file"),
    ],
)
def test_bad_input_raises_a_kitchen_error_with_its_cause(call, cause):
    with pytest.raises(kitchen.KitchenError, match=cause):
        call()
