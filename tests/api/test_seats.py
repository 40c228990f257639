"""Seats, the built-in bots as callables, and what crosses to another process."""

import copy
import multiprocessing
import pickle
import random
from collections import Counter
from pathlib import Path

import pytest
from mypy import api as mypy

import kitchen
from kitchen import views
from kitchen.batch import Batch
from kitchen.pettingzoo import env, gym_env, parallel_env
from tests.helpers import GAMES, ROOT, TURN_GAMES, play_out, random_step

COPIERS = [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]


def positions(name, seed=1, most=150):
    game, rng = kitchen.new_game(name, 2, seed), random.Random(seed)
    for _ in range(most):
        if not game.is_over:
            yield game
            random_step(game, rng)


def duel(name, levels, seed):
    game, bots = kitchen.new_game(name, 2, seed), [kitchen.bot(level, seed) for level in levels]
    while not game.is_over:
        game.apply(bots[game.to_move](game.seat(game.to_move)))
    return game


@pytest.mark.parametrize("name", TURN_GAMES)
def test_a_built_in_bot_repeats_by_its_seed_and_beats_random(name):
    first, again = (
        [duel(name, ("medium", "random"), seed) for seed in range(12)] for _ in range(2)
    )
    assert [game.checksum for game in first] == [game.checksum for game in again]
    assert sum(game.winners == [0] for game in first) >= 10


@pytest.mark.parametrize("name", GAMES)
def test_an_imagined_game_agrees_with_the_seat_and_owes_nothing_to_the_secrets(name):
    for game in positions(name):
        seat = game.seat(1)
        twin = seat.imagine(seed=1)
        assert (twin.view(1), twin.legal_actions(1)) == (seat.view, seat.legal_actions())
        # The twin has other secrets, and the seat can't tell the two apart.
        assert twin.seat(1).imagine(2).checksum == seat.imagine(2).checksum != twin.checksum
    assert play_out(twin).is_over


def test_a_rivals_imagined_hand_is_dealt_fairly_from_the_unseen_cards():
    seat = kitchen.new_game("takeout", 2, 3).seat(0)
    dealt = Counter(
        card.name for seed in range(1000) for card in seat.imagine(seed).view(1).players[1].hand
    )
    seen = [card.name for card in (*seat.view.players[0].hand, *seat.view.table)]
    assert dealt["Dabao"] == pytest.approx(5000 * (8 - seen.count("Dabao")) / 62, rel=0.15)


def test_a_seat_is_the_same_whatever_it_cannot_see():
    game = kitchen.new_game("takeout", 2, 3)
    twin = game.seat(0).imagine(9)
    assert twin.view(1) != game.view(1)
    assert pickle.dumps(twin.seat(0)) == pickle.dumps(game.seat(0))


@pytest.mark.parametrize("name", GAMES)
def test_an_action_has_its_parts_and_is_found_from_its_text(name):
    kinds = set()
    for game in positions(name, most=40):
        for action in game.legal_actions(game.to_move or 0)[:5]:
            assert game.action(str(action)) == game.action(f" {str(action).upper()}") == action
            kinds.add((action.kind, *action.fields))
    assert kinds & {("serve", "card"), ("step", "from", "to"), ("flip",)}


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("name", GAMES)
def test_games_seats_views_and_actions_are_copied_whole(name, copier):
    *_, game = (
        copy.copy(game)
        for game in positions(name, most=12)
        if game.legal_actions(game.to_move or 0)
    )
    seat = game.seat(game.to_move or 0)
    assert (copier(seat).view, copier(seat.view)) == (seat.view, seat.view)
    assert copier(seat.legal_actions()) == seat.legal_actions() != []
    copier(game).apply(copier(seat.legal_actions()[0]), seat.number)
    for original in (seat.imagine(1), game):
        twin = copier(original)
        assert play_out(twin).checksum == play_out(original).checksum
    twin.save("twin.json")
    assert kitchen.load("twin.json").checksum == game.checksum


