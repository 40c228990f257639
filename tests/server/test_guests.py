"""Guests over SSH, on loopback. Each test with two clients runs OpenSSH too, if it is installed."""

import asyncio
import contextlib
import re
import shutil
import signal
import socket
import stat
import subprocess
import sys
from pathlib import Path

import asyncssh
import pytest

from kitchen.core import KitchenError
from kitchen.games.takeout.types import moves
from kitchen.host.multiplayer import passwords
from kitchen.host.multiplayer.messages import HostCommand
from kitchen.net import addresses, admission, host_key, limits
from kitchen.net.addresses import LOOPBACK
from kitchen.server import guest_driver
from kitchen.storage import saves
from kitchen.ui.input.decoder import Decoder
from kitchen.ui.screens.play.turns import TurnPage
from scripts.visitors import PATIENCE, by_asyncssh, by_openssh, connect, parts_of
from tests.helpers import COMMAND, IS_POSIX, advice, files_in, start, view

needs_openssh = pytest.mark.skipif(not shutil.which("ssh"), reason="OpenSSH is not installed")
both_clients = pytest.mark.parametrize(
    "client",
    [
        pytest.param(by_asyncssh, id="asyncssh"),
        pytest.param(by_openssh, id="openssh", marks=needs_openssh),
    ],
)


def takeout(**rules):
    return start("takeout", "Guest,bot:easy", 2, **rules)


@both_clients
async def test_a_whole_game_of_takeout(hosting, client):
    async with hosting(takeout(), 0) as table, client(table.command) as ana:
        await ana.sit_down("Ana")
        await ana.sees("Ana: draw")
        while not table.room.is_over:
            seat = table.room.members[1].seat
            await ana.until(lambda seat=seat: seat.frame.legal or seat.frame.outcome)
            if not seat.frame.legal:
                break
            hand = [card.card for card in seat.frame.view.players[0].hand]
            simple = (moves.DrawKitchen, moves.Serve, moves.Discard, moves.Waste, moves.Fuwuyuan)
            move = next(
                (move for kind in simple for move in seat.frame.legal if isinstance(move, kind)),
                None,
            )
            if isinstance(move, moves.DrawKitchen):
                await table.press(ana, "k")
                continue
            # Looking through a pile and coming back puts the cursor on the first card.
            to_card = ["tab", "shift+tab", *["right"] * hand.index(move.card if move else hand[0])]
            await table.press(ana, *to_card, "d" if isinstance(move, moves.Discard) else "enter")
        await ana.sees("rematch")
        assert " wins" in ana.text
        assert b"Pass the keyboard" not in ana.output
        table.clock.now += 1
        ana.send("enter")
        await ana.sees("Night Market")
    assert len(files_in("finished")) == 1


@both_clients
async def test_a_whole_game_of_point_chef(hosting, client):
    session = start("point-chef", "Guest,bot:medium", 2, "tapas", meals=1)
    async with hosting(session, 0) as table, client(table.command) as ana:
        await ana.sit_down("Ana")
        await ana.sees("Ana: place")
        seat = table.room.members[1].seat
        while not session.native.is_over:
            seen, move = seat.frame.view, type(advice(session)).__name__
            walk = (
                ["enter"] * (seen.phase.kind == "turn")
                + ["tab"] * (seen.phase.kind != "spilling")
                + ["enter"]
            )
            await table.press(
                ana, *{"Place": "3", "Reroll": "r", "Keep": "k", "Pass": ["enter"]}.get(move, walk)
            )
            await ana.until(
                lambda: session.native.is_over or (seat.frame.legal and not table.room.host._walk)
            )
        await ana.sees(" wins")


