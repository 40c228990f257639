"""Makes the README's picture: the three games, saved in mid-play and resumed in a real terminal."""

import sys
import tempfile
from pathlib import Path

from PIL import Image

from kitchen import games
from kitchen.core import Halt
from kitchen.core.session import Session
from kitchen.games.dinner_rush.events import Plated
from kitchen.games.point_chef.events import Placed
from kitchen.games.takeout.events import Turn
from kitchen.storage import saves
from scripts.photo import photograph
from scripts.terminal import Terminal

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "kitchen.png"
GAP = 12


def position(game: str, players: list[str], until: type, count: int) -> Session:
    """A game of medium bots, handed to `players` just after an event's `count`th time."""
    bots = ["bot:medium"] * len(players)
    whole = Session(games.find(game).start(bots, {}).native.setup.simulated(bots, 0, 2, Halt()))
    session = whole.copy()
    for moment in range(whole.native.position):
        session.native.seek(whole.native, moment)
        log = games.find(game).codec.events(session, "public")
        if sum(isinstance(told.event, until) for told in log) >= count:
            break
    session.take_over(players)
    return session


def shoot(session: Session | None, steps: list[tuple[str, str]]) -> Image.Image:
    """Each step waits for some text, and then presses a key."""
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "kitchen"]
        if session:
            saves.write(session, Path(home, "game.json"))
            command += ["resume", f"{home}/game.json"]
        with Terminal(command, env={"KITCHEN_HOME": home}) as terminal:
            for text, key in steps:
                terminal.wait_for(text, 60)
                terminal.send(key)
            # A frame may be half drawn until the output pauses.
            terminal.sleep(0.4)
            while terminal.read(0.005):
                pass
            return photograph(terminal.screen)


def main() -> None:
    shots = [
        shoot(
            position("dinner-rush", ["Ana", "Bo", "Cy", "bot:hard"], Plated, 5),
            [("Paused", "space"), ("tap ", "")],
        ),
        shoot(None, [("Dinner Rush", "")]),
        shoot(
            position("point-chef", ["Ana", "Bo"], Placed, 6),
            [("pick one", "enter"), ("steps left", "tab")],
        ),
        shoot(
            position("takeout", ["Ana", "bot:hard", "bot:easy", "bot:easy"], Turn, 8),
            [("Ana: draw", "k")],
        ),
    ]
    width, height = (side + GAP for side in shots[0].size)
    sheet = Image.new("RGBA", (2 * width - GAP, 2 * height - GAP))
    for at, shot in enumerate(shots):
        sheet.paste(shot, (at % 2 * width, at // 2 * height))
    sheet.quantize(128).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
