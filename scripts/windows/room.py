"""A room that Windows hosts with no screen, which Linux's OpenSSH and Chromium join on loopback."""

import asyncio
import contextlib
import json
import re
import signal
import subprocess
import tempfile
from pathlib import Path

from scripts.phones import Phone, chromium
from scripts.visitors import Visitor, by_openssh
from scripts.windows import wine

HOST = "host dinner-rush --players guest,bot:hard,bot:hard,guest --rule level=first-day --seed 1"
CHEF, SERVER = 0, 3


def _seats_that_tapped(home: Path) -> set[int]:
    saves = [json.loads(path.read_bytes()) for path in home.glob("saves/*.json")]
    return {seat for save in saves for _, seat, action in save["moves"] if action["do"] != "assist"}


async def _tap_until_both_count(ana: Visitor, bo: Phone, home: Path) -> None:
    await bo.tap("Flip")
    while not {CHEF, SERVER} <= _seats_that_tapped(home):
        ana.send("4", "up")
        await asyncio.sleep(0.5)


async def _play(host: asyncio.subprocess.Process, home: Path) -> None:
    assert host.stdout
    lines = [(await host.stdout.readline()).decode().strip() for _ in range(5)]
    async with by_openssh(lines[1]) as ana, chromium() as browser:
        bo = await (await Phone.open(browser, lines[4])).join("夜市")
        assert (await host.stdout.readline()).decode().strip() == "夜市 sits down."
        await ana.sit_down("Ana")
        await bo.tap("Ready")
        await ana.sees("Space")
        ana.send("space")
        await bo.sees("Ready…")
        await _tap_until_both_count(ana, bo, home)
        assert re.search("38;5;.*[▀▄]", ana.output.decode()), "256 colours should bring the art"
        # Wine hands this to the program as Ctrl-C.
        host.send_signal(signal.SIGINT)
        await ana.is_told("The host has closed the table.")
        await bo.sees("closed the table")
        assert b"seat is kept" not in ana.output
        assert (await host.wait(), bo.errors) == (0, [])
    assert not [*home.glob("locks/*")]


async def check() -> None:
    with tempfile.TemporaryDirectory() as folder:
        host = await asyncio.create_subprocess_exec(
            *wine.python("-m", "kitchen", *HOST.split(), "--port", "0", "--web-port", "0"),
            env={**wine.ENVIRONMENT, "KITCHEN_HOME": wine.windows_path(Path(folder))},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        try:
            await asyncio.wait_for(_play(host, Path(folder)), 180)
        finally:
            with contextlib.suppress(ProcessLookupError):
                host.kill()
    print("An ssh guest and a browser played a shift, and were sent home on Ctrl-C.")
