"""The page in a real Chromium, played by touch."""

import asyncio
import contextlib
import itertools
import os
import shutil
import socket
import subprocess
from pathlib import Path

import pytest
import pytest_asyncio

from kitchen.games.dinner_rush.week import pack as week_pack
from kitchen.net.addresses import LOOPBACK
from kitchen.ui.screens.play.interlude import DEAF_SECONDS
from scripts.phones import CHROMIUM, DESKTOP, LARGE_PHONE, Phone, chromium
from scripts.relay import Relay
from scripts.visitors import by_asyncssh
from tests.helpers import ROOT, files_in, start, view
from tests.server.conftest import RunningClock
from tests.server.test_guests import comes_true, takeout

pytestmark = [
    pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed, so the page is not tried"),
    pytest.mark.asyncio(loop_scope="module"),
]
NGINX = shutil.which("nginx", path=f"{ROOT}/target/nginx/usr/sbin:/usr/sbin:{os.environ['PATH']}")
# Where the cards of a hand are on the smallest phone.
CARDS = [(x, y) for y in (19, 24) for x in (3, 15, 26, 37)]
MOVES = (
    "Draw from",
    "This one",
    "Play ",
    "Discard",
    "Go to",
    "Attack",
    "Spill on",
    "Reroll",
    "Pass",
    "Pick up",
    "Next space",
    "Place a Waiter",
    "Place a",
)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with chromium() as running:
        yield running


@pytest.fixture
def room(hosting, browser):
    """Hosts a room, and gives a function that joins it from a new device."""

    @contextlib.asynccontextmanager
    async def run(*arguments, **options):
        phones = []

        async def join(name, *device, url=None):
            phones.append(phone := await Phone.open(browser, url or table.entrances.url(), *device))
            return await phone.join(name)

        async with hosting(*arguments, clock=RunningClock(), **options) as table:
            try:
                yield table, join
            finally:
                for phone in phones:
                    await phone.page.context.close()
        assert [error for phone in phones for error in phone.errors] == []

    return run


async def assert_fit_for_thumbs(phone):
    """Each button is large enough and on the screen, and nothing could raise a keyboard."""
    boxes, width, fields = await phone.page.evaluate(
        """[[...document.querySelectorAll('#pad button:not(.gap)')].map(one => one.getBoundingClientRect().toJSON()),
            innerWidth, [...document.querySelectorAll('input')].filter(one => one.offsetParent).length]"""
    )
    assert [
        box for box in boxes if min(box["width"], box["height"]) < 48 or box["right"] > width
    ] == []
    assert (bool(boxes), fields) == (True, 0)


async def tap_if_there(phone, label):
    """A button may go between a look and a tap, as it may for a person."""
    place = await phone.page.evaluate(
        "label => [...document.querySelectorAll('#pad button')].find(one => one.textContent.startsWith(label))?.getBoundingClientRect().toJSON()",
        label,
    )
    if place:
        await phone.page.touchscreen.tap(
            place["x"] + place["width"] / 2, place["y"] + place["height"] / 2
        )
    return bool(place)


