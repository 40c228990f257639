"""The page's server and its protocol, on loopback and without a browser."""

import asyncio
import json
import logging
import re
import socket

import asyncssh
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from kitchen.host.intents import Choose, Play
from kitchen.host.multiplayer.messages import ANY_SEAT, HostCommand, Join, Vote
from kitchen.net import limits
from kitchen.net.addresses import LOOPBACK
from kitchen.server import browser_app
from scripts.pages import by_page
from scripts.visitors import by_asyncssh
from scripts.visitors import connect as connect_ssh
from tests.helpers import advice, start, view
from tests.server.test_guests import comes_true, takeout
from tests.strict_canvas import LONG_NAMES, watch


async def get(table, path="/", host=None):
    port = table.entrances.web.port
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    writer.write(f"GET {path} HTTP/1.1\r\nHost: {host or f'{LOOPBACK}:{port}'}\r\n\r\n".encode())
    head, _, body = (await reader.read()).decode().partition("\r\n\r\n")
    writer.close()
    return int(head.split()[1]), head, body


async def test_the_page_is_small_stands_alone_has_a_strict_policy_and_no_code(hosting):
    async with hosting(None) as table:
        status, head, body = await get(table)
        assert (status, len(body.encode()) < 100_000) == (200, True)
        assert re.findall(r"https?://\w|src=|@import|innerHTML", body) == []
        assert table.admission.code not in head + body
        policy = re.search("Content-Security-Policy: (.*)", head)[1]
        assert policy.startswith("default-src 'none'; script-src 'sha256-")
        assert ("unsafe" in policy, "frame-ancestors 'none'" in policy) == (False, True)
        assert (await get(table, "/../settings.toml"))[0] == 404


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:9", 200),
        ("games.test", 200),
        ("other.test", 403),
        ("127.0.0.1; x", 403),
        ("[", 403),
    ],
)
async def test_only_the_rooms_own_names_are_answered(hosting, host, status):
    async with hosting(None, public_url="https://games.test") as table:
        assert (await get(table, host=host))[0] == status
        assert table.entrances.url() == f"https://games.test/#{table.admission.code}"


@pytest.mark.parametrize("origin", [None, "null", "http://other.test", "http://127.0.0.1:1"])
async def test_another_sites_page_gets_no_socket(hosting, origin):
    async with hosting(None) as table:
        with pytest.raises(InvalidStatus, match="403"):
            await connect(
                f"ws://{LOOPBACK}:{table.entrances.web.port}/table", origin=origin, proxy=None
            )


async def test_a_name_is_all_that_a_phone_needs_and_the_code_is_in_no_log(hosting, caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.INFO, "websockets.client")
    caplog.handler.setLevel(logging.DEBUG)
    async with hosting(takeout(), 0) as table, by_page(table.entrances.url(), "<b>Ana</b>") as ana:
        await ana.tap("Draw from")
        await ana.sees("Play a card")
        assert table.session.facts.players[0] == "<b>Ana</b>"
        await ana.told("notes")
        assert view(table.session).has_drawn
    assert table.admission.code not in caplog.text


@pytest.mark.parametrize(
    ("name", "complaint"), [("bot:hard", "bot:"), (" ", "1 to 24"), ("ana", "already called")]
)
async def test_a_name_that_will_not_do_is_asked_again(hosting, name, complaint):
    async with hosting(None) as table, by_page(url := table.entrances.url(), "Ana") as ana:
        await ana.told("words")
        async with by_page(url, name) as other:
            assert complaint in await other.told("askName")
        assert len(table.room.members) == 2


async def test_ssh_and_browsers_share_their_penalties_and_their_count_of_guests(
    hosting, short_waits, monkeypatch
):
    monkeypatch.setattr(limits, "MOST_GUESTS", 1)
    async with hosting(None) as table:
        async with by_page(url := table.entrances.url(), "Eve", code="apple-pie") as eve:
            assert "not this table's code" in await eve.told("goodbye")
        assert list(table.admission.penalties._waits) == [LOOPBACK]
        async with by_asyncssh(table.command) as first:
            await first.sees("Type your name")
            async with by_page(url, "Bo") as bo:
                assert "table is full" in await bo.told("goodbye")


