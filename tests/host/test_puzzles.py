"""Puzzles, and the review's split into luck and skill."""

import datetime
import json
import statistics
from functools import partial

import pytest

from kitchen import games
from kitchen.core import Halt
from kitchen.host.frames import LETTERS
from kitchen.host.intents import Choose
from kitchen.host.puzzles import finding
from kitchen.host.puzzles.host import PuzzleHost
from kitchen.storage import puzzle_book
from tests.helpers import SAMPLES, TURN_GAMES, finished, shelve
from tests.host.table import Table

CHEF = games.find("point-chef")
DAY = datetime.date(2027, 1, 3)


def own_puzzle():
    return Table(PuzzleHost(CHEF, partial(finding.own, CHEF)))


def lose_a_game():
    game = finished("point-chef", "easy,hard")
    game.take_over(["Ana", "bot:hard"], is_rewind=False)
    shelve(game, "finished")


@pytest.mark.parametrize("name", TURN_GAMES)
def test_the_daily_puzzle_keeps_back_its_answer_and_the_other_hand(name):
    game = games.find(name)
    table = Table(PuzzleHost(game, partial(finding.daily, game, DAY)))
    asked = table.frame
    assert (asked.quiz.state, asked.viewer) == ("asked", asked.to_move)
    assert [(it.chance, it.reason) for it in asked.notice.options] == [(None, "")] * 3
    table.send(Choose("B"))
    options = table.frame.notice.options
    best, second, _ = sorted((it.chance for it in options), reverse=True)
    assert best - second >= 0.1
    assert all(it.reason for it in options)
    assert table.frame.quiz.state == ("right" if options[1].chance == best else "wrong")


def test_each_day_has_its_own_puzzle_which_is_the_same_for_everyone():
    first, again, other = (
        finding.daily(CHEF, day, Halt()) for day in (DAY, DAY, DAY.replace(day=4))
    )
    assert first.moves == again.moves != other.moves


def test_a_blunder_comes_back_until_it_is_solved():
    assert own_puzzle().frame.quiz.state == "none"
    lose_a_game()
    asked = []
    while puzzle := finding.own(CHEF, Halt()):
        assert puzzle.position.facts.players[puzzle.seat] == "Ana"
        is_first_try = puzzle.key not in asked
        own_puzzle().send(Choose(LETTERS[(puzzle.answer + is_first_try) % len(puzzle.moves)]))
        asked.append(puzzle.key)
    assert asked
    assert asked == 2 * [*dict.fromkeys(asked)]


@pytest.mark.parametrize("text", ["{", '{"format": 2}'])
def test_a_book_that_cannot_be_read_is_named_and_kept(home, text):
    lose_a_game()
    (home / "puzzles.json").write_text(text, encoding="utf-8")
    assert "puzzles.json" in own_puzzle().frame.quiz.text
    assert (home / "puzzles.json").read_text(encoding="utf-8") == text


def test_a_book_of_format_1_opens_whole(home):
    (home / "puzzles.json").write_bytes((SAMPLES / "puzzles-1/puzzles.json").read_bytes())
    book = puzzle_book.load()
    assert book.blunders == {"5f0c2a9e41d7b386@2027-01-02T11:00:00Z": [12, 57]}
    assert book.answers["5f0c2a9e41d7b386@2027-01-02T11:00:00Z 12"] == [False, True]


@pytest.mark.parametrize(("name", "count"), [("point-chef", 60), ("takeout", 24)])
def test_luck_averages_zero_and_explains_who_wins(name, count):
    played = [finished(name, "medium,medium", number) for number in range(1, count + 1)]
    lucks = [game.native.luck(0, game.native.position)[0] for game in played]
    assert abs(statistics.fmean(lucks)) < 3 * statistics.stdev(lucks) / count**0.5
    assert (
        statistics.correlation(lucks, [float(game.native.winners == [0]) for game in played]) > 0.4
    )


def test_the_review_command_splits_the_result(cli):
    path = shelve(game := finished("point-chef", "random,hard"), "finished")
    found = json.loads(cli("review --json", path).out)
    weak, strong = found["players"]
    assert game.native.winners == [1]
    assert (weak["name"], weak["accuracy"] < strong["accuracy"]) == ("bot:random", True)
    assert weak["luck"] == pytest.approx(-strong["luck"], abs=1e-3)
    assert strong["luck"] + strong["skill"] == pytest.approx(0.5)
    assert "accuracy   luck  skill" in cli("review", path).out
    assert "no coach" in cli("review", shelve(finished("dinner-rush"), "finished")).err


def test_a_place_that_is_no_longer_a_blunder_hides_no_other():
    lose_a_game()
    first = finding.own(CHEF, Halt())
    ((ending, starts),) = puzzle_book.load().blunders.items()
    puzzle_book.note_blunders(ending, [0, *starts])
    assert finding.own(CHEF, Halt()).key == first.key
