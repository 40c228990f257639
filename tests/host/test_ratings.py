import msgspec
import pytest

from kitchen import games
from kitchen.core.types import BOTS
from kitchen.host.intents import Resign
from kitchen.host.results import ratings
from kitchen.host.results.saved_games import with_one_spelling
from tests.helpers import TURN_GAMES, start
from tests.host.table import Table

BOT_RATINGS = {"bot:easy": 1000, "bot:medium": 1200, "bot:hard": 1400}


PLAYED = start("takeout", "Ana,Bo").outcome


def game(players, *winners, **marks):
    names = tuple(players.split(","))
    return msgspec.structs.replace(PLAYED, players=names, winners=winners, why_unrated="", **marks)


def rate(*outcomes):
    return ratings.standings(outcomes, BOT_RATINGS)


def test_a_rating_moves_by_how_surprising_the_result_is():
    assert rate(game("Ana,bot:easy", 0))["Ana"].rating == 1032
    assert rate(game("Ana,bot:hard", 0))["Ana"].change == pytest.approx(64 * 10 / 11)
    assert rate(game("Ana,bot:hard", 1))["Ana"].change == pytest.approx(-64 / 11)
    assert rate(*[game("Ana,bot:easy")] * 10, game("Ana,bot:easy", 0))["Ana"].change == 16


def test_a_rating_settles_where_the_results_put_it():
    three_in_four = [game("Ana,bot:medium", int(at % 4 == 1)) for at in range(400)]
    assert rate(*three_in_four)["Ana"].rating == pytest.approx(1200 + 191, abs=20)


@pytest.mark.parametrize(
    "help_", ["hint", "rewind", "undo=free", "bot_budget=1", "handicap=waiter"]
)
def test_a_helped_game_is_on_record_and_not_rated(help_):
    rules = dict([help_.split("=")]) if "=" in help_ else {}
    table = Table.of(start("point-chef", "Ana,bot:easy", **rules))
    if help_ == "hint":
        table.send("hint")
    table.session.take_over(["Ana", "bot:easy"], is_rewind=help_ == "rewind")
    table.send(Resign(0))
    ana = rate(table.session.outcome)["Ana"]
    assert (ana.rating, ana.rated_games, ana.records["bot:easy"]) == (1000, 0, {0: 1})


def test_two_spellings_of_a_name_are_one_person_unless_they_share_a_table():
    table = rate(*with_one_spelling([game("Ana,bot:easy", 0), game("ANA,bot:easy", 0)]))
    assert {name: own.rated_games for name, own in table.items()} == {"Ana": 2}
    assert [*rate(*with_one_spelling([game("Ana,ana", 0)]))] == ["Ana", "ana"]


def test_among_several_the_winner_beats_each_and_whoever_resigns_loses_to_all():
    table = rate(game("Ana,Bo,Cy", 0))
    assert {name: standing.change for name, standing in table.items()} == {
        "Ana": 32,
        "Bo": -16,
        "Cy": -16,
    }
    assert table["Bo"].records == {"Ana": {0: 1}}
    table = rate(game("Ana,Bo,Cy", 2, resigned=(2,)))
    assert (table["Cy"].change, table["Bo"].records) == (-32, {"Cy": {1: 1}})


def test_the_next_opponent_is_the_weakest_that_is_still_a_contest():
    found = [
        ratings.next_opponent(ratings.Standing(rating), BOT_RATINGS)
        for rating in (500, 1060, 1080, 1280, 2000)
    ]
    assert found == ["bot:easy", "bot:easy", "bot:medium", "bot:hard", "bot:hard"]


def test_an_unrated_win_never_leads_to_a_weaker_bot():
    hinted = msgspec.structs.replace(game("Ana,bot:hard", 0), why_unrated="a hint")
    losses = [game("Ana,bot:hard", 1)] * 2
    for games_played in ([hinted], [*losses, hinted], [hinted, game("Ana,Bo", 1)]):
        assert ratings.next_opponent(rate(*games_played)["Ana"], BOT_RATINGS) == "bot:hard"
    assert ratings.next_opponent(rate(hinted, *losses)["Ana"], BOT_RATINGS) == "bot:easy"


@pytest.mark.parametrize("name", TURN_GAMES)
def test_each_bot_is_rated_above_the_one_below(name):
    bots = games.find(name).bot_ratings
    assert tuple(sorted(bots, key=bots.get)) == BOTS
