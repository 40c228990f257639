"""Whose keys are whose in Dinner Rush, and what they do at each station."""

import itertools
import tomllib

import pytest

from kitchen.games.dinner_rush.jobs import MOVES
from kitchen.games.dinner_rush.types import moves
from kitchen.games.dinner_rush.types.pieces import COLOURS, ROLE_TITLES, ROLES
from kitchen.host.shift import ShiftHost
from kitchen.storage import settings
from kitchen.storage.keys import LAYOUTS
from kitchen.storage.migrations import moved_keys
from kitchen.ui.input import pads
from tests.games.screens.hands import crew_with
from tests.helpers import ROOT, load_settings, start, view
from tests.ui.screens.driver import playing

CREW = ["Ana", "Bo", "Cy", "Di"]
OLD_SETTINGS = sorted(
    path
    for pattern in ("*/settings/*.toml", "**/settings.toml")
    for path in (ROOT / "tests" / "stored").glob(pattern)
    if tomllib.loads(path.read_text("utf-8")).get("keys")
)
ROWS = ("1234567890", "qwertyuiop", "asdfghjkl;'", "zxcvbnm,./")


def by_colour(move):
    return dict(zip("123", map(move, COLOURS), strict=True))


ALONE = {
    "head-chef": {
        **{str(at + 1): moves.Call(at) for at in range(3)},
        "space": moves.Say(),
        "enter": moves.Flip(),
        "up": moves.Approve(),
        "down": moves.Reject(),
        "left": moves.TicketUp(),
        "right": moves.TicketDown(),
    },
    "line-cook": {
        **by_colour(moves.Pick),
        "space": moves.Throw(),
        "enter": moves.Pass(),
        "up": moves.Ask(),
        "left": moves.Switch(),
        "right": moves.Switch(),
    },
    "sous-chef": {**by_colour(moves.Grip), "space": moves.Tongs(), "down": moves.SendBack()},
    "server": {
        **by_colour(moves.Keep),
        "space": moves.Up(),
        "up": moves.Up(),
        "down": moves.Down(),
        "left": moves.Left(),
        "right": moves.Right(),
    },
}


@pytest.fixture
def taps(monkeypatch):
    """The seat and the move of each tap that reaches the host, which plays none of them."""
    sent = []
    monkeypatch.setattr(ShiftHost, "_tap", lambda _, tap: sent.append((tap.player, tap.move)))
    return sent


def seats_of(session):
    return [station.seat for station in view(session).stations]


@pytest.mark.parametrize("role", ROLES)
async def test_a_lone_player_has_the_digits_space_enter_and_arrows_in_every_role(
    launch, taps, role
):
    wanted = ALONE[role] | {"4": moves.Help(role)}
    session = start("dinner-rush", crew_with("Ana", role), level="quiet-night")
    async with launch(playing(session), art=False) as driver:
        await driver.begin(*wanted, "e", "x")
        assert f"You are the {ROLE_TITLES[role]}" in driver.text
    assert taps == [(ROLES.index(role), move) for move in wanted.values()]


async def test_tab_takes_a_lone_player_round_the_stations_and_a_bot_takes_the_one_left(launch):
    session = start("dinner-rush", crew_with("Ana", "head-chef"))
    async with launch(playing(session), art=False) as driver:
        await driver.begin("tab")
        assert seats_of(session) == [1, 0, 2, 3]
        await driver.run_for(3)
        assert view(session).started
        assert view(session).head_chef.called
        for role in (*ROLES[1:], ROLES[0]):
            assert f"You are the {ROLE_TITLES[role]}" in driver.text
            assert seats_of(session).index(0) == ROLES.index(role)
            await driver.press("tab")


async def test_people_who_share_a_keyboard_cannot_take_each_others_stations(launch, taps):
    async with launch(playing(start("dinner-rush", ",".join(CREW))), art=False) as driver:
        await driver.begin("z", "v", "m", "backspace", "tab", "e")
    assert taps == [(0, moves.Flip())]


@pytest.mark.parametrize("hops", [0, 1, 2])
async def test_a_player_with_two_roles_hops_between_them_and_flips_from_either(launch, hops):
    session = start("dinner-rush", "Ana,Bo")
    async with launch(playing(session), art=False) as driver:
        await driver.begin(*["z"] * hops, "e")
        seen = view(session)
    assert seen.players[0].at == ("head-chef", "sous-chef")[hops % 2]
    assert (seen.started, seats_of(session)) == (True, [0, 1, 0, 1])


@pytest.mark.parametrize("people", [2, 3, 4])
def test_people_who_share_a_keyboard_each_have_a_stretch_of_it_from_left_to_right(people):
    def column(key):
        return next((row.index(key) for row in ROWS if len(key) == 1 and key in row), len(ROWS[2]))

    columns = [[*map(column, pad.values())] for pad in pads.pads_for(people, load_settings())]
    assert len(columns) == people
    assert all(max(left) < min(right) for left, right in itertools.pairwise(columns))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("people", [2, 3, 4])
async def test_on_every_layout_each_key_of_a_stretch_is_in_its_place_and_has_one_owner(
    launch, taps, layout, people
):
    usual = pads.pads_for(people, load_settings())
    settings.path().write_text(f'layout = "{layout}"\nart = false', "utf-8")
    session = start("dinner-rush", ",".join(CREW[:people]), level="quiet-night")
    async with launch(playing(session)) as driver:
        await driver.begin()
        placed = [
            {
                button: key.translate(LAYOUTS[layout]) if len(key) == 1 else key
                for button, key in pad.items()
            }
            for pad in usual
        ]
        keys = [key for pad in placed for key in pad.values()]
        assert len(set(keys)) == len(keys)
        table, wanted = driver.page.table, []
        for seat, pad in enumerate(placed):
            for job, buttons in table.buttons_of(seat).items():
                for button in buttons:
                    wanted.append((seat, table.move_of(seat, job)))
                    driver.tap(pad[button])
    assert {seat for seat, _ in taps} == {*range(people)}
    assert taps == wanted


@pytest.mark.parametrize("people", [2, 4])
@pytest.mark.parametrize("sample", OLD_SETTINGS, ids=lambda path: "/".join(path.parts[-3:]))
async def test_keys_moved_in_an_old_settings_file_still_do_their_jobs(launch, taps, sample, people):
    stored = tomllib.loads(sample.read_text("utf-8"))["keys"]
    moved = {
        key: MOVES[moved_keys.ACTIONS[name].partition(".")[2]]
        for name, key in stored.items()
        if isinstance(key, str)
    } | {key: MOVES[job] for job, key in stored.get("dinner-rush", {}).items()}
    settings.path().write_text(sample.read_text("utf-8"), "utf-8")
    async with launch(playing(start("dinner-rush", ",".join(CREW[:people])))) as driver:
        await driver.begin(*moved)
        assert driver.warnings == []
    assert [move for _, move in taps] == [*moved.values()]


async def test_a_job_whose_key_a_moved_one_took_gets_a_spare_that_the_screen_shows(launch, taps):
    settings.path().write_text('[keys.dinner-rush]\nthrow = "1"', "utf-8")
    async with launch(playing(start("dinner-rush", crew_with("Ana", "line-cook")))) as driver:
        assert "C 2 3" in driver.text
        await driver.begin("1", "c", "space")
    assert [move for _, move in taps] == [moves.Throw(), moves.Pick("green"), moves.Throw()]