@both_clients
async def test_a_whole_shift_in_which_each_guest_has_a_station_and_the_cards_are_the_chefs_alone(
    hosting, client
):
    session = start("dinner-rush", "A,B,bot:hard,bot:hard", 2, timer=10)
    async with hosting(session, 0, 1) as table, client(table.command) as chef:
        await chef.sit_down("Ana")
        await chef.sees("Wait for the others")
        async with client(table.command) as cook, client(table.command) as watcher:
            await cook.sit_down("Bo")
            for visitor, role in ((chef, "Head Chef"), (cook, "Line Cook")):
                await visitor.sees(f"You are the {role}")
                await visitor.sees("Try your keys")
                visitor.send("space")
            await cook.sees("Ready")
            await watcher.sit_down("Cy")
            table.wait(4)

            async def tap(visitor, key):
                before = session.native.moves
                visitor.send(key)
                await visitor.until(lambda: session.native.moves > before)
                table.wait(0.25)

            await tap(chef, "enter")
            called, secret = (ticket.recipe.name for ticket in view(session).head_chef.tickets)
            await chef.sees(secret)
            await watcher.sees("2 secret tickets")
            for visitor, key in ((chef, "1"), (cook, "1"), (cook, "space")):
                await tap(visitor, key)
            await cook.sees(called)
            cook.send("6")
            await chef.sees("Bo: Hurry!")
            assert view(session).throws == 1
            table.wait(12)
            for visitor in (chef, cook, watcher):
                await visitor.sees("Shift lost")
            is_told = [secret.encode() in visitor.output for visitor in (chef, cook, watcher)]
            assert is_told == [True, False, False]


@both_clients
async def test_a_guest_who_drops_comes_back_by_their_own_line_and_a_stranger_cannot(
    hosting, client
):
    async with hosting(takeout(), 0) as table:
        async with client(table.command) as ana:
            await ana.sit_down("Ana")
            await ana.sees("Ana: draw")
            way_back = re.search(rb"ssh -p \S+ \S+", ana.output)[0].decode()
        async with client(table.command) as stranger:
            await stranger.sees("Come back as Ana")
            stranger.send("enter")
            await stranger.sees("asks for Ana's seat")
            assert table.room.members[-1].roster.own == ()
            async with client(way_back) as ana:
                await ana.sees("Ana: draw")
                await table.press(ana, "k")


@both_clients
async def test_a_removed_guest_is_told_and_the_code_changes(hosting, client):
    async with hosting(takeout(), 0) as table, client(command := table.command) as ana:
        await ana.sit_down("Ana")
        await ana.sees("Ana: draw")
        table.server.link.send(HostCommand("remove", 0))
        await ana.is_told("removed you")
        assert ana.output.rfind(b"[?1049l") > ana.output.rfind(b"[?1049h")
        assert table.command != command
        assert parts_of(table.command)[0].encode() not in ana.output


async def test_a_wrong_code_is_refused_and_counted(hosting, short_waits):
    async with hosting(takeout(), 0) as table:
        with pytest.raises(asyncssh.Error, match="not this table's code"):
            await connect(table.command.replace(table.admission.code, "apple-pie"))
        assert list(table.admission.penalties._waits) == [LOOPBACK]
        async with by_asyncssh(table.command.replace("@", ".wrong-words@")) as visitor:
            await visitor.is_told("Those words opened no seat")
        assert len(table.room.members) == 1


@needs_openssh
async def test_openssh_gets_no_command_file_transfer_forwarding_or_pipe(
    hosting, short_waits, tmp_path
):
    async with hosting(takeout(), 0) as table:
        own = f"{LOOPBACK}:{table.ssh_server.port}"
        forwarding = ("-N", "-o", "ExitOnForwardFailure=yes", "-R")
        for command, options, keywords, words in (
            (
                table.command.replace(table.admission.code, "apple-pie"),
                (),
                {},
                "not this table's code",
            ),
            (table.command, (), {"remote": f"touch {tmp_path}/made"}, "exec request failed"),
            (table.command, ("-s",), {"remote": "sftp"}, "subsystem request failed"),
            (table.command, (), {"tty": "-T"}, "needs a terminal"),
            (table.command, ("-W", own), {"tty": "-T"}, "open failed"),
            (
                table.command,
                (*forwarding, f"{LOOPBACK}:0:{own}"),
                {"tty": "-T"},
                "forwarding failed",
            ),
        ):
            async with by_openssh(command, *options, **keywords) as visitor:
                await visitor.is_told(words)
        assert (len(table.room.members), (tmp_path / "made").exists()) == (1, False)


