import pytest

from kitchen.games import CATALOGUE
from kitchen.games.dinner_rush import moves
from kitchen.games.dinner_rush.events import Drew, Sold
from kitchen.host import library
from kitchen.host.intents import Pause, Tap
from kitchen.host.shift import ShiftHost
from tests.helpers import finished, seed_of, shelved, start, taps_of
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
    """It yields after each."""
    origin = begun(table).now
    for second, player, move in taps_of(shift):
        table.run_for(origin + second - table.now)
        tap(table, move, player)
        yield move


def test_the_same_taps_make_the_same_shift_and_a_rematch_rotates_the_roles():
    shift = finished("dinner-rush", shift="short")
    table = Table.of(start("dinner-rush", CREW, seed_of(shift), shift="short"))
    assert [*copy_the_taps(table, shift)]
    table.run_for(31)
    assert table.frame.outcome.score.points == table.frame.view.cents > 5000
    assert [saved.native.checksum for saved in shelved("finished")] == [shift.native.checksum]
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
    tap(table, moves.Take(), 3)
    assert [answer.refusal for answer in table.frame.clock.answers] == [
        "",
        "No ticket has been called",
    ]
    table.run_for(2)
    assert table.frame.clock.answers == []


def test_a_possible_repeat_does_not_keep_a_second_tip():
    shift = finished("dinner-rush", shift="short")
    table = Table.of(start("dinner-rush", CREW, seed_of(shift), shift="short"))
    next(_ for _ in copy_the_taps(table, shift) if isinstance(table.frame.events[-1].event, Sold))
    for may_be_repeat, errand in ((False, "tipping"), (True, "tipping"), (False, "returning")):
        table.run_for(0.4)
        tap(table, moves.Take(), 3, may_be_repeat=may_be_repeat)
        assert table.frame.view.server.errand == errand


def test_a_bot_chefs_cards_stay_in_its_hand_until_it_calls_them():
    table = begun(Table.of(start("dinner-rush", "bot:hard,Bo,Cy,Di")))
    table.run_for(100)
    assert [ticket.called for ticket in table.frame.view.head_chef.tickets] == [True] * 3
    assert not any(isinstance(told.event, Drew) for told in table.frame.events)


def test_a_shift_is_saved_each_second_and_comes_back_paused():
    table = flipped()
    table.run_for(3)
    assert table.session.native.position - shelved("saves")[0].native.position <= 100
    table.leave()
    again = Table(opener().resumed(library.latest()[0]))
    again.run_for(10)
    assert (again.frame.clock.pace, again.frame.view) == ("paused", table.frame.view)


def test_the_guide_waits_for_each_step_of_a_dish():
    kit, shift = CATALOGUE["dinner-rush"], finished("dinner-rush", practice="kitchen")
    session, seen = start("dinner-rush", CREW, seed_of(shift), practice="kitchen"), []
    table = Table(ShiftHost(kit, session, guide=kit.guide()))
    for _ in copy_the_taps(table, shift):
        seen.append(table.frame.lesson[:3])
        if table.frame.lesson == kit.guide().farewell:
            break
    assert [*dict.fromkeys(seen)] == [*(f"{step}/8" for step in range(2, 9)), "Tha"]


def test_a_drill_is_kept_only_if_it_is_a_personal_best():
    for best in (0, 1):
        table = begun(Table.of(start("dinner-rush", CREW, practice="line-cook")))
        table.run_for(0.27)
        tap(table, moves.Throw(), 1)
        table.run_for(1.2)
        assert table.frame.best == best
        table.leave()
    assert library.drill_bests(CATALOGUE) == {"line-cook": 1}
    assert (len(shelved("drills")), shelved("saves")) == (1, [])
