"""The host's own screens at a table with guests."""

import pytest
import segno

from kitchen.net import addresses, ssh, web
from kitchen.storage import lobby_state
from scripts.visitors import by_asyncssh
from tests.helpers import files_in


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    monkeypatch.setattr(ssh, "USUAL_PORT", 0)
    monkeypatch.setattr(web, "USUAL_PORT", 0)
    monkeypatch.setattr(addresses, "EVERYWHERE", "127.0.0.2")
    lobby_state.save(
        lobby_state.LobbyState(
            lobbies={"takeout": lobby_state.Choices(["Ana", lobby_state.GUEST], "", {})}
        )
    )


def lobby(home):
    home.show_lobby(home.games["takeout"])


async def open_table(driver, key="enter", answer="enter"):
    """Opens a room, and answers the question about the network."""
    await driver.press(key)
    while "not encrypted" not in driver.text:
        await driver.settle()
    await driver.press(answer)
    return driver.app.home.hosting.server.entrances


@pytest.mark.parametrize("art", [False, True], ids=["plain", "art"])
async def test_the_lobby_opens_a_table_that_saves_and_is_offered_again(launch, art):
    async with launch(lobby, art=art) as driver:
        assert "a guest" in driver.text
        way_in = await open_table(driver)
        assert way_in.address == "127.0.0.1"
        assert way_in.command() in driver.text
        assert way_in.ssh.fingerprint in driver.text
        assert way_in.url() in driver.text
        async with by_asyncssh(way_in.command()) as bo:
            await bo.sit_down("Bo")
            await bo.sees("Night Market")
            await driver.settle()
            assert (driver.page_name, "Pass the keyboard" in driver.text) == ("TurnPage", False)
            await driver.press("5")
            await bo.sees("Ana: Yes, Chef!")
            await driver.press("escape")
            assert "Close the table?" in driver.text
            await driver.press("y")
            await bo.is_told("host has closed")
        assert [save.facts.players for save in files_in("saves")] == [("Ana", "Bo")]
        await driver.choose("Continue")
        assert "This game had guests" in driver.text
        assert (await open_table(driver, "y")).admission.code != way_in.admission.code
        assert "Bo" in driver.text


async def test_the_host_opens_the_table_to_the_network_and_puts_a_bot_in(launch):
    async with launch(lobby) as driver:
        way_in = await open_table(driver)
        await driver.choose("Let phones")
        assert way_in.is_private
        await driver.press("y")
        while way_in.address != "127.0.0.2":
            await driver.settle()
        await driver.choose("Put a bot")
        assert driver.page.frame.facts.players == ("Ana", "bot:medium")


async def test_enter_waits_for_the_letters_that_were_typed_ahead_of_it(launch):
    lobby_state.save(
        lobby_state.LobbyState(
            lobbies={"takeout": lobby_state.Choices(["Ana", "bot:easy"], "", {})}
        )
    )
    async with launch(lobby) as driver:
        await driver.write(b"nZelda\r\r")
        assert driver.page.frame.facts.players[0] == "Zelda"


async def test_play_with_friends_opens_a_room_whose_code_a_camera_can_read(launch):
    async with launch() as driver:
        await driver.press_until("down", lambda: driver.page.chosen.label == "Play with friends")
        way_in = await open_table(driver)
        assert (way_in.is_private, "Vote for Takeout" in driver.text) == (True, True)
        way_in.admission.code = "-".join(["syrup"] * 5)
        way_in.address, way_in.web.port = "192.168.100.100", 65535
        with driver.app._context():
            driver.page.show_roster()
        await driver.settle()
        rows = [row[:37].ljust(37) for row in driver.text.splitlines()[1:20]]
        dots = [[int(char in half) for char in row] for row in rows for half in ("▀█", "▄█")]
        code = segno.make(way_in.url(), error="L", micro=False)
        assert dots[:37] == [[*row] for row in code.matrix_iter(border=2)]
        assert (way_in.url() in driver.text, way_in.command() in driver.text) == (True, True)