async def test_asyncssh_gets_no_command_file_transfer_forwarding_or_second_session(
    hosting, tmp_path
):
    async with hosting(takeout(), 0) as table:

        async def twice(connection):
            for _ in range(2):
                await connection.create_process(term_type="xterm")

        for attempt in (
            lambda client: client.run("true"),
            lambda client: client.start_sftp_client(),
            lambda client: client.open_connection(LOOPBACK, table.ssh_server.port),
            lambda client: client.open_unix_connection(str(tmp_path / "socket")),
            lambda client: client.forward_remote_port(LOOPBACK, 0, LOOPBACK, table.ssh_server.port),
            twice,
        ):
            connection = await connect(table.command)
            with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                await attempt(connection)
            connection.abort()


@both_clients
@pytest.mark.parametrize(
    "flood",
    ["\x1b[<64;9;9M" * 146 * 10, "x" * 200_000, f"\x1b[200~{'d' * 1_200_000}\x1b[201~"],
    ids=["wheel", "keys", "paste"],
)
async def test_the_surplus_of_a_flood_is_dropped_and_its_guest_plays_on(hosting, client, flood):
    async with hosting(takeout(), 0) as table, client(table.command) as ana:
        await ana.sit_down("Ana")
        await ana.sees("Ana: draw")
        before = table.session.native.moves
        ana.send(flood)
        # Only keys use up the allowance for keys, and that comes back with time.
        while flood.startswith("x") and table.session.native.moves == before:
            table.clock.now += 1
            ana.send("k")
            await asyncio.sleep(0.02)
        ana.send("k")
        await ana.sees("D discard")
        assert table.session.native.moves == before + 1


def test_an_allowance_drops_what_it_lacks_and_makes_a_debt_wait():
    keys, wire = limits.Allowance(2, 3), limits.Allowance(100, 50)
    assert [keys.take_one(0) for _ in range(5)] + [keys.take_one(0.5)] == [1, 1, 1, 0, 0, 1]
    assert [wire.overdraw(40, 0), wire.overdraw(60, 0), wire.overdraw(0, 0.5)] == [0, 0.5, 0]


