"""Installs Kitchen outside the checkout, and plays each game there in a terminal, and in a room.

`lowest` is the wheel with the lowest versions that it allows of its dependencies. `installed` is
the Kitchen that this Python has already.
"""

import argparse
import asyncio
import contextlib
import re
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
from pathlib import Path

from scripts.pages import by_page
from scripts.terminal import Terminal

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 60
# For each game: what to wait for on the screen, and the key to press then.
OPENINGS = {
    "dinner-rush": [("Try your keys", "space"), ("cooking", "")],
    "point-chef": [("Ana: place a worker", "3"), ("Ana places a Waiter", "")],
    "takeout": [("Ana: draw from", "k"), ("Ana gets", "")],
}
PACKS = {"dinner-rush": "menu.csv", "point-chef": "board.toml", "takeout": "deck.csv"}
PLAYERS = {"dinner-rush": "bot:hard,bot:hard,Ana,Bo"}


def requirement(source: str, folder: Path) -> str:
    if source == "git":
        return f"git+{ROOT.as_uri()}"
    kind = "--sdist" if source == "sdist" else "--wheel"
    subprocess.run(["uv", "build", "--quiet", kind, "--out-dir", folder, ROOT], check=True)
    return str(next(folder.glob("kitchen_tui-*")))


def install(source: str, folder: Path) -> Path:
    """Gives the folder that has the command."""
    if source == "installed":
        return Path(sysconfig.get_path("scripts"))
    wanted = [requirement(source, folder)]
    if source == "lowest":
        # Named here too, since only what is asked for directly gets its lowest version.
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        wanted += ["--resolution", "lowest-direct", *project["dependencies"]]
    for step in (
        ["venv", "--python", sys.executable],
        ["pip", "install", "--python", ".venv", *wanted],
    ):
        subprocess.run(["uv", "--quiet", *step], check=True)
    return Path(sysconfig.get_path("scripts", "venv", {"base": folder / ".venv"}))


def check(source: str, folder: Path) -> None:
    command = str(install(source, folder) / "kitchen-tui")
    for game, steps in OPENINGS.items():
        words = [command, "play", game, "--players", PLAYERS.get(game, "Ana"), "--seed", "1"]
        for no_colour in ("", "1"):
            with Terminal(
                words, env={"KITCHEN_HOME": str(folder), "NO_COLOR": no_colour}
            ) as terminal:
                for text, key in steps:
                    terminal.wait_for(text, PATIENCE)
                    terminal.send(key)
        for words in (
            ["simulate", game, "--games", "1", "--save-game", "1", "game.json"],
            ["replay", "game.json", "--verify"],
            ["rules", game],
            ["pack", "export", game, "-o", PACKS[game]],
            ["pack", "print", PACKS[game], "-o", "pack.html"],
        ):
            subprocess.run([command, *words], check=True, stdout=subprocess.DEVNULL)
        print(f"{source}: {game} plays")
    with Terminal(
        [command, "host", "--port", "0", "--web-port", "0"], env={"KITCHEN_HOME": str(folder)}
    ) as terminal:
        terminal.wait_for("http://", PATIENCE)
        asyncio.run(join(re.findall(r"http://\S+", terminal.text())[0]))
    print(f"{source}: a page joins a room")


async def join(url: str) -> None:
    async with by_page(url, "Ana") as page:
        await page.tap("Vote for Takeout")
        await page.sees("Player 1")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "sources", nargs="+", choices=["wheel", "lowest", "sdist", "git", "installed"]
    )
    for source in parser.parse_args().sources:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            check(source, Path(folder))


if __name__ == "__main__":
    main()
