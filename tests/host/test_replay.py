import pytest

from kitchen import KitchenError
from kitchen.host.intents import Pause, Seek
from tests.helpers import TURN_GAMES, finished, start, view
from tests.host.table import Table, opener


def watching(session):
    return Table(opener().replay(session))


def test_a_replay_plays_at_its_speed_and_stops_at_the_end():
    whole = finished("point-chef")
    table = watching(whole)
    table.send("faster")
    table.run_for(2)
    assert table.frame.playback.position == 6
    table.run_for(100, frame=1)
    assert (table.frame.view, table.frame.playback.is_playing) == (view(whole), False)


def test_a_shift_replays_in_real_time():
    table = watching(finished("dinner-rush"))
    table.run_for(5)
    assert table.frame.playback.position == 500


def test_a_finished_game_shows_every_hand_or_one_seats():
    table, shown = watching(finished("takeout")), []
    for _ in range(3):
        shown.append([player.hand is not None for player in table.frame.view.players])
        table.send("next-viewer")
    assert shown == [[True, True], [True, False], [False, True]]


def test_an_unfinished_game_keeps_its_hands_hidden_and_cannot_be_taken_over():
    table = watching(start("takeout", "Ana,bot:easy"))
    table.send("next-viewer", "review")
    assert [player.hand for player in table.frame.view.players] == [None, None]
    with pytest.raises(KitchenError, match="unfinished game"):
        table.host.take_over()


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("name", TURN_GAMES)
def test_taking_over_gives_the_seat_in_view_to_a_person_whose_moves_no_bot_makes(name, seat):
    table = watching(finished(name))
    table.send(Seek(5, pause=True), *["next-viewer"] * (seat + 1))
    branch = table.host.take_over()
    assert (branch.native.checksum, branch.facts.people) == (table.session.native.checksum, (seat,))
    game = Table.of(branch)
    assert (game.frame.to_move, bool(game.frame.legal)) == (seat, True)


def test_a_review_comes_a_move_at_a_time_and_stops_when_it_is_closed():
    whole = finished("takeout")
    host = opener().replay(whole)
    seat = host.seat()
    seat.intents += [Pause(), "review"]
    while len(seat.frame.playback.verdicts) < 3:
        host.step(0)
        host.wait()
    seat.send("stop-review")
    host.step(0)
    assert (host.wait(), seat.frame.playback.is_reviewed) == (False, False)
    table = Table(host)
    table.send("review")
    verdicts = table.frame.playback.verdicts
    assert [0, *(verdict.end for verdict in verdicts)] == [
        *(verdict.start for verdict in verdicts),
        whole.native.position,
    ]


def test_the_bot_stops_tapping_for_a_role_that_is_taken_over():
    table = watching(finished("dinner-rush"))
    table.send(Seek(2000, pause=True), "next-viewer", "next-viewer")
    game = Table.of(table.host.take_over())
    before = game.frame.view
    game.send("resume")
    game.run_for(40)
    assert (game.frame.view.throws, game.seat.players) == (before.throws, (1,))
    assert game.frame.view.flips_left < before.flips_left