@pytest.mark.parametrize("copier", COPIERS)
def test_errors_bots_batches_and_environments_are_copied_whole(copier):
    for kind in ("KitchenError", "IllegalActionError", "PackError", "SaveError"):
        error = copier(getattr(kitchen, kind)("why"))
        assert (type(error), str(error)) == (getattr(kitchen, kind), "why")
    bot, seat = kitchen.bot("random", 1), kitchen.new_game("point-chef").seat(None)
    twin = copier(bot)
    assert [bot(seat) for _ in range(20)] == [twin(seat) for _ in range(20)]
    for table, go_on in (
        (Batch("takeout", 2), lambda batch: batch.step([0, 0]).observations),
        (env("takeout"), lambda table: table.step(0) or table.last()[0]["observation"]),
        (gym_env("takeout"), lambda table: table.step(0)[0]["observation"]),
        (
            parallel_env("dinner-rush"),
            lambda table: table.step({"player_0": 0})[0]["player_0"]["observation"],
        ),
    ):
        table.reset(seed=1)
        assert (go_on(copier(table)) == go_on(table)).all()


def test_games_and_their_errors_cross_to_other_processes():
    games = [kitchen.new_game(name, 2, 1) for name in GAMES]
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        ends = pool.map(play_out, games)
        with pytest.raises(kitchen.SaveError, match="Can't read it"):
            pool.apply(kitchen.load, ["missing.json"])
    assert [end.checksum for end in ends] == [play_out(game).checksum for game in games]


def test_every_entry_point_starts_the_same_dinner_rush(cli):
    usual, named = (
        kitchen.new_game("dinner-rush", 4, 1, rules=rules) for rules in ({}, {"edition": 3})
    )
    cli("simulate dinner-rush --games 1 --save-game 1 simulated.json")
    assert usual.checksum == named.checksum
    assert type(kitchen.load("simulated.json").view(0)) is type(usual.view(0)) is views.DinnerRush
    assert kitchen.load("simulated.json").view(0).star_dollars == usual.view(0).star_dollars


def test_a_type_checker_knows_each_games_view():
    Path("program.py").write_text(
        "import kitchen\n"
        "kitchen.new_game('takeout').seat(0).imagine().view(0).kitchen_size + 1\n"
        "kitchen.new_game('point-chef').view(0).board.spaces[0].name + ''\n"
        "kitchen.new_game('dinner-rush').view(0).sand + 1\n"
        "kitchen.new_game('dinner-rush', rules={'edition': 3}).view(0).earned_cents + 1\n"
        "kitchen.new_game('takeout').view(0).board\n",
        "utf-8",
    )
    said, _, _ = mypy.run(["--strict", f"--cache-dir={ROOT / '.mypy_cache'}", "program.py"])
    assert said.startswith('program.py:6: error: "View" has no attribute "board"')
    assert "Found 1 error" in said


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: kitchen.new_game("dinner-rush", rules={"edition": 1}), "Leave out edition=1"),
        (lambda: kitchen.new_game("dinner-rush", rules={"edition": 2}), "Leave out edition=2"),
        (lambda: kitchen.new_game("dinner-rush", rules={"level": "critik"}), "critic"),
        (lambda: kitchen.bot("newcomer")(kitchen.new_game("takeout").seat(None)), "no newcomer"),
        (lambda: gym_env("point-chef", "newcomer"), "newcomer"),
        (lambda: kitchen.bot("harder"), "There is no bot 'harder'"),
        (lambda: kitchen.bot("hard")(kitchen.new_game("takeout")), "takes a seat"),
        (lambda: kitchen.bot("hard")(play_out(kitchen.new_game("takeout")).seat(0)), "not to move"),
        (lambda: kitchen.bot("expert")(kitchen.new_game("dinner-rush").seat(0)), "no expert"),
        (lambda: kitchen.new_game("takeout").action("Draw from the Kichen"), "Did you mean"),
        (lambda: kitchen.new_game("takeout").seat(2), "seat must be"),
        (lambda: kitchen.new_game("takeout").seat(0).imagine().save("it.json"), "no past"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, cause):
    with pytest.raises(kitchen.KitchenError, match=cause):
        call()
