"""A room of phones, on loopback: frames, bytes, processor, memory, timed taps and coming back."""

import asyncio
import contextlib
import math
import random
import re
import time
from collections.abc import AsyncIterator
from typing import Any

import psutil
from playwright.async_api import Browser

from benches.options import COMMAND, run_in_a_fresh_home
from kitchen import games
from kitchen.host.multiplayer import plans
from kitchen.host.multiplayer.room import Room
from kitchen.host.opening import Opener
from kitchen.net.addresses import Listening
from kitchen.server import page
from kitchen.server.room_server import RoomServer
from kitchen.storage import settings
from kitchen.ui import game_ui
from scripts.pages import PageClient, by_page
from scripts.phones import Phone, chromium
from scripts.relay import Relay

ONE_WAY, JITTER = 0.1, 0.03
TIMED = ("throw", "tongs", "left")
PROBE = "\x1b[6n"
# It grips a die, and lets go a fixed time after it sees the tongs reach the span.
STACK_BY_SIGHT = """async taps => {
    const frame = () => new Promise(requestAnimationFrame);
    const until = async isSo => { while (!isSo()) await frame(); };
    const row = () => cells.grid.map(row => row.map(cell => cell.text).join("")).find(text => text.includes("▒")) || "";
    const button = kind => document.querySelector(`#pad button[data-id^=${kind}]`);
    const tap = kind => button(kind).dispatchEvent(new PointerEvent("pointerdown"));
    const wait = time => new Promise(done => setTimeout(done, time));
    for (let count = 0; count < taps; count++) {
        await until(() => !row() && button("grip"));
        await wait(300);
        await until(() => button("grip"));
        tap("grip");
        await until(() => /·▒+·/.test(row()));
        await until(() => /▒[█-▏]|[█-▏]▒/.test(row()) && button("tongs"));
        await wait(200);
        if (button("tongs")) tap("tongs");
        await until(() => !row());
    }
}"""


