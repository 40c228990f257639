"""Dinner Rush over SSH, on loopback: frames for four guests, and taps through a slow relay."""

import asyncio
import contextlib
import itertools
import os
import random
import re
import time
from collections.abc import Sequence
from pathlib import Path

import psutil

from benches.options import COMMAND, run_in_a_fresh_home
from benches.realtime import FRAME_END, SYNCHRONISED
from kitchen import games
from kitchen.host.multiplayer import plans
from kitchen.host.multiplayer.room import Room
from kitchen.host.opening import Opener
from kitchen.net.addresses import LOOPBACK, Listening
from kitchen.server.room_server import RoomServer
from kitchen.ui import game_ui
from scripts.relay import Relay
from scripts.visitors import Visitor, by_asyncssh, parts_of

SIZE, ROUND_TRIP = (120, 35), 0.1
# The script lets go this long after it sees the tongs reach the span, which is near the middle.
AIM_SECONDS = 0.2
ROUNDS_OF_KEYS = (
    ("1", "up"),
    ("1", "1", "space", "enter"),
    ("1", "space"),
    ("up", "left", "right"),
)
# The tongs' track, when their marker is clear of the span and when it touches it.
CLEAR, TOUCHING = re.compile(r"·▒+·"), re.compile("▒[█-▏]|[█-▏]▒")


def quick_menu() -> str:
    """A menu of one colour, so that the script has no colours to choose."""
    side = '{ quality = 2, stack = ["green", "green"] }'
    cards = (
        f'[[recipe]]\nname = "Dish {number:02}"\neasy = {side}\nhard = {side}\n'
        for number in range(40)
    )
    return 'game = "dinner-rush"\n' + "".join(cards)


async def tap_away(visitor: Visitor, keys: Sequence[str]) -> None:
    for key in itertools.cycle(keys):
        visitor.send(key)
        await asyncio.sleep(random.uniform(0.2, 0.5))


async def four_guests(seconds: float) -> str:
    pack = Path(os.environ["KITCHEN_HOME"], "quick.toml")
    pack.write_text(quick_menu(), "utf-8")
    words = f"host dinner-rush --players guest,guest,guest,guest --port 0 --web-port 0 --rule auto_flip=on --rule timer=10 --seed 1 --pack {pack}"
    host = await asyncio.create_subprocess_exec(
        COMMAND, *words.split(), stdout=asyncio.subprocess.PIPE
    )
    async with contextlib.AsyncExitStack() as stack:
        stack.push_async_callback(host.wait)
        stack.callback(host.terminate)
        assert host.stdout
        command = [await host.stdout.readline() for _ in range(2)][1].decode()
        visitors = []
        for name in ("Ana", "Bo", "Cy", "Di"):
            visitors.append(
                await stack.enter_async_context(by_asyncssh(command, SIZE, COLORTERM="truecolor"))
            )
            await visitors[-1].sit_down(name)
            await visitors[-1].sees(name)
        for visitor in visitors:
            await visitor.sees("Try your keys")
            visitor.send(SYNCHRONISED, "space")
        await visitors[0].sees("Ready")
        visitors[0].send("enter")
        await asyncio.sleep(3.5)
        for visitor, keys in zip(visitors, ROUNDS_OF_KEYS, strict=True):
            stack.callback(asyncio.create_task(tap_away(visitor, keys)).cancel)
        process, began = psutil.Process(host.pid), time.perf_counter()
        starts = [len(visitor.output) for visitor in visitors]
        process.cpu_percent()
        await asyncio.sleep(seconds)
        took, processor = time.perf_counter() - began, process.cpu_percent()
        outputs = [visitor.output[start:] for visitor, start in zip(visitors, starts, strict=True)]
        frames = ", ".join(f"{output.count(FRAME_END) / took:.1f}" for output in outputs)
        return (
            f"four guests at {SIZE[0]}x{SIZE[1]}: {frames} frames/s, {processor:.0f}% of a core, "
            f"{process.memory_info().rss / 2**20:.0f} MB, at most {max(map(len, outputs)) / took / 1000:.0f} KB/s each"
        )


async def hits(round_trip: float, is_mute: bool, taps: int) -> float:
    """The share of dice that a script sets down safely, by sight, in the Sous-Chef's drill."""
    game_rules, opener = games.find("dinner-rush"), Opener(games.CATALOGUE)
    session = game_rules.start(
        ["bot:easy", "bot:easy", "Guest", "bot:easy"],
        {"practice": "sous-chef", "sous_chef": "hard"},
        seed=1,
    )
    room = Room(opener, plans.new(opener, session, [2]))
    server = RoomServer(game_ui.load(games.CATALOGUE), room, print, print, Listening(None, 0, 0))
    await server.entrances.listen()
    code, _, port = parts_of(server.entrances.command())
    with contextlib.closing(await Relay(port, round_trip / 2).start()) as slow:
        command = f"ssh -p {slow.port} {code}@{LOOPBACK}"
        async with by_asyncssh(command, term="linux") as visitor:
            visitor.is_mute = is_mute
            await visitor.sit_down("UserBot")
            await visitor.sees("Try your keys")
            visitor.send("space")
            await visitor.sees("Ready")
            await visitor.until(lambda: "Ready" not in visitor.text)
            for _ in range(taps):
                await visitor.sees("Grip the next")
                await asyncio.sleep(0.8)
                # It ends up with the last colour that the tray has.
                visitor.send("1", "2", "3")
                await asyncio.sleep(2 * ROUND_TRIP)
                await visitor.until(lambda: CLEAR.search(visitor.text))
                await visitor.until(lambda: TOUCHING.search(visitor.text))
                await asyncio.sleep(AIM_SECONDS)
                visitor.send("space")
                await visitor.until(lambda: "▒" not in visitor.text)
            drops = game_rules.codec.view(session, "public").stations[2].drops
            await server.close()
    return float(1 - drops / taps)


async def run(is_brief: bool) -> None:
    print(await four_guests(0.5 if is_brief else 45), flush=True)
    taps = 1 if is_brief else 50
    near, far, undated = await asyncio.gather(
        hits(0, False, taps), hits(ROUND_TRIP, False, taps), hits(ROUND_TRIP, True, taps)
    )
    print(
        f"of {taps} taps, {near:.0%} hit with no relay and {far:.0%} through {ROUND_TRIP * 1000:.0f} ms. "
        f"With the delay not measured, and so not dated back, {undated:.0%} hit."
    )


if __name__ == "__main__":
    run_in_a_fresh_home(__doc__, run)
