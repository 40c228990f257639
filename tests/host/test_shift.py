import pytest

import kitchen
from kitchen.games import CATALOGUE
from kitchen.games.dinner_rush.types import moves
from kitchen.games.dinner_rush.types.events import Drew, Flipped
from kitchen.games.dinner_rush.types.moves import Hop, Pick, Up
from kitchen.host.intents import Pause, Tap
from kitchen.host.results import saved_games
from kitchen.storage import saves
from tests.helpers import files_in, finished, seed_of, start, taps_of
from tests.host.table import Table, opener

CREW = "Ana,Bo,Cy,Di"
COUNTDOWN = 3


def begun(table):
    table.send("resume")
    table.run_for(COUNTDOWN)
    return table


def tap(table, move, player, **options):
    table.send(Tap(move, player, table.now, **options))


def flipped(players=CREW, **rules):
    table = begun(Table.of(start("dinner-rush", players, **rules)))
    tap(table, moves.Flip(), 0)
    return table


def copy_the_taps(table, shift):
    """It yields before and after each."""
    origin = begun(table).now
    for second, player, move in taps_of(shift):
        table.run_for(origin + second - table.now)
        yield move
        tap(table, move, player)
        yield move


def test_nobody_hops_into_another_persons_station_or_taps_assists_in():
    table = flipped()
    tap(table, Hop(0, "line-cook"), 0)
    tap(table, moves.Assist(0, 0, True), 0)
    refusals = [answer.refusal for answer in table.frame.clock.answers[1:]]
    assert refusals == ["Only a lone player can hop", "Choose assists at a result"]
    assert [station.seat for station in table.frame.view.stations] == [0, 1, 2, 3]


def test_the_same_taps_make_the_same_shift_and_a_rematch_rotates_the_roles():
    shift = finished("dinner-rush", shift="short")
    table = Table.of(start("dinner-rush", CREW, seed_of(shift), shift="short"))
    assert [*copy_the_taps(table, shift)]
    table.run_for(31)
    assert table.frame.outcome.points == table.frame.view.cents > 5000
    assert [saved.native.checksum for saved in files_in("finished")] == [shift.native.checksum]
    assert opener().rematch(table.session).session.facts.players == ("Di", "Ana", "Bo", "Cy")


@pytest.mark.parametrize("cause", ["asked", "unfocused", "stalled"])
def test_a_pause_burns_no_sand_and_ends_on_a_countdown(cause):
    table = flipped()
    table.run_for(2)
    before = table.frame.view.sand
    if cause != "stalled":
        table.send(Pause(cause))
    table.run_for(60, frame=30)
    assert (table.frame.clock.is_running, table.frame.clock.cause) == (False, cause)
    table.send("resume")
    assert table.frame.clock.countdown == COUNTDOWN
    table.run_for(COUNTDOWN + 1.005)
    assert table.frame.view.sand == before - 100


def test_a_refused_tap_says_why_for_a_moment_and_a_bots_taps_are_its_own():
    table = flipped("Ana,Bo,Cy,bot:easy")
    tap(table, moves.Throw(), 1)
    tap(table, Up(), 3)
    assert [answer.refusal for answer in table.frame.clock.answers] == [
        "",
        "No order yet",
    ]
    table.run_for(2)
    assert table.frame.clock.answers == []


def test_a_possible_repeat_does_not_keep_a_second_tip():
    shift = finished("dinner-rush", shift="short")
    table = Table.of(start("dinner-rush", CREW, seed_of(shift), shift="short"))
    next(_ for _ in copy_the_taps(table, shift) if table.frame.view.errand == "tipping")
    for may_be_repeat, errand in ((False, "tipping"), (True, "tipping"), (False, "returning")):
        table.run_for(0.4)
        tap(table, Up(), 3, may_be_repeat=may_be_repeat)
        assert table.frame.view.errand == errand


