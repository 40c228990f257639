"""Dinner Rush can be read: no word is cut, all stands out, and the station fills the screen."""

import dataclasses
import functools
import itertools

import pytest

from kitchen.games.dinner_rush.jobs import JOB_OF
from kitchen.games.dinner_rush.pixels.brush import PixelBrush
from kitchen.games.dinner_rush.text.brush import Brush
from kitchen.games.dinner_rush.types.pieces import COLOURS, ROLES, Die
from kitchen.text.canvas import Canvas
from kitchen.ui.pixels.scene import Scene
from kitchen.ui.themes import WITH_ART
from tests.helpers import finished, rules_of_game, start, told, view
from tests.legibility import ROOMS, UPRIGHT_ROOMS, drawings, drawn, faint_words, rows_of, stands_out
from tests.strict_canvas import LONG_NAMES, watch
from tests.ui.screens.driver import playing

LEVELS = ("first-day", "critic", "by-the-book")
# The seats that are played at the screen: a lone player, friends who share it, and a watcher.
SCREENS = [(0,), (1,), (2,), (3,), (0, 1), (2, 3), (0, 1, 2), (0, 1, 2, 3), ()]
TICKS_APART = 70


def rooms_for(seats):
    """Nobody shares an upright screen."""
    return ROOMS if len(seats) > 1 else [*ROOMS, *UPRIGHT_ROOMS[::2]]


def kind_of(seen, seat):
    """What sort of moment a station is in. Two moments of one sort are drawn alike."""
    station, cook, sous = seen.stations[seat], seen.line_cook, seen.sous_chef
    chef = seen.head_chef
    own = (
        chef and (bool(chef.checking), min(len(chef.tickets), 4), len(chef.called), seen.alarm),
        cook and (len(cook.orders), bool(cook.hand), bool(cook.lacking)),
        sous and (sous.dish and len(sous.dish.stack + sous.dish.tray), bool(sous.tongs)),
        (seen.errand, seen.server and bool(seen.server.ready)),
    )[seat]
    return own, bool(station.chore), station.note and station.note.fresh and station.note.tone


@functools.cache
def moments(level):
    """For each seat, a position of every sort that a shift of people's names comes to."""
    whole, found = finished("dinner-rush", "medium,easy,medium,easy", level=level), {}
    for tick in range(1, whole.native.position, TICKS_APART):
        session = whole.copy()
        session.native.seek(whole.native, tick)
        seen = view(session)
        for seat in range(len(ROLES)):
            found.setdefault((seat, kind_of(seen, seat)), session)
    for session in found.values():
        session.take_over(LONG_NAMES)
    return [[one for (at, _), one in found.items() if at == seat] for seat in range(len(ROLES))]


def show(table, session, seats, **changes):
    clock = table.frame.clock._replace(pace="running", is_unstarted=False)
    table.own_seats, table.frame = (
        seats,
        dataclasses.replace(
            table.frame,
            facts=session.facts,
            tick=session.native.position,
            view=view(session, seats),
            events=told(session, seats),
            **{"clock": clock} | changes,
        ),
    )


@pytest.fixture
async def table(launch):
    async with launch(playing(start("dinner-rush", ",".join(LONG_NAMES)))) as driver:
        with driver.app._context():
            yield driver.page.table


@drawings
@pytest.mark.parametrize("level", LEVELS)
async def test_no_word_is_cut_or_faint_at_any_station(table, monkeypatch, level, art):
    faults, themes = watch(monkeypatch), itertools.cycle(WITH_ART)
    for seats in SCREENS:
        sessions = [session for seat in seats or (1,) for session in moments(level)[seat]]
        for session in sessions[:: max(len(seats), 1)]:
            show(table, session, seats)
            for room in rooms_for(seats):
                canvas = drawn(table, room, art, next(themes))
                faults |= {*faint_words(canvas).items()} if art else set()
            next(themes)
    assert faults == set()