@contextlib.asynccontextmanager
async def hosted(words: str) -> AsyncIterator[tuple[str, psutil.Process]]:
    """Runs the command with no screen, and gives the page's address and the process."""
    host = await asyncio.create_subprocess_exec(
        COMMAND,
        "host",
        "--port",
        "0",
        "--web-port",
        "0",
        *words.split(),
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        assert host.stdout
        url = [await host.stdout.readline() for _ in range(5)][-1].decode().strip()
        draining = asyncio.create_task(host.stdout.read())
        yield url, psutil.Process(host.pid)
    finally:
        host.terminate()
        await host.wait()
    await draining


async def through(url: str, one_way: float = 0, jitter: float = 0) -> tuple[str, Relay]:
    port = re.findall(r":(\d+)/", url)[0]
    relay = await Relay(int(port), one_way, jitter).start()
    return url.replace(f":{port}/", f":{relay.port}/"), relay


async def tap_away(phone: PageClient) -> None:
    while True:
        await asyncio.sleep(random.uniform(0.2, 0.5))
        if labels := [
            label
            for label in phone.buttons
            if label not in ("Pause", "Flip timer", "Send back", "Wrong")
        ]:
            phone.say(kind="pressed", button=phone.buttons[random.choice(labels)], at=phone.time)


def pace(messages: list[dict[str, Any]]) -> tuple[float, int]:
    """The frames a second while a button for a timed tap is up, and the count of all frames."""
    count, moving, seconds, last, is_timing = 0, 0, 0.0, 0.0, False
    for message in (message for message in messages if "time" in message):
        is_frame = message.get("screen", PROBE) != PROBE
        count, moving = count + is_frame, moving + (is_frame and is_timing)
        seconds, last = seconds + (message["time"] - last) * is_timing, message["time"]
        if "pad" in message:
            is_timing = any(button.get("id") in TIMED for row in message["pad"] for button in row)
    return moving / seconds if seconds else math.nan, count


async def shift(watchers: int, seconds: float) -> str:
    words = "dinner-rush --players guest,guest,guest,guest --rule level=quiet-night --rule auto_flip=on --seed 1"
    async with hosted(words) as (url, process), contextlib.AsyncExitStack() as stack:
        phones, relays = [], []
        for number in range(4 + watchers):
            own, relay = await through(url)
            relays.append(stack.enter_context(contextlib.closing(relay)))
            phones.append(await stack.enter_async_context(by_page(own, f"Guest {number}")))
            await phones[-1].told("screen")
        for phone in phones[:4]:
            await phone.tap("Ready")
        await asyncio.sleep(3.5)
        await phones[0].tap("Flip")
        for phone in phones[:4]:
            stack.callback(asyncio.create_task(tap_away(phone)).cancel)
        before = [
            (len(phone.messages), relay.carried)
            for phone, relay in zip(phones, relays, strict=True)
        ]
        process.cpu_percent()
        await asyncio.sleep(seconds)
        processor, memory = process.cpu_percent(), process.memory_info().rss / 2**20
        paces = [
            pace(phone.messages[start:])
            for phone, (start, _) in zip(phones[:4], before, strict=False)
        ]
        most = max(relay.carried - start for relay, (_, start) in zip(relays, before, strict=True))
        timed, changes = (
            ", ".join(f"{rate:.0f}" for rate in rates)
            for rates in zip(*((moving, count / seconds) for moving, count in paces), strict=True)
        )
        return (
            f"four phones and {watchers} watchers: {timed} frames/s while something is being timed and {changes} over all, "
            f"at most {most / seconds / 1000:.1f} KB/s each, {processor:.0f}% of a core, {memory:.0f} MB"
        )


async def long_night(count: int) -> str:
    """Eight phones vote for Takeout, and resign, again and again. Four of them sit out each game."""

    async def play(phone: PageClient) -> None:
        while True:
            wanted = ("Vote for Takeout", "Start the game", "Yes", "Resign", "Another game")
            for label in (
                label for word in wanted for label in phone.buttons if label.startswith(word)
            ):
                phone.say(kind="pressed", button=phone.buttons[label], at=phone.time)
                break
            await asyncio.sleep(0.15)

    settings.path().write_text('bot_pace = "instant"', encoding="utf-8")
    finished = settings.path().with_name("finished")
    async with hosted("") as (url, process), contextlib.AsyncExitStack() as stack:
        phones = [await stack.enter_async_context(by_page(url, f"Guest {n}")) for n in range(8)]
        for phone in phones:
            await phone.told("pad")
            stack.callback(asyncio.create_task(play(phone)).cancel)
        sizes = {}
        for mark in sorted({min(10, count), count * 3 // 5 or 1, count}):
            while len([*finished.glob("takeout-*.json")]) < mark:
                await asyncio.sleep(0.1)
                for phone in phones:
                    phone.messages.clear()
            sizes[mark] = process.memory_info().rss / 2**20
    return "memory with eight guests: " + ", ".join(
        f"{size:.0f} MB after {mark} games" for mark, size in sizes.items()
    )


async def hits(browser: Browser, one_way: float, is_stamped: bool, taps: int) -> float:
    """The share of dice that a script in the page sets down safely, in the Sous-Chef's drill."""
    game_rules, opener = games.find("dinner-rush"), Opener(games.CATALOGUE)
    session = game_rules.start(
        ["bot:easy", "bot:easy", "Guest", "bot:easy"],
        {"practice": "sous-chef", "sous_chef": "hard"},
        seed=1,
    )
    room = Room(opener, plans.new(opener, session, [2]))
    server = RoomServer(game_ui.load(games.CATALOGUE), room, print, print, Listening(None, 0, 0))
    await server.entrances.listen()
    url, relay = await through(server.entrances.url(), one_way, JITTER * bool(one_way))
    phone = await (await Phone.open(browser, url)).join("Script")
    for label in ("Menu", "More", "Pixel art", "Back", "Back to the game", "Ready"):
        await phone.page.get_by_role("button", name=re.compile(f"^{label}(: on)?$")).tap()
    if not is_stamped:
        await phone.page.evaluate("playout.stamp = () => 1e12; 0")
    await phone.page.evaluate(STACK_BY_SIGHT, taps)
    drops = game_rules.codec.view(session, "public").stations[2].drops
    await phone.page.context.close()
    await server.close()
    relay.close()
    return float(1 - drops / taps)


async def coming_back(browser: Browser, tries: int) -> str:
    """The longest time until a phone has its buttons again, after a reload and after an outage."""
    reloads, outages = [], []
    async with hosted("takeout --players guest,bot:easy --seed 2") as (url, _):
        own, relay = await through(url, ONE_WAY / 2)
        phone = await (await Phone.open(browser, own)).join("Ana")
        await phone.button("Draw from").wait_for()
        for _ in range(tries):
            began = time.perf_counter()
            await phone.page.reload()
            await phone.page.wait_for_function("() => document.querySelector('#pad button')")
            reloads.append(time.perf_counter() - began)
            relay.is_down = True
            await asyncio.sleep(random.uniform(1, 4))
            await phone.page.evaluate("pad.show([])")
            relay.is_down, began = False, time.perf_counter()
            await phone.page.wait_for_function("() => document.querySelector('#pad button')")
            outages.append(time.perf_counter() - began)
        await phone.page.context.close()
        relay.close()
    return f"back in its seat within {max(reloads):.2f} s of a reload, and {max(outages):.2f} s of the network's return"


async def run(is_brief: bool) -> None:
    print(f"the page is {len(page.load().html.encode()) / 1000:.0f} KB", flush=True)
    for watchers in (0, 4):
        print(await shift(watchers, 0.5 if is_brief else 30), flush=True)
    print(await long_night(1 if is_brief else 50), flush=True)
    taps = 1 if is_brief else 60
    async with chromium() as browser:
        print(await coming_back(browser, 1 if is_brief else 8), flush=True)
        near, far, unstamped = await asyncio.gather(
            hits(browser, 0, True, taps),
            hits(browser, ONE_WAY, True, taps),
            hits(browser, ONE_WAY, False, taps),
        )
    print(
        f"of {taps} taps, {near:.0%} hit with no delay, and {far:.0%} with {ONE_WAY * 1000:.0f} ± {JITTER * 1000:.0f} ms each way. With no stamps, {unstamped:.0%} hit."
    )


if __name__ == "__main__":
    run_in_a_fresh_home(__doc__, run)