def test_a_flip_in_the_countdown_is_kept_and_any_other_tap_is_answered():
    table = Table.of(start("dinner-rush", CREW))
    table.send("resume")
    table.run_for(1)
    tap(table, moves.Flip(), 0)
    assert table.frame.clock.answers[-1].refusal == "Ready: it counts on go"
    tap(table, Pick("green"), 1)
    assert table.frame.clock.answers[-1].refusal != ""
    table.run_for(COUNTDOWN)
    assert [told.event for told in table.frame.events if isinstance(told.event, Flipped)] == [
        Flipped(0)
    ]


def test_a_bot_chefs_cards_stay_in_its_hand():
    table = begun(Table.of(start("dinner-rush", "bot:hard,Bo,Cy,Di")))
    table.run_for(100)
    assert table.frame.view.head_chef.tickets == ()
    assert not any(isinstance(told.event, Drew) for told in table.frame.events)


def test_a_shift_is_saved_each_second_and_comes_back_paused():
    table = flipped()
    table.run_for(3)
    assert table.session.native.position - files_in("saves")[0].native.position <= 100
    table.leave()
    again = Table(opener().resumed(saved_games.latest(CATALOGUE)[0]))
    again.run_for(10)
    assert (again.frame.clock.pace, again.frame.view) == ("paused", table.frame.view)


@pytest.mark.parametrize("title", CATALOGUE["dinner-rush"].guides())
def test_a_roles_lesson_counts_each_dish_and_is_not_saved(title, home):
    game_rules = CATALOGUE["dinner-rush"]
    guide, learner, seen = game_rules.guides()[title], kitchen.bot("hard", 1), []
    table = begun(Table(opener().guided(game_rules, guide)))
    game, (seat,) = kitchen.Game(table.session), table.seat.players
    while table.frame.lesson != guide.farewell and table.frame.tick < 12_000:
        seen.append(table.frame.lesson[:3])
        if action := learner(game.seat(seat)):
            tap(table, game_rules.codec.move(action), seat)
        table.run_for(0.03)
    assert [*dict.fromkeys(seen)] == ["1/3", "2/3", "3/3"]
    assert (table.frame.lesson, [*home.iterdir()]) == (guide.farewell, [])


def test_a_lone_player_hops_and_a_bot_works_the_station_that_they_left():
    table = begun(
        Table.of(start("dinner-rush", "bot:hard,Ana,bot:hard,bot:hard", level="first-day"))
    )
    table.run_for(2)
    tap(table, Hop(1, "server"), 1)
    view = table.frame.view
    assert [station.seat for station in view.stations] == [0, 3, 2, 1]
    assert (view.players[1].at, view.throws) == ("server", 0)
    table.run_for(15)
    table.leave()
    (saved,) = files_in("saves")
    assert {seat for _, seat, move in taps_of(saved) if move == moves.Throw()} == {3}
    assert [move for _, seat, move in taps_of(saved) if seat == 1] == [Hop(1, "server")]
    assert saved.native.checksum == table.session.native.checksum
    assert Table(opener().resumed(saves.files_in("saves")[0])).frame.view == table.frame.view


def test_nobody_hops_for_another_player():
    table = flipped("Ana,bot:easy,bot:easy,bot:easy")
    tap(table, Hop(1, "server"), 0)
    assert table.frame.clock.answers[-1].refusal == "That is another player"
    assert [station.seat for station in table.frame.view.stations] == [0, 1, 2, 3]


def test_a_drill_is_kept_only_if_it_is_a_personal_best():
    for best in (0, 1):
        table = begun(Table.of(start("dinner-rush", CREW, practice="line-cook")))
        table.run_for(2)
        tap(table, Pick(table.frame.view.line_cook.orders[0].stack[0].colour), 1)
        for _ in range(200):
            stove = table.frame.view.line_cook
            if any(
                abs(2 * stove.aim.at - low - high) < (high - low) / 3 for low, high in stove.grills
            ):
                break
            table.run_for(0.01)
        tap(table, moves.Throw(), 1)
        table.run_for(1.2)
        assert (table.session.outcome.points, table.frame.best) == (1, best)
        table.leave()
    assert saved_games.drill_bests(CATALOGUE) == {("line-cook", 3): 1}
    assert (len(files_in("drills")), files_in("saves")) == (1, [])
