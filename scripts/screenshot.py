"""Makes the README's picture: the three games, saved in mid-play and resumed in a real terminal."""

import sys
import tempfile
from pathlib import Path

from PIL import Image

from kitchen import games, saves
from kitchen.engine import Session
from scripts.photo import photograph
from scripts.terminal import Terminal

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "kitchen.png"
GAP = 12


def position(game: str, players: list[str], until: str, count: int) -> Session:
    """A game of medium bots, handed to `players` just after an event's `count`th time."""
    bots = ["bot:medium"] * len(players)
    whole = Session(games.find(game).start(bots, {}).core.setup.simulated(bots, 0, 2))
    session = whole.copy()
    for moment in range(whole.core.position):
        session.core.seek(whole.core, moment)
        if sum(event.kind == until for event in session.events("public")) >= count:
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
            position("dinner-rush", ["Ana", "Bo", "Cy", "bot:hard"], "plated", 5),
            [("Paused", "space"), ("tap ", "")],
        ),
        shoot(None, [("Dinner Rush", "")]),
        shoot(
            position("point-chef", ["Ana", "Bo"], "placed", 6),
            [("pick one", "enter"), ("steps left", "tab")],
        ),
        shoot(
            position("takeout", ["Ana", "bot:hard", "bot:easy", "bot:easy"], "turn", 8),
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
