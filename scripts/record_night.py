"""Makes the README's picture of a game night: a real host's terminal, and three pages in Chromium."""

import asyncio
import io
import os
import re
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

from kitchen.games.dinner_rush.types.events import Flipped
from kitchen.storage import lobby_state, saves
from scripts.phones import Phone, chromium
from scripts.photo import photograph
from scripts.record import position
from scripts.terminal import Terminal

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "game-night.png"
PLAYERS = ["Ana", "Bo", "Chen", "bot:hard"]
SEAT_WORDS = {0: "lime-oven-rice", 1: "mango-fork-lime", 2: "oven-rice-mango"}
GAP, BEZEL = 16, 6


async def screens(terminal: Terminal) -> list[Image.Image]:
    """The host's screen in the middle of a shift, and each phone's at the same height."""
    terminal.wait_for("http://", 60)
    url = re.findall(r"http://\S+", terminal.text())[0]
    async with chromium() as browser:
        phones = [await Phone.open(browser, f"{url}.{words}") for words in SEAT_WORDS.values()]
        for phone in phones:
            await asyncio.to_thread(terminal.sleep, 1)
            await phone.tap("Ready")
        await asyncio.to_thread(terminal.sleep, 4)
        shots = [Image.open(io.BytesIO(await phone.page.screenshot())) for phone in phones]
        await asyncio.to_thread(terminal.sleep, 0.2)
    table = photograph(terminal.screen)
    height = table.height - 2 * BEZEL
    small = [shot.resize((shot.width * height // shot.height, height)) for shot in shots]
    return [table, *(ImageOps.expand(shot, BEZEL, "#555555") for shot in small)]


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["KITCHEN_HOME"] = home
        path = saves.fresh_path("saves", "dinner-rush")
        saves.store(position("dinner-rush", PLAYERS, Flipped, 4, level="quiet-night"), path)
        lobby_state.note_guests(path.name, SEAT_WORDS)
        with Terminal([sys.executable, "-m", "kitchen", "resume", "--host"]) as terminal:
            shots = asyncio.run(screens(terminal))
    size = sum(shot.width + GAP for shot in shots) + GAP, shots[0].height + 2 * GAP
    picture, left = Image.new("RGB", size), GAP
    for shot in shots:
        picture.paste(shot, (left, GAP))
        left += shot.width + GAP
    picture.save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