@contextlib.asynccontextmanager
async def relayed(table):
    """The table's line by way of a relay, and the event whose clearing stalls that relay."""
    flowing, pumps = asyncio.Event(), []

    async def pump(reader, writer):
        with contextlib.closing(writer), contextlib.suppress(ConnectionError):
            while (data := await reader.read(1 << 16)) and await flowing.wait():
                writer.write(data)

    async def join(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(LOOPBACK, table.ssh_server.port)
        pumps.extend(map(asyncio.create_task, [pump(reader, far_writer), pump(far_reader, writer)]))

    flowing.set()
    async with await asyncio.start_server(join, LOOPBACK, 0) as relay:
        port = relay.sockets[0].getsockname()[1]
        yield table.command.replace(f"-p {table.ssh_server.port}", f"-p {port}"), flowing
        for task in pumps:
            task.cancel()


async def comes_true(is_so):
    async with asyncio.timeout(PATIENCE):
        while not is_so():
            await asyncio.sleep(0.005)


@both_clients
async def test_a_silent_guest_is_waited_for_and_plays_on_over_the_same_connection(
    hosting, monkeypatch, client
):
    monkeypatch.setattr(limits, "KEEPALIVE_SECONDS", 0.01)
    async with (
        hosting(takeout(), 0) as table,
        relayed(table) as (command, flowing),
        client(command) as ana,
    ):
        await ana.sit_down("Ana")
        await ana.sees("Ana: draw")
        flowing.clear()
        (client,) = table.ssh_server.clients
        await comes_true(lambda: client.connection._unanswered > 30)
        assert table.room.owner.roster.waiting == "Waiting for Ana"
        flowing.set()
        await table.press(ana, "k")
        await ana.sees("Ana draws")


async def test_a_guest_who_stays_silent_finds_their_terminal_put_back(hosting, monkeypatch):
    async with (
        hosting(takeout(), 0) as table,
        relayed(table) as (command, flowing),
        by_asyncssh(command) as ana,
    ):
        await ana.sit_down("Ana")
        await ana.sees("Ana: draw")
        flowing.clear()
        monkeypatch.setattr(limits, "LOST_KEEPALIVES", 0)
        await comes_true(lambda: len(table.room.members) == 1)
        flowing.set()
        await ana.is_told("heard nothing from you")
        assert ana.output.rfind(b"[?1049l") > ana.output.rfind(b"[?1049h")


async def test_a_connection_that_dies_leaves_no_mode_that_stops_a_shell(hosting):
    async with hosting(takeout(), 0) as table, by_asyncssh(table.command) as ana:
        await ana.sit_down("Ana")
        await ana.sees("Ana: draw")
        await ana.until(lambda: ana.output.rfind(b"[?7h") > ana.output.rfind(b"[?7l"))
        assert re.findall(rb"\x1b\[[>=][\d;]*u", ana.output) == []


def test_a_friend_has_two_minutes_to_sign_in_and_ten_to_wake_a_laptop():
    assert limits.SIGN_IN_SECONDS >= 120
    assert limits.MOST_SIGNING_IN >= limits.MOST_GUESTS
    assert limits.LOST_KEEPALIVES * limits.KEEPALIVE_SECONDS >= 600


@needs_openssh
async def test_two_hosts_at_one_address_are_both_let_in_by_the_same_ssh(hosting, home, tmp_path):
    port, known = 0, tmp_path / "known_hosts"
    remembering = ("-o", f"UserKnownHostsFile={known}", "-o", "StrictHostKeyChecking=accept-new")
    for _ in range(2):
        (home / "ssh_host_key").unlink(missing_ok=True)
        async with (
            hosting(takeout(), 0, port=port) as table,
            by_openssh(table.command, *remembering) as ana,
        ):
            await ana.sees("Type your name")
            port = table.ssh_server.port
    assert len(known.read_text("utf-8").splitlines()) == 2


async def test_the_longest_line_fits_80_columns(hosting):
    async with hosting(takeout(), 0) as table:
        table.admission.code = "-".join([max(passwords.WORDS, key=len)] * admission.CODE_WORDS)
        table.entrances.address, table.ssh_server.port = "192.168.100.100", 65535
        assert len(table.command) <= 80


def test_listening_on_every_ipv6_address_takes_ipv4_guests_too(monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda place, **options: (place, options))
    for address, takes_both in (("::", True), ("::1", False)):
        options = {"family": socket.AF_INET6, "dualstack_ipv6": takes_both}
        assert addresses.bind(address, None, 2222) == ((address, 2222), options)


@pytest.mark.parametrize(
    ("bound", "ipv4", "told"),
    [
        ("::", "10.0.0.5", "10.0.0.5"),
        ("::", "", "fd00::5"),
        ("0.0.0.0", "", socket.gethostname()),
        ("::1", "10.0.0.5", "::1"),
    ],
    ids=["both", "only IPv6", "no route", "one address"],
)
def test_guests_are_told_an_address_that_the_table_listens_on(monkeypatch, bound, ipv4, told):
    monkeypatch.setattr(
        addresses, "_outward", {socket.AF_INET: ipv4, socket.AF_INET6: "fd00::5"}.get
    )
    assert addresses.for_guests(bound) == told


@pytest.mark.parametrize(("term", "first"), [("xterm", "256"), ("linux", "16")])
async def test_putty_gets_the_art_and_any_guest_can_ask_for_more_colours(hosting, term, first):
    async with hosting(takeout(), 0) as table, by_asyncssh(table.command, term=term) as ana:
        await ana.sees(f"Colours: {first}")
        assert ("▄" in ana.text) == (first == "256")
        ana.send("down", "down", "enter")
        await ana.sees(f"Colours: {'all' if first == '256' else '256'}")
        await ana.sees("▄")


async def test_a_game_that_is_hosted_again_shows_a_hand_only_for_its_words(hosting):
    async with hosting(takeout(), 0) as table, by_asyncssh(table.command) as ana:
        await ana.sit_down("Ana")
        await ana.sees("Ana: draw")
        await table.server.close()
        await ana.is_told("hosted again")
    words, (path,) = ana.output.split()[-1].decode(), saves.files_in("saves")
    async with hosting(path) as table, by_asyncssh(table.command) as eve:
        await eve.sees("Come back as Ana")
        eve.send("enter")
        await eve.sees("Someone asks for Ana's seat")
        async with by_asyncssh(table.command) as ana:
            await ana.sees("Type your seat's three words")
            ana.send(words, "enter")
            await ana.sees("Ana: draw")
        assert b"Ana: draw" not in eve.output


@both_clients
async def test_a_full_table_refuses_one_more(hosting, monkeypatch, client):
    monkeypatch.setattr(limits, "MOST_GUESTS", 1)
    async with hosting(takeout(), 0) as table, by_asyncssh(table.command) as first:
        await first.sees("Type your name")
        async with client(table.command) as second:
            await second.is_told("table is full")


async def test_unfinished_sign_ins_are_limited_in_number_and_in_time(hosting, monkeypatch):
    async with hosting(takeout(), 0) as table:

        async def knock():
            reader, writer = await asyncio.open_connection(LOOPBACK, table.ssh_server.port)
            writers.append(writer)
            with contextlib.suppress(ConnectionError):
                return await reader.readline(), reader
            return b"", reader

        writers = []
        greetings = [(await knock())[0][:4] for _ in range(limits.MOST_SIGNING_IN + 1)]
        assert greetings == [b"SSH-"] * limits.MOST_SIGNING_IN + [b""]
        monkeypatch.setattr(limits, "SIGN_IN_SECONDS", 0.01)
        monkeypatch.setattr(limits, "MOST_SIGNING_IN", 99)
        with contextlib.suppress(ConnectionError):
            await asyncio.wait_for((await knock())[1].read(), PATIENCE)
        for writer in writers:
            writer.close()


async def test_a_terminal_past_the_limit_gets_the_largest_screen_at_first_or_later(hosting):
    async with hosting(takeout(), 0) as table:
        connection = await connect(table.command)
        process = await connection.create_process(
            term_type="xterm", term_size=(400, 30), encoding=None
        )
        await process.stdout.readuntil(b"your name")
        (client,) = table.ssh_server.clients
        assert client.connection.size == (300, 30)
        process.change_terminal_size(80, 60000)
        await comes_true(lambda: client.connection.size == (80, 100))
        assert not client.connection.is_ended
        connection.abort()


async def test_a_guest_who_falls_behind_loses_frames_and_then_gets_the_whole_screen(
    hosting, monkeypatch
):
    monkeypatch.setattr(guest_driver, "PROBE_SECONDS", 0.01)
    async with (
        hosting(takeout(), 0) as table,
        by_asyncssh(table.command) as ana,
        by_asyncssh(table.command) as wes,
    ):
        await ana.sit_down("Ana")
        await ana.sees("Ana: draw")
        await wes.sit_down("Wes")
        await wes.sees("Ana is playing")
        wes.is_mute, probes = True, wes.output.count(b"[6n")
        await wes.until(lambda: wes.output.count(b"[6n") > probes)
        table.clock.now += 1.1
        # The probes that Ana goes on answering wake this wait.
        await ana.until(
            lambda: (
                [client.connection.is_blocked for client in table.ssh_server.clients].count(True)
                == 1
                and table.room.members[1].delay is not None
            )
        )
        await table.press(ana, "k")
        await ana.sees("Ana gets")
        assert "Ana draws" not in wes.text
        wes.send("\x1b[1;1R")
        await wes.sees("Ana draws")


async def test_a_guests_delay_is_measured_and_shown(hosting):
    async with hosting(takeout(), 0) as table, by_asyncssh(table.command) as ana:
        ana.is_mute = True
        await ana.sit_down("Ana")
        await ana.sees("Ana: draw")
        table.clock.now += 0.08
        ana.send("\x1b[1;1R")
        await ana.until(lambda: table.room.members[1].delay)
        table.wait(4)
        await ana.sees("Ana 80 ms")


async def test_a_guest_has_their_own_colours_and_nothing_of_the_hosts(hosting, home, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    (home / "settings.toml").write_text("ascii = true\n[keys.takeout]\ndraw_kitchen = 'z'", "utf-8")
    async with hosting(takeout(), 0) as table:
        outputs = []
        for options in (
            {"COLORTERM": "truecolor"},
            {},
            {"term": "linux"},
            {"NO_COLOR": "1", "LANG": "en_GB.ISO-8859-1"},
        ):
            async with by_asyncssh(table.command, (120, 35), **options) as visitor:
                await visitor.sees("Watch")
                visitor.send("ctrl+p", "ctrl+z", "ctrl+s", "\x1b[27u")
                await visitor.sees("Leave the table?")
                outputs.append(bytes(visitor.output))
        assert [
            [
                bool(re.search(code, output))
                for code in (b"38;2;", b"38;5;", rb"\[([012];)?33(;49)?m")
            ]
            for output in outputs
        ] == [
            [True, False, False],
            [False, True, False],
            [False, False, True],
            [False, False, False],
        ]
        assert [output.isascii() for output in outputs] == [False, False, False, True]
        assert not [
            output
            for output in outputs
            if str(home).encode() in output or b"Type to search" in output
        ]


async def test_a_guests_crash_ends_only_their_own_screen_and_shows_no_path(
    hosting, monkeypatch, capfd
):
    def fail(page, _):
        raise KeyError(page.frame.view.players[0].hand[0].name)

    monkeypatch.setattr(TurnPage, "action_ask", fail)
    async with hosting(takeout(), 0) as table:
        async with by_asyncssh(table.command) as ana:
            await ana.sit_down("Ana")
            await ana.sees("Ana: draw")
            ana.send("h")
            await ana.is_told("bug in Kitchen")
            assert b".py" not in ana.output
        async with by_asyncssh(re.findall(rb"ssh -p \S+ \S+", ana.output)[-1].decode()) as ana:
            await ana.sees("Ana: draw")
        (told,) = table.told
    report = Path(told.rpartition(" ")[2]).read_text("utf-8")
    assert (told.startswith("Ana's screen failed"), "KeyError" in report) == (True, True)
    assert "in fail" in report
    assert [card for card in view(table.session).players[0].hand if card.name in report] == []
    assert capfd.readouterr() == ("", "")


async def test_an_error_in_reading_a_guests_keys_is_logged_too(hosting, monkeypatch):
    monkeypatch.setattr(Decoder, "_paste", lambda *_: 1 / 0)
    async with hosting(takeout(), 0) as table, by_asyncssh(table.command) as ana:
        await ana.sees("Type your name")
        ana.send("\x1b[200~x")
        await ana.is_told("bug in Kitchen")
        assert "ZeroDivisionError" in Path(table.told[0].rpartition(" ")[2]).read_text("utf-8")


def test_the_host_key_is_made_once_and_is_the_owners_alone(home):
    first, path = host_key.load().get_fingerprint(), home / "ssh_host_key"
    modes = [stat.S_IMODE(path.stat().st_mode)]
    path.chmod(0o644)
    assert host_key.load().get_fingerprint() == first
    if IS_POSIX:
        assert [*modes, stat.S_IMODE(path.stat().st_mode)] == [0o600, 0o600]
    path.write_text("spoilt", "utf-8")
    with pytest.raises(KitchenError, match="damaged"):
        host_key.load()


@pytest.mark.skipif(not IS_POSIX, reason="It sends POSIX signals.")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP"])
async def test_the_command_needs_no_terminal_listens_on_loopback_and_saves_when_it_is_stopped(
    ending,
):
    words = "host takeout --players guest,bot:hard --port 0 --web-port 0 --seed 1"
    host = await asyncio.create_subprocess_exec(
        COMMAND,
        *words.split(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    )
    try:
        _, command, fingerprint = [(await host.stdout.readline()).decode() for _ in range(3)]
        _, url = [(await host.stdout.readline()).decode() for _ in range(2)]
        assert re.fullmatch(r"  http://127\.0\.0\.1:\d+/#[a-z]+(-[a-z]+){4}\n", url)
        assert re.fullmatch(r"  ssh -p \d+ [a-z]+(-[a-z]+){4}@127\.0\.0\.1 -o\S+\n", command)
        assert host_key.load().get_fingerprint() in fingerprint
        async with by_asyncssh(command) as ana:
            await ana.sit_down("\x1b[200~A\x07na\x1b[201~")
            await ana.sees("na: draw")
            host.send_signal(signal.Signals[ending])
            await ana.is_told("host has closed")
            assert ana.output.rfind(b"[?1049l") > ana.output.rfind(b"[?1049h")
            assert b"hosted again, the words of your seat are" in ana.output
        assert (await host.stdout.read(), await host.wait()) == (b"A?na sits down.\n", 0)
    finally:
        with contextlib.suppress(ProcessLookupError):
            host.kill()
    assert len(files_in("saves")) == 1


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("takeout --players Ana,Bo", "No seat is for a guest"),
        ("takeout --players Ana,guest", "Ana needs a terminal"),
        ("point-chef --players guest,guest,guest", "2"),
    ],
)
def test_the_command_says_why_it_cannot_host(cli, words, complaint):
    outcome = cli(f"host {words}")
    assert (outcome.status, complaint in outcome.err) == (1, True)


def test_hotseat_play_opens_no_socket_and_loads_no_ssh():
    program = """
import sys
from kitchen.cli.launch import make_app

async def leave(pilot):
    await pilot.pause()
    print(type(pilot.app.screen).__name__, bool({"asyncssh", "websockets"} & {*sys.modules}), file=sys.__stdout__)
    pilot.app.exit()

def watch(event, _):
    # asyncio wakes itself through a socket pair, which Windows can make only by way of loopback.
    if event in ("socket.bind", "socket.connect") and "socketpair" not in sys._getframe(1).f_code.co_name:
        print(event, file=sys.__stdout__)

sys.addaudithook(watch)
make_app(lambda home: home.start(home.games["takeout"], ["Ana", "Bo"], {})).run(headless=True, auto_pilot=leave)
"""
    assert (
        subprocess.check_output([sys.executable, "-c", program], encoding="utf-8")
        == "TurnPage False\n"
    )


async def test_a_narrow_window_gets_the_upright_layout_and_its_keys(hosting):
    async with hosting(takeout(), 0) as table, by_asyncssh(table.command, (44, 28)) as ana:
        await ana.sit_down("Ana")
        await ana.sees("K Kitchen  T Table")
        await table.press(ana, "k")
        await ana.sees("Enter play")
