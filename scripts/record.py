"""Makes the README's recording: the three games, saved in mid-play and resumed in a real terminal."""

import itertools
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import cast

import pyte
from PIL import Image

from kitchen import games
from kitchen.core import Halt
from kitchen.core.session import Session
from kitchen.games.dinner_rush.types.events import Flipped
from kitchen.games.point_chef.types.events import Placed
from kitchen.games.takeout.types.events import Turn
from kitchen.storage import saves
from scripts.photo import photograph
from scripts.terminal import Terminal

RECORDING = Path(__file__).resolve().parent.parent / "docs" / "kitchen.gif"
SIZE, FRAMES_A_SECOND = (120, 35), 10
# A key, the seconds that follow it, and whether they are filmed.
Step = tuple[str, float, bool]
# A lone player calls a ticket, and hops through the other three stations.
TOUR = [
    *(("", 0.8), ("1", 1)),
    *(("tab", 0.6), ("1", 0.9), ("space", 0.9)),
    *(("tab", 0.6), ("1", 1.2)),
    *(("tab", 0.5), ("up", 1.5)),
]


def position(game: str, players: list[str], until: type, count: int, **rules: str) -> Session:
    """A game of medium bots, handed to `players` just after an event's `count`th time."""
    bots = ["bot:medium"] * len(players)
    whole = Session(games.find(game).start(bots, rules).native.setup.simulated(bots, 0, 2, Halt()))
    session = whole.copy()
    for moment in range(whole.native.position):
        session.native.seek(whole.native, moment)
        log = games.find(game).codec.events(session, "public")
        if sum(isinstance(told.event, until) for told in log) >= count:
            break
    session.take_over(players)
    return session


def film(session: Session | None, steps: list[Step]) -> list[Image.Image]:
    """The output is stamped as it comes, and photographed afterwards."""
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "kitchen"]
        if session:
            saves.write(session, Path(home, "game.json"))
            command += ["resume", f"{home}/game.json"]
        with Terminal(command, *SIZE, {"KITCHEN_HOME": home}) as terminal:
            terminal.wait_for("? help", 60)
            terminal.sleep(0.5)
            start, cuts = len(terminal.output), []
            for key, seconds, is_filmed in steps:
                terminal.send(key)
                for _ in range(round(seconds * FRAMES_A_SECOND)):
                    until = time.monotonic() + 1 / FRAMES_A_SECOND
                    # A frame may be half written until the output pauses.
                    while terminal.take(max(until - time.monotonic(), 0.003)):
                        pass
                    cuts += [len(terminal.output)] * is_filmed
            stream, shots = pyte.ByteStream(terminal.screen), []
            for begin, end in itertools.pairwise([start, *cuts]):
                stream.feed(bytes(terminal.output[begin:end]))
                shots.append(photograph(terminal.screen))
            return in_one_palette(shots)


def in_one_palette(shots: list[Image.Image]) -> list[Image.Image]:
    """The commonest colours, exactly, so that what stands still doesn't shimmer."""
    counts: Counter[tuple[int, ...]] = Counter()
    for shot in shots:
        for count, colour in shot.getcolors(1 << 24) or ():
            counts[cast(tuple[int, ...], colour)] += count
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour, _ in counts.most_common(200) for part in colour])
    return [shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in shots]


def main() -> None:
    bots = ["bot:hard"] * 3
    frames = [
        *film(
            position("dinner-rush", ["Ana", *bots], Flipped, 4, level="quiet-night"),
            [("space", 3.2, False), *((key, seconds, True) for key, seconds in TOUR)],
        ),
        *film(
            position("point-chef", ["Ana", "bot:hard"], Placed, 5),
            [("", 1, True), ("enter", 0.6, True), ("tab", 0.8, True), ("enter", 3, True)],
        ),
        *film(
            position("takeout", ["Ana", *bots[:2]], Turn, 7),
            [("", 0.6, True), ("k", 1, True), ("enter", 1, True), ("d", 3, True)],
        ),
        *film(None, [("", 1.5, True)]),
    ]
    frames[0].save(
        RECORDING, save_all=True, append_images=frames[1:], duration=1000 // FRAMES_A_SECOND, loop=0
    )


if __name__ == "__main__":
    main()