async def play_turns(table, *phones, most=1500):
    """Taps the likeliest button, or else the next card, until the game is over."""
    for turn, phone in zip(range(most), itertools.cycle(phones)):
        if table.room.is_over:
            return
        labels = await phone.labels()
        if move := next(
            (move for move in MOVES if any(label.startswith(move) for label in labels)), None
        ):
            await tap_if_there(phone, move)
        elif "Hint" in labels:
            await phone.tap_cell(*CARDS[turn // len(phones) % len(CARDS)])
        await asyncio.sleep(0.01)


async def place_of(phone, words):
    rows = (await phone.text()).splitlines()
    return next((row.rindex(words), y) for y, row in reversed([*enumerate(rows)]) if words in row)


async def test_a_whole_game_of_takeout_in_which_cards_can_be_tapped(room):
    async with room(takeout(), 0) as (table, join):
        ana = await join("Ana")
        await ana.sees("Ana: draw")
        await assert_fit_for_thumbs(ana)
        await ana.tap_cell(*await place_of(ana, "face down"))
        await ana.sees("Play a card")
        await ana.tap_cell(*CARDS[1])
        await ana.button(f"Play {view(table.session).players[0].hand[1].name}").wait_for()
        await play_turns(table, ana)
        await ana.sees(" wins")
        await assert_fit_for_thumbs(ana)
    assert len(files_in("finished")) == 1


async def test_a_whole_game_of_point_chef_in_which_spaces_can_be_tapped(room):
    session = start("point-chef", "Guest,bot:easy", 2, "tapas", meals=1)
    async with room(session, 0) as (table, join):
        ana = await join("Ana", LARGE_PHONE)
        await ana.tap("Place a Waiter")
        await ana.button("Pick up").wait_for()
        await ana.tap_cell(*await place_of(ana, "W 1"))
        await ana.sees("steps left")
        await ana.tap_cell(*await place_of(ana, "●"))
        await ana.button("Go to").wait_for()
        await assert_fit_for_thumbs(ana)
        await play_turns(table, ana)
        await ana.sees(" wins")


async def test_a_whole_shift_with_sounds_and_a_buzz(room):
    session = start("dinner-rush", "A,bot:hard,bot:hard,bot:hard", level="first-day")
    async with room(session, 0) as (table, join):
        ana = await join("Ana")
        await ana.page.evaluate(
            """() => { window.heard = [];
                for (const [owner, name] of [[AudioBufferSourceNode.prototype, 'start'], [navigator, 'vibrate']])
                    owner[name] = () => heard.push(name); }"""
        )
        await ana.tap("Ready")
        await ana.sees("Ready…")
        while not table.room.is_over:
            table.wait(1)
            await asyncio.sleep(0.02)
            if await tap_if_there(ana, "Right") or await tap_if_there(ana, "Call 1"):
                await assert_fit_for_thumbs(ana)
        await ana.sees("Tips $")
        assert view(session).sold >= 6
        assert "start" in await ana.page.evaluate("heard")
        await ana.page.evaluate("cells.write('\\x07')")
        assert "vibrate" in await ana.page.evaluate("heard")


async def test_a_night_of_two_games_with_a_reload_in_the_middle(room):
    async with room(None, host_name=None) as (table, join):
        ana, bo = await join("Ana"), await join("<i>Bo</i>")
        await ana.sees("<i>Bo</i>")
        for title in ("Takeout", "Point Chef"):
            for phone in (ana, bo):
                await assert_fit_for_thumbs(phone)
                await phone.tap(f"Vote for {title}")
            await ana.tap("Start the game")
            await bo.button("Rules").wait_for()
            await play_turns(table, ana, bo, most=12)
            await bo.page.reload()
            await bo.button("Rules").wait_for()
            assert table.room.members[-1].roster.own == (1,)
            if title == "Point Chef":
                waiting = (bo, ana)[table.room.host.session.native.to_move]
                for label in ("Resign", "Yes"):
                    await waiting.tap(label)
            await play_turns(table, ana, bo)
            for phone in (ana, bo):
                await phone.tap("Another game")
                await phone.button("Vote for").wait_for()
        await ana.tap("End the night")
        await bo.sees("Player of the night")
        await ana.tap("Close the room")
        await bo.sees("closed the table")
    assert sorted(save.facts.game for save in files_in("finished")) == ["point-chef", "takeout"]


async def test_a_day_its_debrief_and_its_shop_are_played_by_touch(room, monkeypatch):
    # Ana will do no work, so the week starts with money to spend.
    rich = Path("rich.toml")
    rich.write_bytes(week_pack.BUILT_IN.read_bytes().replace(b"cash = 60", b"cash = 500"))
    monkeypatch.setattr(week_pack, "BUILT_IN", rich)
    async with room(None) as (table, join):
        ana = await join("Ana")
        for label in ("Vote for Restaurant Week", "I'm ready"):
            await ana.tap(label)
        await ana.sees("Monday: choose")
        await ana.tap(table.room.members[1].seat.frame.interlude.offers[1].label)
        await ana.sees("Tap Ready")
        table.room.match.host.session.native.advance(18100)
        await ana.tap("Ready")
        await ana.sees("In hand")
        table.wait(DEAF_SECONDS)
        await ana.tap("On to the shop")
        await ana.sees("The shop")
        offers = table.room.members[1].seat.frame.interlude.offers
        card = next(offer.label for offer in offers if offer.is_open)
        for label in (f"Buy {card}", "Read or sell yours"):
            await ana.tap(label)
        await ana.sees("Your upgrades")
        for label in (f"Sell {card}", "On to Tuesday"):
            await ana.tap(label)
        await ana.sees("Tuesday: choose")
        assert table.room.members[1].seat.frame.interlude.owned == []


async def test_the_leader_of_a_room_with_no_screen_can_show_a_friend_the_way_in(room):
    async with room(None, host_name=None) as (_, join):
        ana = await join("Ana")
        for label in ("More", "Invite a friend"):
            await ana.tap(label)
        await ana.sees("Their ssh should show")


async def test_a_desktop_has_the_whole_screen_and_its_keyboard_beside_an_ssh_guest(room):
    async with room(start("takeout", "A,B", 2), 0, 1) as (table, join):
        ana = await join("Ana", DESKTOP)
        await ana.sees("Wait for the others")
        async with by_asyncssh(table.command) as bo:
            await bo.sit_down("Bo")
            await bo.sees("K Kitchen")
            bo.send("k")
            await ana.sees("Bo draws")
            await ana.page.keyboard.press("?")
            await ana.sees("The first meal with all six")
            await ana.page.keyboard.press("Escape")
            await ana.sees("Night Market")
        assert (await ana.labels(), await ana.page.evaluate("cells.columns")) == ([], 124)


async def test_a_phone_that_loses_its_network_is_back_in_its_seat_with_no_tap(room):
    async with room(takeout(), 0) as (table, join):
        with contextlib.closing(await Relay(table.entrances.web.port).start()) as relay:
            ana = await join("Ana", url=f"http://{LOOPBACK}:{relay.port}/#{table.admission.code}")
            await ana.sees("Ana: draw")
            first, relay.is_down = table.room.members[1], True
            await ana.page.locator("#notice").wait_for()
            relay.is_down = False
            await comes_true(lambda: first.farewell)
            await ana.page.locator("#notice").wait_for(state="hidden")
            await ana.tap("Draw from")
            await ana.sees("Play a card")


@pytest.mark.skipif(
    not NGINX or not shutil.which("openssl"), reason="nginx or OpenSSL is not installed"
)
async def test_the_manuals_proxy_carries_a_game_over_tls(room, tmp_path):
    with socket.create_server((LOOPBACK, 0)) as spare:
        port = spare.getsockname()[1]
    subject = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=games.test"
    subprocess.run(
        ["openssl", *subject.split(), "-keyout", "key.pem", "-out", "cert.pem"],
        check=True,
        capture_output=True,
    )
    async with room(takeout(), 0, public_url=f"https://games.test:{port}") as (table, join):
        manual = (
            (ROOT / "docs" / "guests.md")
            .read_text("utf-8")
            .partition("```nginx")[2]
            .partition("```")[0]
        )
        site = manual.replace("listen 443", f"listen {LOOPBACK}:{port}").replace(
            "8222", str(table.entrances.web.port)
        )
        folders = "".join(
            f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        settings = f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log access.log; {folders} {site} }}"
        (tmp_path / "nginx.conf").write_text(settings, "utf-8")
        proxy = await asyncio.create_subprocess_exec(
            NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"
        )
        try:
            await comes_true(lambda: (tmp_path / "nginx.pid").exists())
            ana = await join("Ana")
            await ana.tap("Draw from")
            await ana.sees("Play a card")
            assert ana.page.url.startswith("https://games.test")
        finally:
            proxy.terminate()
            await proxy.wait()
    log = (tmp_path / "access.log").read_text("utf-8")
    assert ("GET / " in log, table.admission.code in log) == (True, False)
