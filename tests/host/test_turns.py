import pytest

from kitchen.games import CATALOGUE
from kitchen.games.point_chef.types.events import Rolled, Stepped
from kitchen.games.point_chef.types.moves import Place, Step
from kitchen.games.takeout.types.moves import Discard, DrawKitchen
from kitchen.host.intents import Lift, Pause, Play
from tests.helpers import TURN_GAMES, advice, events, lane, start, view
from tests.host.table import Table, opener


def walk(table, to):
    mover = table.frame.view.movers[0]
    path = next(
        route.path
        for route in mover.routes
        if table.frame.view.board.spaces[route.path[-1]].name == to
    )
    table.play(*map(Step, (mover.space, *path), path))


def reach_the_discard(table):
    table.send(Lift(table.frame.to_move))
    while not isinstance(advice(table.session), Discard):
        table.play_advice()


@pytest.mark.parametrize("name", TURN_GAMES)
def test_a_person_and_a_bot_play_to_a_result(name):
    table = Table.of(start(name, "Ana,bot:easy"))
    while not table.frame.outcome:
        assert (table.frame.to_move, table.frame.curtain) == (0, None)
        table.play_advice()
    assert [*table.frame.outcome.winners] == table.session.native.winners != []


def test_a_curtain_falls_at_each_handover_and_only_the_next_player_lifts_it():
    table, handovers = Table.of(start("takeout", "Ana,bot:hard,Cy", 2)), 0
    while not table.frame.is_over:
        if curtain := table.frame.curtain:
            table.send(Lift(2 - curtain.seat), "hint", "undo")
            table.play(DrawKitchen())
            assert (table.frame.curtain, table.frame.notice, table.frame.legal) == (
                curtain,
                None,
                {},
            )
            assert table.frame.view == view(table.session, "public")
            table.send(Lift(curtain.seat))
            handovers += 1
        assert table.frame.view == view(table.session, table.frame.to_move)
        table.play_advice()
    assert handovers > 5


def test_players_with_a_seat_each_need_no_curtain_and_cannot_move_for_each_other():
    host = opener().new(start("takeout", "Ana,Bo"))
    first, second = (Table(host, [host.session.native.to_move ^ at]) for at in (0, 1))
    second.play(DrawKitchen())
    assert not first.frame.view.has_drawn
    first.play(DrawKitchen())
    assert (second.frame.view.has_drawn, second.frame.curtain) == (True, None)
    assert second.frame.view.players[first.seat.players[0]].hand is None


def test_an_undo_across_a_handover_drops_the_curtain():
    table = Table.of(start("takeout", "Ana,Bo", undo="free"))
    first = table.frame.to_move
    reach_the_discard(table)
    table.play_advice()
    table.send(Lift(1 - first), "undo")
    assert (table.frame.curtain.seat, table.frame.viewer) == (first, "public")


def test_a_move_aimed_at_an_earlier_frame_is_dropped():
    table = Table.of(start("point-chef", "Ana,Bo"))
    place = Play((Place("waiter"),), table.frame.number)
    table.send(place, place)
    assert table.session.native.position == 1


def test_a_possible_repeat_makes_no_choice_that_cannot_be_taken_back():
    table = Table.of(start("takeout", "Ana,bot:hard"))
    table.play(DrawKitchen(), may_be_repeat=True)
    assert (table.frame.notice.kind, table.frame.view.has_drawn) == ("repeat", False)
    table.play(DrawKitchen())
    table.play(advice(table.session), may_be_repeat=True)
    assert table.frame.view.played_food or table.frame.view.played_action


def test_a_bot_waits_for_its_pace_for_its_audience_and_can_be_hurried():
    table = Table.of(start("takeout", "Ana,bot:easy"), bot=1)
    assert table.session.native.position == 0
    table.run_for(0.75)
    assert table.session.native.position == 1
    table.send(Pause())
    table.run_for(5)
    assert table.session.native.position == 1
    table.send("resume", "skip")
    assert table.frame.to_move == 0


def test_a_walk_goes_a_step_at_a_time_and_halts_at_the_dice():
    table = Table.of(lane(), step=0.5)
    walk(table, "g1")
    table.run_for(1)
    assert len(events(table.session, Stepped)) == 3
    table.run_for(9)
    assert (len(events(table.session, Stepped)), bool(events(table.session, Rolled))) == (6, True)


@pytest.mark.parametrize("seconds", [0.5, 9])
def test_undo_takes_back_a_whole_walk_and_no_more(seconds):
    table = Table.of(lane(), step=0.5)
    walk(table, "b1")
    before = table.session.native.checksum
    walk(table, "e1")
    table.run_for(seconds)
    table.send("undo")
    table.run_for(9)
    assert table.session.native.checksum == before


def test_choices_and_hints_name_the_players():
    table, words = Table.of(start("takeout", "Ana,bot:easy", 21, bot_budget=50)), []
    while table.frame.legal:
        table.send("hint")
        options = table.frame.notice.options
        assert options[0].moves[0] in table.frame.legal
        words += [
            *table.frame.legal.values(),
            *(f"{option.words} {option.reason}" for option in options),
        ]
        table.play_advice()
    assert "Easy bot" in " ".join(words)
    assert "player " not in " ".join(words)


@pytest.mark.parametrize("ending", ["dismiss", Pause(), "move", "leave"])
def test_many_hints_are_one_search_which_is_halted_once_it_is_unwanted(ending):
    host = opener().new(start("point-chef", "Ana,Bo", bot_budget=1_000_000))
    seat, searches = host.seat(), set()
    for _ in range(30):
        seat.send("hint")
        host.step(0)
        searches.update(filter(None, host._jobs()))
    (search,) = searches
    if ending == "leave":
        host.leave(seat)
    else:
        seat.send(Play((Place("waiter"),), seat.frame.number) if ending == "move" else ending)
        host.step(0)
    assert search._halt.is_set


@pytest.mark.parametrize("name", TURN_GAMES)
def test_a_guide_goes_through_every_lesson_and_is_not_saved(name, home):
    (guide,), seen = CATALOGUE[name].guides().values(), []
    table = Table(opener().guided(CATALOGUE[name], guide))
    while table.frame.lesson != guide.farewell:
        seen.append(table.frame.lesson[0])
        table.play_advice()
    assert [*dict.fromkeys(seen)] == [str(at + 1) for at in range(len(guide.lessons))]
    assert [*home.iterdir()] == []