async def test_unfinished_sign_ins_count_against_one_limit(hosting, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SIGNING_IN", 1)
    async with hosting(None) as table:
        _, idle = await asyncio.open_connection(LOOPBACK, table.entrances.web.port)
        await comes_true(lambda: table.admission.signing_in)
        with pytest.raises((ConnectionError, asyncssh.ConnectionLost)):
            await connect_ssh(table.command)
        idle.close()
        await comes_true(lambda: not table.admission.signing_in)
        assert (await get(table))[0] == 200


@pytest.mark.parametrize("junk", ["{", '{"kind": "resized", "columns": 0, "rows": 9}', "x" * 5000])
async def test_a_bad_message_cuts_only_its_sender_off_and_their_seat_is_kept(hosting, junk):
    async with hosting(takeout(), 0) as table:
        async with by_page(url := table.entrances.url(), "Ana") as ana:
            words = await ana.told("words")
            await ana.socket.send(junk)
            await ana.until(lambda: ana.is_gone)
        async with by_page(url, None, words=words) as ana:
            await ana.sees("Ana: draw")
        assert table.told == []


async def test_the_surplus_of_a_flood_of_taps_is_dropped(hosting, monkeypatch):
    pressed = []
    monkeypatch.setattr(browser_app.BrowserApp, "press_button", lambda *how: pressed.append(how))
    async with hosting(takeout(), 0) as table, by_page(table.entrances.url(), "Ana") as ana:
        await ana.sees("Ana: draw")
        for _ in range(1000):
            ana.say(kind="pressed", button="x", at=0)
        ana.say(kind="resized", columns=9000, rows=9000)
        await comes_true(lambda: table.admission.guests[0].size == (300, 100))
        await comes_true(lambda: len(pressed) >= limits.KEYS[1] - 1)
        assert len(pressed) <= limits.KEYS[1]


@pytest.mark.parametrize(("age", "ticks"), [(0.2, 20), (60, 35), (-60, 0)])
async def test_a_tap_counts_when_it_was_stamped_within_limits(hosting, age, ticks):
    session = start("dinner-rush", "A,bot:easy,bot:easy,bot:easy", level="first-day")
    async with hosting(session, 0) as table, by_page(table.entrances.url(), "Ana") as ana:
        await ana.tap("Ready")
        await ana.sees("Ready…")
        table.wait(4)
        await ana.until(lambda: "Call 1" in ana.buttons)
        ana.say(kind="pressed", button="call_1", at=table.clock.now - age)
        await comes_true(lambda: table.room.members[1].seat.frame.clock.answers)
        tick = next(
            tick for tick, seat, _ in json.loads(session.native.to_json())["moves"] if seat == 0
        )
        assert session.native.position - tick == pytest.approx(ticks, abs=1)


async def test_a_hidden_page_pauses_the_shift_and_the_others_can_put_a_bot_in(hosting):
    session = start("dinner-rush", "A,B,bot:easy,bot:easy", level="first-day")
    async with (
        hosting(session, 0, 1) as table,
        by_page(url := table.entrances.url(), "Ana") as ana,
        by_page(url, "Bo") as bo,
    ):
        for page in (ana, bo):
            await page.tap("Ready")
        await ana.sees("Ready…")
        bo.say(kind="hidden", isHidden=True)
        await ana.sees("Paused")
        await ana.tap("Put a bot in Bo's seat")
        await comes_true(lambda: session.facts.players[1] == "bot:medium")
        bo.say(kind="hidden", isHidden=False)
        await bo.tap("Take your seat back")
        await bo.sees("You are the Line Cook")


async def test_a_removed_phone_cannot_come_back_and_the_others_can(hosting, short_waits):
    async with (
        hosting(None) as table,
        by_page(url := table.entrances.url(), "Ana") as ana,
        by_page(url, "Eve") as eve,
    ):
        own, hers = await ana.told("words"), await eve.told("words")
        table.server.link.send(HostCommand("dismiss", table.room.owner.roster.watchers[1].number))
        assert "removed" in await eve.told("goodbye")
        for name, words, answer in (
            ("Eve", "", "goodbye"),
            (None, hers, "askName"),
            (None, own, "tryAgain"),
        ):
            async with by_page(url, name, words=words) as page:
                await page.told(answer)
        table.wait(1)
        async with by_page(url, None, words=own) as again:
            await again.sees("Ana")


@pytest.mark.parametrize("size", [(44, 28), (50, 40), (80, 24)])
@pytest.mark.parametrize("has_buttons", [True, False], ids=["touch", "keys"])
async def test_no_word_of_the_rooms_pages_is_cut(hosting, monkeypatch, size, has_buttons):
    faults = watch(monkeypatch)
    async with (
        hosting(None, host_name=None) as table,
        by_page(table.entrances.url(), LONG_NAMES[0], size, hasButtons=has_buttons) as page,
    ):
        await page.sees("Game night")
        room, members = table.room, table.room.members

        async def ask(request, words, who=slice(1, None)):
            for member in members[who]:
                member.requests.append(request)
            table.wait(0.25)
            await page.sees(words)

        for name in LONG_NAMES[1:]:
            room.admit("", table.clock.now).requests.append(Join(name, ANY_SEAT))
        for title, words in (
            ("Takeout", "Kitchen"),
            ("Point Chef", "workers left" if size[0] < 80 else "Bistro"),
            ("Dinner Rush", "You are"),
            ("Restaurant Week", "Monday"),
        ):
            await ask(Vote(title), "Head Chef" if "R" in title else "Player 1")
            await ask("start", words)
            play_by_bots(table)
            await page.until(
                lambda: (
                    "another game" in page.text
                    or "Another game" in page.buttons
                    or "V vote" in page.text
                )
            )
            await ask("onward", "Vote on the next game")
        await ask("end-night", "Player of the night")
    assert sorted(faults) == []


def play_by_bots(table):
    """Plays the room's game to its end, by a bot's moves or else by leaving a shift alone."""
    room = table.room
    while not room.is_over:
        session, seats = room.host.session, [member.seat for member in room.members[1:]]
        if interlude := seats[0].frame.interlude:
            for seat in seats:
                seat.send(
                    Choose(
                        "" if "shop" in interlude.title else interlude.offers[0].key,
                        interlude.title,
                    )
                )
        elif room.host.game_rules.facts.real_time:
            for seat in seats:
                seat.send("resume")
            table.wait(3.5)
            for action in session.native.legal_actions(0)[:1]:
                session.native.apply(action, 0)
            session.native.advance(60_000)
            table.wait(2)
        else:
            for seat in seats:
                if seat.frame.legal:
                    seat.send(Play((advice(session),), seat.frame.number))
        table.wait(0.25)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("--public-url games.test", "https://games"),
        ("--public-url https://a.test/#x", "no ? or #"),
        ("--seed 1", "without a GAME"),
    ],
)
def test_the_command_names_a_flag_that_it_cannot_use(cli, words, complaint):
    outcome = cli(f"host {words}")
    assert (outcome.status, complaint in outcome.err) == (2, True)


def test_a_web_port_that_is_taken_is_named(cli):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        outcome = cli(f"host --port 0 --web-port {port}")
    assert f"at port {port}: address already in use" in outcome.err