@drawings
async def test_no_word_is_cut_in_the_key_check_or_a_lesson(table, monkeypatch, art):
    faults, unstarted = watch(monkeypatch), table.frame.clock
    for seats in SCREENS:
        show(table, moments("first-day")[0][0], seats, clock=unstarted)
        for room in rooms_for(seats):
            drawn(table, room, art)
    for seat, sessions in enumerate(moments("first-day")):
        for session, room in itertools.product(sessions, rooms_for([seat])):
            show(table, session, (seat,), lesson="1/3", lessons_done=(0, 3))
            drawn(table, room, art)
    assert faults == set()


@pytest.mark.parametrize("theme", WITH_ART)
@pytest.mark.parametrize("colour", COLOURS)
@pytest.mark.parametrize("look", ["", "truck", "diner", "hotel"])
def test_a_die_a_cards_die_and_a_target_stand_out_from_what_is_behind_them(theme, colour, look):
    brush = PixelBrush()

    def colours(paint):
        scene = Scene(20, 9, theme)
        brush.wall(scene, look)
        paint(scene)
        return [paper if text[0] == " " else ink for text, ink, paper, _ in scene.surface.runs(4)]

    def on_card(scene):
        brush.tile(brush.well(brush.card(scene)).padded(2), colour)

    (wall,) = colours(lambda scene: None)
    for is_dim in (False, True):
        seen = colours(
            lambda scene, is_dim=is_dim: brush.die(scene, 10, 5, Die(colour, 0), 3, is_dim)
        )
        assert stands_out(seen[1], wall)
    _, behind, tile, *_ = colours(on_card)
    assert stands_out(tile, behind)
    assert stands_out(colours(lambda scene: scene.put(0, 4, brush.target, "good"))[0], wall)


@pytest.mark.parametrize("room", ROOMS)
async def test_a_lone_players_station_has_most_of_the_screen(table, monkeypatch, room):
    areas = []
    monkeypatch.setattr(
        Brush, "wall", lambda _, canvas, look: areas.append(canvas.width * canvas.height)
    )
    for seat, sessions in enumerate(moments("first-day")):
        show(table, sessions[0], (seat,))
        table.draw(Canvas(*room))
    assert len(areas) == len(ROLES)
    assert min(areas) >= 0.7 * room[0] * (room[1] + 1)


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("seat", [1, 2], ids=["grills", "tongs"])
async def test_a_target_is_within_six_rows_of_the_die_that_is_timed(table, monkeypatch, seat, room):
    """The die that is drawn last above the target is the one in the hand or in the tongs."""
    bottoms, gaps = [], []
    monkeypatch.setattr(
        Brush, "die", lambda _, canvas, x, bottom, *more: bottoms.append(canvas._top + bottom)
    )
    for session in moments("critic")[seat]:
        seen = view(session)
        if seen.line_cook.hand if seat == 1 else seen.sous_chef.tongs:
            bottoms.clear()
            show(table, session, (seat,))
            rows = rows_of(drawn(table, room, art=False))
            target = next(y for y, row in enumerate(rows) if Brush.target in row)
            gaps.append(target - max(bottom for bottom in bottoms if bottom < target))
    assert gaps
    assert max(gaps) <= 6


@pytest.mark.parametrize("level", LEVELS)
async def test_a_phone_has_a_button_for_each_move_that_a_bot_would_make(table, monkeypatch, level):
    monkeypatch.setattr(table.shell, "has_buttons", True)
    faults, met = watch(monkeypatch), set()
    for seat, sessions in enumerate(moments(level)):
        for session in sessions:
            legal = [*map(rules_of_game(session).codec.move, session.native.legal_actions(seat))]
            show(table, session, (seat,), legal=legal)
            drawn(table, UPRIGHT_ROOMS[1], art=True)
            pad = table.pad(seat, print)
            shown = {button.name for row in pad for button in row if button.is_shown}
            jobs = {JOB_OF.get(move) for move in legal} - {
                None,
                "ticket_up",
                "ticket_down",
                "say",
                "ask",
            }
            assert jobs <= shown <= {*map(JOB_OF.get, legal), "hop"}
            assert (len(pad), max(map(len, pad)) <= 4) == (3, True)
            met |= shown
    assert {"call_1", "approve", "throw", "pass", "tongs", "left", "keep_green"} <= met
    assert faults == set()
