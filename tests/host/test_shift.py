import pytest

from kitchen.games import CATALOGUE
from kitchen.games.dinner_rush.types import moves
from kitchen.games.dinner_rush.types.events import Drew, Flipped
from kitchen.games.dinner_rush.types.moves import Pick, Up
from kitchen.host.intents import Pause, Tap
from kitchen.host.results import saved_games
from kitchen.host.shift import ShiftHost
from tests.helpers import files_in, finished, rules_of_game, seed_of, start, taps_of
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
        "Pick up dice first",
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
    tap(table, Pick(), 1)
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


def test_the_guide_waits_for_each_step_of_a_dish():
    shift = finished("dinner-rush", practice="kitchen")
    session = start("dinner-rush", CREW, seed_of(shift), practice="kitchen")
    game_rules, seen = rules_of_game(session), []
    table = Table(ShiftHost(game_rules, session, guide=game_rules.guide()))
    for _ in copy_the_taps(table, shift):
        seen.append(table.frame.lesson[:3])
        if table.frame.lesson == game_rules.guide().farewell:
            break
    assert [*dict.fromkeys(seen)] == [*(f"{step}/9" for step in range(1, 10)), "Tha"]


def test_a_drill_is_kept_only_if_it_is_a_personal_best():
    for best in (0, 1):
        table = begun(Table.of(start("dinner-rush", CREW, practice="line-cook")))
        tap(table, Pick(), 1)
        table.run_for(0.27)
        tap(table, moves.Throw(), 1)
        table.run_for(1.2)
        assert table.frame.best == best
        table.leave()
    assert saved_games.drill_bests(CATALOGUE) == {("line-cook", 2): 1}
    assert (len(files_in("drills")), files_in("saves")) == (1, [])
