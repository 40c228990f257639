"""No screen cuts or covers our own words, at any size, even with the longest names."""

import pytest

from kitchen.storage import lobby_state
from tests.helpers import GAMES, finished, shelve
from tests.legibility import TERMINALS, drawings
from tests.strict_canvas import LONG_NAMES, watch
from tests.ui.screens.catalogue import SCREENS, arrive
from tests.ui.screens.driver import playing


def crowded_lobby(name):
    players = LONG_NAMES[: 2 if name == "point-chef" else 4]
    lobby_state.save(lobby_state.LobbyState(lobbies={name: lobby_state.Choices(players, "", {})}))
    return lambda home: home.show_lobby(home.games[name]), ["down"]


def crowded_result(name):
    seats = 2 if name == "point-chef" else 4
    session = finished(name, ",".join(["medium"] * seats))
    session.take_over(LONG_NAMES[:seats])
    shelve(session, "finished")
    return playing(session), []


# The tables have tests of their own, which draw far more positions.
CHECKED = {
    **{name: make for name, make in SCREENS.items() if name not in GAMES and "lone" not in name},
    **{f"{name} lobby": lambda name=name: crowded_lobby(name) for name in GAMES},
    **{f"{name} result": lambda name=name: crowded_result(name) for name in GAMES},
}


@drawings
@pytest.mark.parametrize("name", CHECKED)
async def test_no_word_is_cut_or_covered(launch, monkeypatch, name, art):
    (opening, steps), faults = CHECKED[name](), watch(monkeypatch)
    async with launch(opening, art=art) as driver:
        await arrive(driver, steps)
        for size in TERMINALS:
            await driver.resize(*size)
            assert (size, faults) == (size, set())
